"""A match's figures.

The games of one deal share their cards, so the intervals take the deal, not the game, as the independent unit. All
sums are whole numbers, and so come out the same however the games are split into batches.
"""

import math
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any, NamedTuple, Self

import numpy as np

from kortbord.arena.match import Match
from kortbord.bots.entries import Scores
from kortbord.core.rules import MOST_SEATS

WHOLE_WIN = math.lcm(*range(1, MOST_SEATS + 1))  # any number of winners can share it
_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


class Sums(NamedTuple):
    """Over deals, of a deal's total `x` and its number of games `n`."""

    deals: int = 0
    n: int = 0
    nn: int = 0
    x: int = 0
    xx: int = 0
    xn: int = 0

    @classmethod
    def of(cls, values: Any, games_a_deal: int) -> Self:
        """From a value for each game, starting at the first game of a deal."""
        starts = np.arange(0, len(values), games_a_deal)
        x, n = np.add.reduceat(values, starts), np.minimum(games_a_deal, len(values) - starts)
        return cls(len(starts), len(values), int(n @ n), int(x.sum()), int(x @ x), int(x @ n))

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def mean(self) -> float:
        return self.x / self.n

    @property
    def variance(self) -> float:
        """Of the mean. It takes two deals."""
        squares = self.xx * self.n**2 - 2 * self.x * self.xn * self.n + self.x**2 * self.nn
        return squares * self.deals / (self.n**4 * (self.deals - 1))


class Tally(NamedTuple):
    actions: int
    wins: tuple[Sums, ...]  # for each entrant
    scores: tuple[Sums, ...]

    @classmethod
    def of(cls, scores: Scores, actions: int, lowest_wins: bool) -> Self:
        columns = scores.T.copy()
        won = columns == (columns.min(axis=0) if lowest_wins else columns.max(axis=0))
        wins = won * (WHOLE_WIN // won.sum(axis=0))
        players = len(columns)
        return cls(actions, *(tuple(Sums.of(row, players) for row in rows) for rows in (wins, columns)))

    def plus(self, other: "Tally") -> "Tally":
        wins, scores = map(Sums.plus, self.wins, other.wins), map(Sums.plus, self.scores, other.scores)
        return Tally(self.actions + other.actions, tuple(wins), tuple(scores))


@dataclass(frozen=True)
class Standing:
    """The intervals are 95% ones, and `None` until two deals are played."""

    bot: str
    win_share: float
    win_interval: Interval | None
    mean_score: float
    score_interval: Interval | None


@dataclass(frozen=True)
class Result:
    game: str
    seed: int
    games: int
    actions: int  # the players' steps that had more than one choice
    seconds: float
    seats: list[Standing]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def result_of(match: Match, tally: Tally, seconds: float) -> Result:
    seats = [
        Standing(entrant.name, wins.mean / WHOLE_WIN, _win_interval(wins), scores.mean, _mean_interval(scores))
        for entrant, wins, scores in zip(match.entrants, tally.wins, tally.scores, strict=True)
    ]
    return Result(match.info.name, match.seed, tally.wins[0].n, tally.actions, seconds, seats)


def _mean_interval(sums: Sums) -> Interval | None:
    if sums.deals < 2:
        return None
    reach = _student(sums.deals - 1) * math.sqrt(sums.variance)
    return sums.mean - reach, sums.mean + reach


def _win_interval(wins: Sums) -> Interval | None:
    """Wilson's, for the number of independent games that would give the deals' variance.

    Deals that all agree show no variance, which proves little, so then each game counts as one.
    """
    if wins.deals < 2:
        return None
    share, variance = wins.mean / WHOLE_WIN, wins.variance / WHOLE_WIN**2
    games = share * (1 - share) / variance if variance else wins.n
    doubt = _student(wins.deals - 1) ** 2 / games
    reach = math.sqrt(doubt * (share * (1 - share) + doubt / 4))
    return max(0.0, (share + doubt / 2 - reach) / (1 + doubt)), min(1.0, (share + doubt / 2 + reach) / (1 + doubt))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for one degree of freedom, and then by series, to within 4%."""
    if freedom == 1:
        return math.tan(math.pi * 0.475)
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return sum(term * math.pow(freedom, -power) for power, term in enumerate(terms))
