"""A position as a row of small numbers, for learning. Spaces and the reference are made from a game's declaration."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np

from kortbord.core.kernel import hot_kernel
from kortbord.core.layout import store_word
from kortbord.core.options import Options
from kortbord.core.policy import Policy
from kortbord.core.rules import Kernels, S

Numbers = np.ndarray[tuple[int], np.dtype[np.int8]]


class Feature(NamedTuple):
    """Where in its block a feature stands. To compiled code it is a constant."""

    start: int
    size: int
    low: int
    high: int


@dataclass
class Block:
    """Features that belong together. An observation has a copy for each seat, factory or meld."""

    name: str
    meaning: str
    copies: Callable[[int], int]  # by the number of players
    size: int = 0
    features: dict[str, tuple[Feature, str]] = field(default_factory=dict)

    def add(self, name: str, meaning: str, *, size: int = 1, low: int = 0, high: int = 1) -> Feature:
        feature = Feature(self.size, size, low, high)
        self.features[name] = feature, meaning
        self.size += size
        return feature


class Features(Protocol[S]):
    """What the training environments need of a game: its `features` module."""

    kernels: Kernels[S]
    policy: Policy[S]
    State: type[S]
    BLOCKS: Sequence[Block]  # in the order of an observation
    ACTION_GROUPS: Sequence[tuple[int, str]]  # the first action of each kind, and what the kind does
    ORDER: str  # of the cards within a feature

    def encode(self, state: S, seat: int, out: Numbers) -> None:
        """Write what `seat` may know over the zeros in `out`. A state and the seat's view of it give the same."""

    def single_rounds(self, options: Options) -> list[Options]:
        """For each round, the options of a game that has only that round."""

    def score_range(self, players: int, options: Options) -> tuple[int, int]:
        """Bounds on a final score."""

    def most_steps(self, players: int, options: Options) -> int:
        """A bound on a game's actions, and on its chance steps."""


@hot_kernel
def put(out: Numbers, feature: Feature, value: int) -> None:
    put_at(out, feature, 0, value)


@hot_kernel
def put_at(out: Numbers, feature: Feature, index: int, value: int) -> None:
    """A value beyond the feature's range counts as its end."""
    out[feature.start + index] = min(max(value, feature.low), feature.high)


@hot_kernel
def mark(out: Numbers, feature: Feature, index: int) -> None:
    """Count one more at an index, if the feature has it."""
    if 0 <= index < feature.size:
        out[feature.start + index] += 1


@hot_kernel
def put_eight(out: Numbers, feature: Feature, index: int, word: int) -> None:
    """Eight numbers in one store: the bytes of `word`, lowest first. They must be within the feature's range."""
    store_word(out, feature.start + index, word)


@hot_kernel
def seat_after(seat: int, offset: int, players: int) -> int:
    return seat + offset - (players if seat + offset >= players else 0)
