"""Contracts as people write them, such as `set3+run4`, and the option that lists a game's rounds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from kortbord.core.errors import BadSetup
from kortbord.core.options import Option
from kortbord.core.text import Text, joined, plural, quoted

SET, RUN = 0, 1
KIND_NAMES = ("set", "run")
MIN_MELD = 3
MAX_PARTS = 3
MAX_CONTRACT_CARDS = 11
MAX_ROUNDS = 20
STANDARD = (
    "set3+set3",
    "run3+run3",
    "set3+run4",
    "set4+set4",
    "set3+run5",
    "set3+set3+set3",
    "run7",
    "set3+run6",
    "run4+run4",
    "set5+set5",
    "run11",
)

_PART = re.compile(r"\s*(set|sett|run|serie)\s*([0-9]{1,2})\s*", re.IGNORECASE | re.ASCII)


class Part(NamedTuple):
    """One meld of a contract. Parts sort into the contract's order: sets before runs, shorter first."""

    kind: int
    size: int


def read_contract(written: object) -> tuple[Part, ...]:
    matches = [_PART.fullmatch(part) for part in written.split("+", MAX_PARTS)] if isinstance(written, str) else []
    parts = sorted(
        Part(SET if match[1].lower().startswith("set") else RUN, int(match[2])) for match in matches if match
    )
    sizes = [part.size for part in parts]
    if not 1 <= len(parts) == len(matches) <= MAX_PARTS or min(sizes) < MIN_MELD or sum(sizes) > MAX_CONTRACT_CARDS:
        raise BadSetup(
            Text(
                "{contract} is no contract. A contract is 1 to 3 melds of 3 or more cards, at most 11 cards in all, "
                "such as set3+run4",
                contract=quoted(written),
            )
        )
    return tuple(parts)


def write_contract(parts: Sequence[Part]) -> str:
    return "+".join(f"{KIND_NAMES[kind]}{size}" for kind, size in parts)


def describe_contract(parts: Sequence[Part]) -> Text:
    """Such as "a set of 3 and a run of 4"."""
    *first, last = [_describe_parts(part, len(list(equals))) for part, equals in groupby(parts)]
    return Text("{first} and {last}", first=joined(first), last=last) if first else last


def _describe_parts(part: Part, count: int) -> Text:
    number = Text("two") if count == 2 else Text("three")
    if part.kind == SET:
        return plural("a set of {size}", "{number} sets of {size}", count, number=number, size=part.size)
    return plural("a run of {size}", "{number} runs of {size}", count, number=number, size=part.size)


@dataclass(frozen=True)
class Contracts(Option[tuple[str, ...]]):
    def choices(self) -> Text:
        return Text("1 to {rounds} contracts, such as set3+set3,set3+run4,run7", rounds=MAX_ROUNDS)

    def check(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_ROUNDS:
            raise self.refusal(value)
        return tuple(write_contract(read_contract(contract)) for contract in value)

    def parse(self, typed: str) -> tuple[str, ...]:
        """Contracts between commas, semicolons or lines. A JSON list reads the same."""
        contracts = (piece.strip(" \t\r[]\"'") for piece in re.split(r"[,;\n]", typed))
        return self.check([contract for contract in contracts if contract])

    def describe(self, value: tuple[str, ...]) -> Text:
        return joined((describe_contract(read_contract(contract)) for contract in value), "; ")
