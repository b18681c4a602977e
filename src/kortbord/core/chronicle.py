"""A game's past. Play only appends small integers; moves, outcomes and events are read from them when asked for."""

import threading
from array import array
from bisect import bisect_right
from typing import Any, NamedTuple

from kortbord.core.events import Emitted, Event, Json, drain
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.rules import CHANCE, GameState, Rules
from kortbord.core.session import repeat

JOINED = 0x7FFF  # not a step: the next action belongs to the same move as the last one
_LOG_ROOM = 8  # with more entries than this in the log, the next step could overwrite some


class Mark(NamedTuple):
    """How far the story had come after a move and its dealing."""

    steps: int
    outcomes: int
    events: int
    mover: int
    shuffle: int


class Chronicle:
    """Only ever grows, so a view can keep its place in it. Mark 0 is the opening deal."""

    def __init__(self, rules: Rules[Any], opening: GameState, steps: "array[int] | None" = None) -> None:
        self.rules = rules
        self.opening = opening
        self.steps = array("h") if steps is None else steps
        self.moves: list[str] = []
        self.outcomes: list[str] = []
        self.events: list[Event] = []
        self.marks: list[Mark] = []
        self._state = opening  # at the last mark; replaced, never changed
        self._lock = threading.Lock()  # bots read their history from other threads

    def read(self) -> "Chronicle":
        """Catch up with the steps, as far as they make whole moves."""
        if self._is_behind():
            with self._lock:
                while self._is_behind() and self._read_move():
                    pass
        return self

    def history(self, seat: int | None, steps: int) -> list[Json]:
        """What `seat` had seen after that many steps."""
        marks = self.read().marks
        mark = marks[bisect_right(marks, steps, key=lambda mark: mark.steps) - 1]
        return [event.seen_by(seat) for event in self.events[: mark.events]]

    def shortened(self, moves: int) -> tuple["Chronicle", GameState]:
        """The story of the first `moves` moves, and the state after them."""
        mark = self.read().marks[moves]
        story = Chronicle(self.rules, self.opening, self.steps[: mark.steps])
        story.moves, story.marks = self.moves[:moves], self.marks[: moves + 1]
        story.outcomes, story.events = self.outcomes[: mark.outcomes], self.events[: mark.events]
        story._state = state = clone(self.opening)
        take = native(repeat, self.rules.kernels)
        for step in story.steps:
            if step != JOINED:
                take(state, step)
        state.log.count = 0
        return story, clone(state)

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a chronicle holds secrets: pickle its game instead")

    def _is_behind(self) -> bool:
        return not self.marks or self.marks[-1].steps < len(self.steps)

    def _read_move(self) -> bool:
        rules, steps, before = self.rules, self.steps, self._state
        take, outcome_in = native(repeat, rules.kernels), rules.kernels.outcome_in
        state = clone(before)
        public, log = state.public, state.log
        at = self.marks[-1].steps if self.marks else 0
        actions: list[int] = []
        outcomes: list[str] = []
        entries: list[Emitted] = []
        more = bool(self.marks)
        while more or state.drafted or public.turn == CHANCE:
            if at == len(steps):
                return False
            step = steps[at]
            if step < 0:
                outcomes.append(rules.OUTCOMES[outcome_in(state, ~step)])
            else:
                actions.append(step)
            if log.count > _LOG_ROOM:
                entries += drain(log)
            take(state, step)
            more = at + 1 < len(steps) and steps[at + 1] == JOINED
            at += 2 if more else 1
        if actions:
            self.moves.append(rules.write_move(before, actions))
        self.outcomes += outcomes
        self.events += rules.read_events(entries + drain(log), before)
        mover = before.public.turn if actions else CHANCE
        self._state = state
        self.marks.append(Mark(at, len(self.outcomes), len(self.events), mover, public.shuffle))
        return True
