"""What one seat may know."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec

from kortbord.core.errors import IllegalMove
from kortbord.core.events import Json
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.options import Options
from kortbord.core.rules import OVER, GameState, Kernels
from kortbord.core.session import score
from kortbord.core.text import Text

MOST_LISTED = 1000


def scores_of(kernels: Kernels[Any], state: GameState) -> list[int]:
    score_of = native(score, kernels)
    return [score_of(state, seat) for seat in range(state.public.players)]


def winners_of(kernels: Kernels[Any], state: GameState) -> list[int]:
    if state.public.turn != OVER:
        return []
    standings = [kernels.SCORE_SIGN * points for points in scores_of(kernels, state)]
    return [seat for seat, standing in enumerate(standings) if standing == max(standings)]


class View:
    """An immutable snapshot, built up from what the seat has seen. A spectator's seat is `None`."""

    __slots__ = ("_history", "_info", "_options", "_seat", "_state")

    def __init__(
        self, info: GameInfo, options: Options, seat: int | None, state: GameState, history: Callable[[], list[Json]]
    ) -> None:
        self._info = info
        self._options = options
        self._seat = seat
        self._state = state
        self._history = history

    @property
    def info(self) -> GameInfo:
        return self._info

    @property
    def options(self) -> dict[str, Any]:
        return dict(self._options)

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def state(self) -> Any:
        """The snapshot as the game's kernels take it, for compiled bots. A copy."""
        return clone(self._state)

    @property
    def turn(self) -> int | None:
        turn = self._state.public.turn
        return None if turn == OVER else turn

    @property
    def hand(self) -> list[str]:
        return list(self._info.rules.show_private(self._state, self._seat)["hand"])

    @property
    def known(self) -> list[list[str]]:
        """For each seat, the cards that everyone saw it pick up and that it must still hold."""
        return [self._info.rules.known_cards(self._state, seat) for seat in range(self._state.public.players)]

    @property
    def scores(self) -> list[int]:
        return scores_of(self._info.rules.kernels, self._state)

    @property
    def history(self) -> list[Json]:
        return self._history()

    @property
    def legal_moves(self) -> list[str]:
        """Empty unless the seat is to move."""
        return self.moves()

    def moves(self, limit: int = MOST_LISTED) -> list[str]:
        """The legal moves, with only the best `limit` ways to go down."""
        write = self._info.rules.write_move
        return [write(self._state, actions) for actions in self._listed(limit)]

    def choices(self, limit: int = 50) -> list[Json]:
        """The legal moves as data for a screen."""
        return [self._choice(actions) for actions in self._listed(limit)]

    def arrange(self, cards: Sequence[str], limit: int = 50) -> list[Json]:
        """The choices that use the selected cards, in whatever order they were selected."""
        if not self._is_to_move():
            raise IllegalMove(Text("It is not your turn"))
        return [self._choice(actions) for actions in self._info.rules.arrange(self._state, cards, limit)]

    def require_turn(self) -> None:
        """Raise `IllegalMove` unless the seat can make a whole move now."""
        if self._seat != self._state.public.turn:
            raise IllegalMove(Text("It is not your turn"))
        if self._state.drafted:
            raise IllegalMove(Text("A move is under way: finish it with step()"))

    def guide(self) -> Json:
        return {} if self._seat is None else self._info.rules.guide(self._state, self._seat)

    def sheet(self) -> list[Json]:
        return self._info.rules.sheet(self.history, self._state)

    def public(self) -> Json:
        """The part that is the same for every seat. This and `private` are for encoding: views share their parts."""
        rules, state, turn = self._info.rules, self._state, self.turn
        scores = scores_of(rules.kernels, state)
        winners = winners_of(rules.kernels, state) if turn is None else []
        return {"game": self._info.name, "turn": turn, "scores": scores, "winners": winners} | rules.show_public(state)

    def private(self) -> Json:
        return {"seat": self._seat} | self._info.rules.show_private(self._state, self._seat)

    def to_dict(self) -> Json:
        return msgspec.json.decode(self.to_json(), type=Json)

    def to_json(self) -> str:
        return msgspec.json.encode(self.public() | self.private()).decode()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self._seat, bytes(self._state)) == (other._seat, bytes(other._state))

    def __hash__(self) -> int:
        return hash((self._seat, bytes(self._state)))

    def __reduce__(self) -> tuple[object, ...]:
        """A copy takes the seat's own history along, never the game's."""
        return View, (self._info, self.options, self._seat, self._state, partial(list, self.history))

    def __repr__(self) -> str:
        return f"<View of {self._info.name} from seat {self._seat}: {' '.join(self.hand)}>"

    def _is_to_move(self) -> bool:
        return self._seat == self._state.public.turn and not self._state.drafted

    def _listed(self, limit: int) -> list[list[int]]:
        return self._info.rules.list_moves(self._state, limit) if self._is_to_move() else []

    def _choice(self, actions: Sequence[int]) -> Json:
        rules = self._info.rules
        return {"move": rules.write_move(self._state, actions), **rules.show_choice(self._state, actions)}
