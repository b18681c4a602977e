"""A heuristic's numbers. Kernels get them at run time, so tuning compiles nothing."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from kortbord.core.layout import Array

Weights = Array[float]
MOST_WEIGHTS = 200


class WeightTable:
    """Names for the places in `Weights`, first guesses at their values, and the file that has the tuned ones."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.places: dict[str, slice] = {}
        self.guesses: list[float] = []
        self.steps: list[float] = []

    def add(self, name: str, *guesses: float, step: float) -> int:
        """The place of the first of these weights. `step` is a change that should matter a little; 0 is not tuned."""
        first = len(self.guesses)
        self.places[name] = slice(first, first + len(guesses))
        self.guesses += guesses
        self.steps += [step] * len(guesses)
        return first

    @cached_property
    def tuned(self) -> Sequence[float]:
        """A weight that has not been tuned yet keeps its guess."""
        saved = json.loads(self.path.read_bytes())
        return tuple(value for name, place in self.places.items() for value in saved.get(name, self.guesses[place]))

    def save(self, values: Sequence[float]) -> None:
        rows = [f'  "{name}": {[round(float(value), 4) for value in values[at]]}' for name, at in self.places.items()]
        self.path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
