"""Who sits where. A record has only names, so a bot's name says its level."""

import re
from collections.abc import Sequence

from kortbord.bots import LEVELS
from kortbord.cli.console import say
from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, joined, quoted

HUMAN = "human"
_BOT_NAME = re.compile(r"Bot \d \((\w+)\)")


def read_seats(typed: str) -> list[str]:
    seats = typed.lower().replace(",", " ").split()
    for seat in seats:
        if seat != HUMAN and seat not in LEVELS:
            choices = joined([HUMAN, *LEVELS])
            raise BadSetup(Text("A seat cannot be {seat}. The choices: {choices}", seat=quoted(seat), choices=choices))
    return seats


def name_seats(seats: Sequence[str], people: Sequence[str]) -> list[str]:
    if len(people) > seats.count(HUMAN):
        raise BadSetup(Text("There are more names than human seats"))
    names = iter(people)
    return [
        next(names, say(Text("Player {number}", number=number))) if seat == HUMAN else f"Bot {number} ({seat})"
        for number, seat in enumerate(seats, 1)
    ]


def seats_of(names: Sequence[str]) -> list[str]:
    matches = map(_BOT_NAME.fullmatch, names)
    return [match[1] if match and match[1] in LEVELS else HUMAN for match in matches]
