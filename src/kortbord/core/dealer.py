"""Where a game's chance comes from: outcomes fixed in advance, then a seed or the operating system's secure source."""

import os
from collections.abc import Iterable
from copy import copy
from typing import Any, Self

from kortbord.core.chance import kernel_seed
from kortbord.core.errors import BadRecord
from kortbord.core.kernel import native
from kortbord.core.rules import GameState, Rules
from kortbord.core.session import QUEUED, SECURE, SEEDED, TAPE_WORDS, Session, find_slot, note, repeat
from kortbord.core.text import Text, quoted


class Dealer:
    def __init__(self, rules: Rules[Any], seed: int | None, fixed: Iterable[str] = ()) -> None:
        self.seed = seed
        self.dealt = 0  # how many of the fixed outcomes are used
        self.improvised = False  # whether the secure source has been asked
        self._rules = rules
        self._kernel_seed = None if seed is None else kernel_seed(seed)
        self._fixed = _read_outcomes(rules, fixed)
        self.queue = len(self._fixed)  # how many are not

    def queued(self) -> list[str]:
        return [self._rules.OUTCOMES[outcome] for outcome in self._fixed[self.dealt :]]

    def copy(self) -> Self:
        return copy(self)

    def take_back(self, dealt: int) -> None:
        self.dealt, self.queue = dealt, len(self._fixed) - dealt

    def open_session(self) -> Session:
        return Session(source=self._source(), seed=self._kernel_seed or 0)

    def supply(self, state: GameState, session: Session) -> None:
        """Take the pending chance step from the queue, or give the kernel more random words."""
        if not self.queue:
            memoryview(session.tape).cast("B")[:] = os.urandom(4 * TAPE_WORDS)  # type: ignore[arg-type]
            session.tape_left = TAPE_WORDS
            self.improvised = True
            return
        outcome = self._fixed[self.dealt]
        slot = native(find_slot, self._rules.kernels)(state, outcome)
        if slot < 0:
            raise BadRecord(
                Text(
                    "Chance outcome {number}, {outcome}, is impossible at its place",
                    number=self.dealt + 1,
                    outcome=quoted(self._rules.OUTCOMES[outcome]),
                )
            )
        note(session, ~slot)
        native(repeat, self._rules.kernels)(state, ~slot)
        self.take_back(self.dealt + 1)
        session.source = self._source()

    def _source(self) -> int:
        if self.queue:
            return QUEUED
        return SECURE if self.seed is None else SEEDED


def _read_outcomes(rules: Rules[Any], fixed: Iterable[str]) -> tuple[int, ...]:
    if isinstance(fixed, str) or not isinstance(fixed, Iterable):
        raise BadRecord(Text("Chance is a list of outcomes, not {value}", value=quoted(fixed)))
    outcomes = []
    for number, written in enumerate(fixed, 1):
        outcome = rules.read_outcome(written) if isinstance(written, str) else None
        if outcome is None:
            raise BadRecord(
                Text("Chance outcome {number}, {outcome}, is not in this game", number=number, outcome=quoted(written))
            )
        outcomes.append(outcome)
    return tuple(outcomes)
