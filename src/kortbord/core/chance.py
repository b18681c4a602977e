"""Seeded randomness.

A game's state holds none. It says how many equally likely slots the next chance step has, and its caller picks one.
"""

import operator
import secrets

import numpy as np

from kortbord.core.errors import BadSetup
from kortbord.core.kernel import INTERPRETED, kernel
from kortbord.core.layout import Struct, struct
from kortbord.core.text import Text, quoted

SEED_BITS = 62
_DICE_STREAM = 1 << 48  # far from the cards of a game that happens to have the same seed

if INTERPRETED:
    np.seterr(over="ignore")  # `scramble` wraps around on purpose


@kernel
def scramble(seed: int, counter: int) -> int:
    """The random number at place `counter` of a seed's stream (SplitMix64). It is fit to be a seed itself."""
    word = np.uint64(seed) + np.uint64(counter) * np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((word ^ (word >> np.uint64(31))) >> np.uint64(64 - SEED_BITS)))


@kernel
def scaled(word: int, slots: int) -> int:
    """A number below `slots`, from the low 32 bits of a random word."""
    return (word & 0xFFFFFFFF) * slots >> 32


@kernel
def seeded_slot(seed: int, shuffle: int, slots: int) -> int:
    """The slot that a seed picks. Within a shuffle the stock only shrinks, so no place in the stream is used twice.

    Each deal and reshuffle thus gives the same cards in the same order, however the play before it went.
    """
    return scaled(scramble(seed, shuffle << 8 | slots), slots)


@struct
class Dice(Struct):
    """A stream of random numbers, for bots."""

    seed: int
    rolls: int


@kernel
def roll(dice: Dice, sides: int) -> int:
    dice.rolls += 1
    return scaled(scramble(dice.seed, _DICE_STREAM + dice.rolls), sides)


def kernel_seed(seed: int | None) -> int:
    """A user's seed as kernels take it. Without one, a fresh seed."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    try:
        return operator.index(seed) % (1 << SEED_BITS)
    except TypeError:
        raise BadSetup(Text("A seed is a whole number, not {seed}", seed=quoted(seed))) from None
