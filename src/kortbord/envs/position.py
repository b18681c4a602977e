"""A game in which the caller decides chance, and each seat recalls all that it has seen. OpenSpiel needs both."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from kortbord.core.chance import Dice, kernel_seed
from kortbord.core.events import Emitted, drain
from kortbord.core.features import Features
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.notation import legal_actions
from kortbord.core.rules import CHANCE, GameState, S
from kortbord.core.session import find_slot, observe, repeat
from kortbord.core.view import View
from kortbord.envs.observing import checked_action
from kortbord.envs.setting import Setting
from kortbord.envs.words import picture, words

# A text for each seat, and last for a spectator. Copies of a position share all pages but the latest.
Page = tuple[str, ...]
_PAGE_LENGTH = 2000


def count_outcomes(game: Features[S], state: S, counts: np.ndarray[tuple[int], np.dtype[np.int64]]) -> int:
    slots = game.kernels.chance_slots(state)
    for slot in range(slots):
        counts[game.kernels.outcome_in(state, slot)] += 1
    return slots


def sample(game: Features[S], view: S, seat: int, world: S, dice: Dice) -> None:
    game.kernels.sample(view, seat, world, dice)


class Position:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._opening = setting.opening(setting.options)
        self.state = clone(self._opening)
        self._pages: tuple[Page, ...] = (("",) * (setting.players + 1),)
        self._unwritten: list[tuple[int, int, list[Emitted]]] = [(CHANCE, 0, drain(self.state.log))]
        self._draft: tuple[int, ...] = ()

    def legal_actions(self) -> list[int]:
        return legal_actions(self.setting.info.rules.kernels, self.state)

    def chances(self) -> list[tuple[int, float]]:
        """The outcomes that the pending chance step can have, and their probabilities."""
        if self.state.public.turn != CHANCE:
            return []
        counts = np.zeros(len(self.setting.info.rules.OUTCOMES), np.int64)
        slots = native(count_outcomes, self.setting.game)(self.state, counts)
        return [(outcome, count / slots) for outcome, count in enumerate(counts.tolist()) if count]

    def take(self, action: int) -> None:
        """Take an action or a chance outcome, or raise `IllegalMove` and change nothing."""
        state, kernels = self.state, self.setting.info.rules.kernels
        mover = state.public.turn
        if mover != CHANCE:
            step = checked_action(action, self.legal_actions())
        elif (slot := native(find_slot, kernels)(state, action)) >= 0:
            step = ~slot
        else:
            step = checked_action(action, [outcome for outcome, _ in self.chances()])  # which raises
        native(repeat, kernels)(state, step)
        self._draft = (*self._draft, action) if state.drafted else ()
        self._unwritten.append((mover, action, drain(state.log)))

    def view(self, seat: int) -> View:
        return View(self.setting.info, self.setting.options, seat, self._seen_by(seat), list)

    def picture(self, seat: int) -> str:
        draft = self._draft if seat == self.state.public.turn else ()
        return picture(self.view(seat).to_dict() | {"draft": self._names(draft)})

    def recall(self, seat: int) -> str:
        """The seat's cards, and all that it has seen and done."""
        cards = self.setting.info.rules.show_private(self.state, seat)
        return "".join([f"seat {seat} {words(cards)}\n", *(page[seat] for page in self._written())])

    def resampled(self, seat: int, seed: int) -> Self:
        """A position made from the seat's view alone. Of the past, the other seats recall only what was public."""
        seen = self._seen_by(seat)
        twin = self._twin(type(seen)())
        native(sample, self.setting.game)(seen, seat, twin.state, Dice(seed=kernel_seed(seed)))
        own, public = ("".join(page[reader] for page in self._written()) for reader in (seat, -1))
        twin._pages = (tuple(own if reader == seat else public for reader in range(self.setting.players + 1)),)
        twin._unwritten = []
        twin._draft = self._draft if twin.state.drafted else ()
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self._twin(clone(self.state))

    def __str__(self) -> str:
        rules, state = self.setting.info.rules, self.state
        seats = [rules.show_private(state, seat) for seat in range(self.setting.players)]
        return picture(rules.show_public(state) | {"secrets": seats, "draft": self._names(self._draft)})

    def _twin(self, state: GameState) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, state=state, _unwritten=self._unwritten[:])
        return twin

    def _seen_by(self, seat: int) -> GameState:
        seen = type(self.state)()
        native(observe, self.setting.info.rules.kernels)(self.state, seat, seen)
        return seen

    def _names(self, actions: Sequence[int]) -> list[str]:
        return [self.setting.info.rules.action_name(action) for action in actions]

    def _written(self) -> tuple[Page, ...]:
        """The pages, brought up to date. A playout never asks for them, and so never pays for words."""
        if not self._unwritten:
            return self._pages
        rules = self.setting.info.rules
        *full, latest = self._pages
        if len(latest[-1]) > _PAGE_LENGTH:
            full, latest = [*full, latest], ("",) * len(latest)
        texts = list(latest)
        for mover, action, entries in self._unwritten:
            if mover != CHANCE:
                texts[mover] += f"> {rules.action_name(action)}\n"
            for event in rules.read_events(entries, self._opening):
                line = " ".join(map(words, event.public.values()))
                secret = "".join(f" {words(value)}" for value in (event.private or {}).values())
                for reader in range(len(texts)):
                    texts[reader] += f"{line}{secret if secret and reader == event.public['seat'] else ''}\n"
        self._pages, self._unwritten = (*full, tuple(texts)), []
        return self._pages
