"""Where a finished game was won and lost.

A quick look at every move finds suspects. The worst are then tried again, at length and in fresh worlds, since a move
that was picked for looking bad is often only unlucky.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

from kortbord.bots.hints import explained
from kortbord.bots.judging import best_move, chances_in, duel
from kortbord.core.errors import BadRecord
from kortbord.core.events import Json
from kortbord.core.game import Game
from kortbord.core.policy import MOST_STEPS
from kortbord.core.text import Text
from kortbord.core.view import View

MISTAKES_A_SEAT = 2
LEAST_COST = 0.005
_SUSPECTS_A_SEAT = 4
_PROOF = 2.5  # standard errors
_QUICK_LOOKS = 30  # the quick looks at all of a game's moves cost as much as this many of the expert's moves
_FEWEST_ROLLOUTS, _MOST_ROLLOUTS = 16, 800  # for one quick look


class Finding(NamedTuple):
    index: int  # type: ignore[assignment]  # into the game's moves
    seat: int
    played: str
    better: str
    reason: Text
    cost: float | None  # the chance of winning that was lost, as far as the seat could know


class _Suspect(NamedTuple):
    cost: float
    number: int
    view: View


class Review:
    """The work is done by `advance`, in one thread at a time. Others may read the results as they grow."""

    def __init__(self, game: Game) -> None:
        if game.turn is not None:
            raise BadRecord(Text("Only a finished game can be reviewed"))
        self.chances: list[list[float]] = []  # after each number of moves, with all hands open
        self.mistakes: list[Finding] = []  # the costliest first
        self.missed: list[Finding] = []  # chances to go down
        self.progress = 0.0
        self.done = False
        self._info, self._record = game.info, game.record()
        self._policy = game.info.module("policy")
        quick_look = self._policy.ROLLOUTS * _QUICK_LOOKS // max(1, len(game.moves))
        self._rollouts = min(max(quick_look, _FEWEST_ROLLOUTS), _MOST_ROLLOUTS)
        self._work = self._analyse()

    def advance(self, seconds: float = 0.5) -> bool:
        """Work for about that long, and say whether all is done."""
        deadline = time.perf_counter() + seconds
        for progress in self._work:
            self.progress = progress
            if time.perf_counter() >= deadline:
                return False
        self.progress, self.done = 1.0, True
        return True

    def to_dict(self, language: str = "en") -> Json:
        return {
            "done": self.done,
            "progress": self.progress,
            "chances": self.chances[:],
            "mistakes": [self._shown(finding, language) for finding in self.mistakes],
            "missed": [self._shown(finding, language) for finding in self.missed[:]],
        }

    def _shown(self, finding: Finding, language: str) -> Json:
        describe = self._info.rules.describe_move
        return finding._asdict() | {
            "played_label": describe(finding.played).render(language),
            "better_label": describe(finding.better).render(language),
            "reason": finding.reason.render(language),
        }

    def _analyse(self) -> Iterator[float]:
        """Yields its progress after each small piece of work."""
        count = len(self._record.moves) + 1
        for number, game in self._positions():
            self.chances.append(chances_in(self._policy, game.state, self._rollouts))
            yield 0.3 * number / count
        suspects: list[list[_Suspect]] = [[] for _ in self._record.players]
        for number, game in self._positions():
            if game.turn is not None:
                view = game.view(game.turn)
                if finding := self._glance(view, number):
                    worst = [*suspects[game.turn], _Suspect(finding.cost or 0, number, view)]
                    suspects[game.turn] = sorted(worst, reverse=True)[:_SUSPECTS_A_SEAT]
            yield 0.3 + 0.35 * number / count
        mistakes = []
        for seat, worst in enumerate(suspects):
            proven = []
            for tried, (_, number, view) in enumerate(worst):
                if finding := self._study(view, number):
                    proven.append(finding)
                yield 0.65 + 0.35 * (seat + tried / len(worst)) / len(suspects)
            mistakes += _costliest_first(proven)[:MISTAKES_A_SEAT]
        self.mistakes = _costliest_first(mistakes)

    def _positions(self) -> Iterator[tuple[int, Game]]:
        """One game that moves on, after each number of moves."""
        record = self._record
        game = Game(self._info, record.players, record.options, chance=record.chance, start=record.start)
        yield 0, game
        for number, move in enumerate(record.moves, 1):
            game.play(move)
            yield number, game

    def _glance(self, view: View, number: int) -> Finding | None:
        """Also notes a missed chance."""
        advised = best_move(self._policy, view.state, self._rollouts, seed=2 * number)
        if better := self._info.module("advice").missed_chance(view.state, self._played(view, number), advised):
            self.missed.append(self._finding(view, number, better, None))
        return self._judge(view, number, advised, self._rollouts, seed=2 * number, proof=0)

    def _study(self, view: View, number: int) -> Finding | None:
        rollouts, seed = self._policy.ROLLOUTS, 2 * number + 1
        return self._judge(view, number, best_move(self._policy, view.state, rollouts, seed), rollouts, seed, _PROOF)

    def _played(self, view: View, number: int) -> list[int]:
        return self._info.rules.read_move(view.state, self._record.moves[number])

    def _judge(
        self, view: View, number: int, better: list[int], rollouts: int, seed: int, proof: float
    ) -> Finding | None:
        """Only the view goes into this, so a move is never blamed for cards that its player could not see."""
        played = self._played(view, number)
        if sorted(better) == sorted(played) or len(played) > MOST_STEPS:
            return None
        cost, error = duel(self._policy, view.state, better, played, rollouts, seed)
        if cost <= proof * error or (proof and cost < LEAST_COST):
            return None
        return self._finding(view, number, better, round(cost, 4))

    def _finding(self, view: View, number: int, better: list[int], cost: float | None) -> Finding:
        move, reason = explained(view, better)
        return Finding(number, view.state.public.turn, self._record.moves[number], move, reason, cost)


def _costliest_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -(finding.cost or 0))
