"""R-Eco's score, for the engine and for real cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kortbord.core.kernel import kernel
from kortbord.games.reco.cards import MATERIAL_COUNT, MATERIALS
from kortbord.games.reco.state import MAX_PLAYERS, State

REWARDS_THAT_COUNT = 2


@kernel
def material_points(reward_count: int, reward_sum: int) -> int:
    return reward_sum if reward_count >= REWARDS_THAT_COUNT else 0


@kernel
def clean_bonus(dumped: int, dumpers: int) -> int:
    return 0 if dumped else dumpers


@kernel
def score(state: State, seat: int) -> int:
    """The score if the game ended now."""
    public = state.public
    player = public.seats[seat]
    dumpers = 0
    for other in range(MAX_PLAYERS):  # a fixed length unrolls, and an empty seat has dumped nothing
        dumpers += public.seats[other].dumped > 0
    points = clean_bonus(player.dumped, dumpers) - player.dumped
    for material in range(MATERIAL_COUNT):
        points += material_points(player.reward_counts[material], player.reward_sums[material])
    return points


class Tally(NamedTuple):
    """How a score adds up."""

    points: dict[str, int]
    dumped: int
    bonus: int

    @property
    def score(self) -> int:
        return sum(self.points.values()) - self.dumped + self.bonus


def tally(rewards: Sequence[Mapping[str, Sequence[int]]], dumped: Sequence[int]) -> list[Tally]:
    """Each player's score, from their rewards by material and how many cards they dumped."""
    dumpers = sum(count > 0 for count in dumped)
    return [
        Tally(
            {name: material_points(len(taken := own.get(name, ())), sum(taken)) for name in MATERIALS},
            count,
            clean_bonus(count, dumpers),
        )
        for own, count in zip(rewards, dumped, strict=True)
    ]
