"""Checked play. Everything that changes a game from outside the kernels passes through `Game`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from operator import index
from types import MappingProxyType
from typing import Any, Self

from kortbord.core.chronicle import JOINED, Chronicle
from kortbord.core.dealer import Dealer
from kortbord.core.errors import BadRecord, BadSetup, IllegalMove, KortbordError, UnreadableMove
from kortbord.core.events import Event
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.options import Options, whole_number
from kortbord.core.record import FORMAT, Record, write_record
from kortbord.core.rules import OVER, SPECTATOR, GameState
from kortbord.core.session import NEEDS_CHANCE, REFUSED, advance, begin, note, observe
from kortbord.core.text import Text, joined, quoted
from kortbord.core.view import MOST_LISTED, View, scores_of, winners_of

MAX_MOVE_LENGTH = 500


class Game:
    """One game, from the deal to the final score. `kortbord.new_game` makes one."""

    def __init__(
        self,
        info: GameInfo,
        players: int | Sequence[str],
        options: Options,
        *,
        seed: int | None = None,
        chance: Iterable[str] = (),
        start: Mapping[str, Any] | None = None,
    ) -> None:
        rules = info.rules
        self.info = info
        self.players = info.seat_names(players)
        self._options = info.resolve(options)
        self.start = rules.read_start(start, len(self.players), self._options)
        dealer = Dealer(rules, seed, chance)
        state = rules.setup(len(self.players), self._options, self.start)
        native(begin, rules.kernels)(state)
        self._adopt(Chronicle(rules, clone(state)), state, dealer)

    @property
    def options(self) -> Options:
        return MappingProxyType(self._options)

    @property
    def turn(self) -> int | None:
        """The seat to move; `None` once the game is over."""
        turn = self._public.turn
        return None if turn == OVER else turn

    @property
    def round(self) -> int:
        return self._public.round + 1

    @property
    def scores(self) -> list[int]:
        return scores_of(self._rules.kernels, self._state)

    @property
    def winners(self) -> list[int]:
        return winners_of(self._rules.kernels, self._state)

    @property
    def state(self) -> Any:
        """A copy of the whole state, secrets and all, as the game's kernels take it."""
        return clone(self._state)

    def view(self, seat: int | None) -> View:
        viewer = SPECTATOR if seat is None else whole_number(seat, 0, len(self.players) - 1)
        if viewer is None:
            last = len(self.players) - 1
            raise BadSetup(Text("There is no seat {seat}. The seats are 0 to {last}", seat=quoted(seat), last=last))
        seen = type(self._state)()
        self._observe(self._state, viewer, seen)
        story, seat = self._filed(), None if seat is None else viewer
        return View(self.info, self._options, seat, seen, partial(story.history, seat, len(story.steps)))

    def legal_moves(self) -> list[str]:
        if self.turn is None or self._state.drafted:
            return []
        rules, state = self._rules, self._state
        return [rules.write_move(state, actions) for actions in rules.list_moves(state, MOST_LISTED)]

    def play(self, move: str) -> None:
        """Play a whole move and any dealing that follows, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, str) or len(move) > MAX_MOVE_LENGTH:
            raise UnreadableMove(Text("{move} is no move", move=quoted(move)))
        if self.turn is None:
            raise IllegalMove(Text("The game is over"))
        if self._state.drafted:
            raise IllegalMove(Text("A move is under way: finish it with step()"))
        self._take(self._rules.read_move(self._state, move))

    def legal_actions(self) -> list[int]:
        return self._actions[: self._action_count]

    def step(self, action: int) -> None:
        """Take one of `legal_actions()`, or raise `IllegalMove` and change nothing."""
        try:
            count = self._step(index(action))
        except (TypeError, OverflowError):
            count = REFUSED
        self._action_count = count if count >= 0 else self._attend(count, action)

    @property
    def moves(self) -> Sequence[str]:
        return self._filed().read().moves

    @property
    def chance(self) -> Sequence[str]:
        """The chance outcomes so far. They name hidden cards."""
        return self._filed().read().outcomes

    @property
    def events(self) -> Sequence[Event]:
        return self._filed().read().events

    @property
    def can_undo(self) -> bool:
        """Whether the seat to move made the latest move, and saw nothing new by it."""
        *_, before, after = None, *self._filed().read().marks[-2:]
        return (
            before is not None
            and not self._state.drafted
            and after.mover == self.turn
            and (before.outcomes, before.shuffle) == (after.outcomes, after.shuffle)
        )

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMove(Text("There is no move that you can take back"))
        self._adopt(*self._story.shortened(len(self.moves) - 1), self._dealer)

    def at(self, moves: int) -> Self:
        """An independent game, as this one stood after that many moves."""
        count = whole_number(moves, 0, len(self.moves))
        if count is None:
            raise BadSetup(Text("The game has {count} moves, not {moves}", count=len(self.moves), moves=quoted(moves)))
        return self._branch(*self._story.shortened(count), Dealer(self._rules, self._dealer.seed))

    def copy(self) -> Self:
        story = self._filed()
        return self._branch(
            Chronicle(self._rules, story.opening, story.steps[:]), clone(self._state), self._dealer.copy()
        )

    def record(self) -> Record:
        return Record(
            format=FORMAT,
            game=self.info.name,
            players=list(self.players),
            options=dict(self._options),
            start=self.start,
            chance=[*self.chance, *self._dealer.queued()],
            moves=list(self.moves),
        )

    def to_json(self) -> str:
        return write_record(self.record())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        story, dealer = self._filed(), self._dealer
        setup = self.info, self.players, self._options, self.start
        return setup, story.opening, story.steps, self._state, dealer.seed, dealer.queued()

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        (self.info, self.players, self._options, self.start), opening, steps, state, seed, queued = pickled
        self._adopt(Chronicle(self.info.rules, opening, steps), state, Dealer(self.info.rules, seed, queued))

    def __repr__(self) -> str:
        return f"<Game of {self.info.name} for {len(self.players)}: turn {self.turn}, scores {self.scores}>"

    def _branch(self, story: Chronicle, state: GameState, dealer: Dealer) -> Self:
        game = object.__new__(type(self))
        game.info, game.players, game._options, game.start = self.info, self.players, self._options, self.start
        game._adopt(story, state, dealer)
        return game

    def _adopt(self, story: Chronicle, state: GameState, dealer: Dealer) -> None:
        """Go on from `state`, which `story` leads up to."""
        self._rules, self._story, self._dealer = story.rules, story, dealer
        self._state, self._public = state, state.public
        self._session = session = dealer.open_session()
        self._actions = session.actions.items
        self._observe = native(observe, self._rules.kernels)
        self._advance = partial(native(advance, self._rules.kernels), state, session, False)
        # A fixed outcome may turn out to be impossible, and then the step that led to it has to be taken back.
        self._step: Callable[[int], int] = self._guarded_step if dealer.queue else self._advance
        self._action_count = self._attend(self._settle(), None)

    def _guarded_step(self, action: int) -> int:
        self._take([action])
        return self._action_count

    def _settle(self) -> int:
        return native(advance, self._rules.kernels)(self._state, self._session, True, 0)

    def _attend(self, status: int, action: object) -> int:
        """Do what the kernel could not, and return the number of legal actions."""
        if status == REFUSED:
            raise self._refusal(action)
        while status < 0:
            if status == NEEDS_CHANCE:
                self._dealer.supply(self._state, self._session)
            else:
                self._filed()
            status = self._settle()
        return status

    def _take(self, actions: Sequence[int]) -> None:
        """All of the actions, or none."""
        if len(actions) == 1 and not self._dealer.queue:  # a lone step is refused before it changes anything
            self._action_count = self._attend(self._advance(actions[0]), actions[0])
            return
        story = self._filed()
        state, steps, dealt = clone(self._state), len(story.steps), self._dealer.dealt
        try:
            for number, action in enumerate(actions):
                if number:
                    note(self._session, JOINED)
                self._action_count = self._attend(self._advance(action), action)
        except KortbordError:
            del story.steps[steps:]
            self._dealer.take_back(dealt)
            self._adopt(story, state, self._dealer)
            raise

    def _filed(self) -> Chronicle:
        """The chronicle, with the steps that the kernel has noted since last time."""
        session = self._session
        if session.step_count:
            self._story.steps.frombytes(bytes(session.steps)[: 2 * session.step_count])
            session.step_count = 0
        return self._story

    def _refusal(self, action: object) -> IllegalMove:
        if self.turn is None:
            return IllegalMove(Text("The game is over"))
        known = whole_number(action, 0, self._rules.kernels.ACTIONS - 1)
        name = quoted(action) if known is None else f"{known} ({self._rules.action_name(known)})"
        legal = joined(self.legal_actions())
        return IllegalMove(Text("Action {action} is not legal now. The choices: {choices}", action=name, choices=legal))


def replay(info: GameInfo, record: Record) -> Game:
    """The game that a record describes, or a `BadRecord` that names what is at fault."""
    try:
        game = Game(info, record.players, record.options, chance=record.chance, start=record.start)
    except BadSetup as error:
        raise BadRecord(error.text) from None
    for number, move in enumerate(record.moves, 1):
        if game._dealer.improvised:
            raise BadRecord(Text("The chance outcomes run out before move {number}", number=number))
        try:
            game.play(move)
        except IllegalMove as error:
            raise BadRecord(
                Text("Move {number}, {move}: {reason}", number=number, move=quoted(move, 80), reason=error.text)
            ) from None
    return game
