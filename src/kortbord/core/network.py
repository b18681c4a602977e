"""A small neural network that rates moves. A game says what it is told, and `benchmarks/learn.py` trains it.

The situation goes through two layers, once. Its gist then sets the thresholds and gains of the one layer that each move
goes through, so that the same fact about a move can count for much late in a round and for nothing early.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np

from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Float32, Struct, overwrite, struct

WIDTH = 96  # of every layer, and the most facts about a situation or a move


@struct
class Units(Struct):
    values: Annotated[Array[Float32], WIDTH]


@struct
class Facts(Struct):
    count: int
    units: Units


@kernel
def note(facts: Facts, value: float) -> None:
    facts.units.values[facts.count] = value
    facts.count += 1


@struct
class Layer(Struct):
    rows: Annotated[Array[Units], WIDTH]  # one for each input
    bias: Units


@struct
class Network(Struct):
    first: Layer
    second: Layer
    to_thresholds: Layer
    to_gains: Layer
    to_direct_gains: Layer
    move: Layer


@cache
def load_network(path: Path | None) -> Network:
    """Kernels only read it, so all bots share one."""
    return Network.from_buffer_copy(np.load(path)) if path else Network()


@struct
class Gist(Struct):
    """What the network makes of a situation."""

    thresholds: Units
    gains: Units
    direct_gains: Units  # for a move's facts themselves
    hidden: Units
    deeper: Units


@kernel
def feed(layer: Layer, inputs: Units, rectify: bool, outputs: Units) -> None:
    """To `rectify` is to take negative inputs as 0. The inner loop becomes vector instructions."""
    overwrite(outputs, layer.bias)
    for index in range(WIDTH):
        value, row = inputs.values[index], layer.rows[index]
        if value > 0 or (value < 0 and not rectify):
            for unit in range(WIDTH):
                outputs.values[unit] += value * row.values[unit]


@kernel
def take_in(network: Network, situation: Facts, gist: Gist) -> None:
    feed(network.first, situation.units, False, gist.hidden)
    feed(network.second, gist.hidden, True, gist.deeper)
    feed(network.to_thresholds, gist.deeper, True, gist.thresholds)
    feed(network.to_gains, gist.deeper, True, gist.gains)
    feed(network.to_direct_gains, gist.deeper, True, gist.direct_gains)


@kernel
def rate(network: Network, gist: Gist, move: Facts) -> float:
    """Only the differences between the moves of one situation mean anything."""
    feed(network.move, move.units, False, gist.hidden)
    rating = 0.0
    for unit in range(WIDTH):
        rating += gist.gains.values[unit] * max(0.0, gist.hidden.values[unit] + gist.thresholds.values[unit])
        rating += gist.direct_gains.values[unit] * move.units.values[unit]
    return rating
