"""Who may sit where. Each change takes a table's setup and returns a new one, or refuses."""

import re

from msgspec.structs import replace

from kortbord.bots import LEVELS
from kortbord.core.info import MAX_NAME_LENGTH
from kortbord.core.text import Text, joined, quoted
from kortbord.games import game_info
from kortbord.server.errors import Conflict, Forbidden, Refusal
from kortbord.server.identity import Visitor
from kortbord.server.messages import NewTable
from kortbord.store.setup import Holder, Seat, Setup

HUMAN = "human"
BOT_NAMES = ("Ask", "Embla", "Odin", "Frøya", "Tor", "Siv", "Loke", "Idun")
_CONTROL = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)  # with those that turn the direction of writing


def holds(who: Visitor, holder: Holder | None) -> bool:
    if holder is None:
        return False
    return (who.token is not None and who.token == holder.token) or (
        who.person is not None and who.person == holder.person
    )


def seats_of(setup: Setup, who: Visitor) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(setup.seats) if holds(who, seat.holder))


def is_host(setup: Setup, who: Visitor) -> bool:
    return holds(who, setup.host) or any(seat.host and holds(who, seat.holder) for seat in setup.seats)


def may_manage(setup: Setup, who: Visitor) -> bool:
    return who.is_owner or is_host(setup, who)


def require_host(setup: Setup, who: Visitor) -> None:
    if not may_manage(setup, who):
        raise Forbidden(Text("Only the host can do that."))


def seat_at(setup: Setup, number: int) -> Seat:
    if number >= len(setup.seats):
        raise Refusal(Text("There is no seat {seat} at this table.", seat=number))
    return setup.seats[number]


def new_setup(wanted: NewTable, host: Holder) -> Setup:
    info = game_info(wanted.game)
    count = info.player_count(len(wanted.seats))
    names = [None] * count if wanted.names is None else wanted.names
    if len(names) != count:
        raise Refusal(Text("There must be one name for each seat."))
    seats = tuple(Seat(name=tidy_name(name or "")) for name in names)
    options = info.resolve(wanted.options)
    start = None if wanted.start is None else info.rules.read_start(wanted.start, count, options)
    setup = Setup(info.name, options, seats, host, start)
    for number, kind in enumerate(wanted.seats):
        if kind != HUMAN:
            setup = _with(setup, number, _bot_seat(setup, kind, seats[number].name))
    return setup


def check(setup: Setup) -> None:
    """Refuse a stored setup that this version could not have made."""
    info = game_info(setup.game)
    info.player_count(len(setup.seats))
    info.resolve(setup.options)


def join(setup: Setup, who: Visitor, holder: Holder, name: str, number: int | None) -> tuple[Setup, int]:
    if number is None:
        number = next((number for number, seat in enumerate(setup.seats) if seat.free), None)
    if number is None:
        raise Conflict(Text("The table is full."))
    if not seat_at(setup, number).free:
        raise Conflict(Text("That seat is taken."))
    name = (
        tidy_name(name) or setup.seats[number].name or Text("Player {number}", number=number + 1).render(who.language)
    )
    host = holds(who, setup.host) and not any(seat.host for seat in setup.seats)
    return _with(setup, number, Seat(name, holder=holder, host=host)), number


def fill(setup: Setup, who: Visitor, number: int, bot: str | None) -> Setup:
    """Give a seat to a bot, or free it."""
    seat = seat_at(setup, number)
    if bot is not None or not holds(who, seat.holder):
        require_host(setup, who)
    if bot is not None and seat.holder:
        raise Conflict(Text("That seat is taken."))
    name = seat.name if setup.start else None  # totals that were carried over belong to a name
    return _with(setup, number, Seat(name) if bot is None else _bot_seat(setup, bot, seat.name))


def rename(setup: Setup, who: Visitor, number: int, name: str) -> Setup:
    seat = seat_at(setup, number)
    if not holds(who, seat.holder):
        require_host(setup, who)
    if not (tidy := tidy_name(name)):
        raise Refusal(Text("A name cannot be empty."))
    return _with(setup, number, replace(seat, name=tidy))


def cover(setup: Setup, number: int, covered: bool) -> Setup:
    return _with(setup, number, replace(setup.seats[number], covered=covered))


def rekey(setup: Setup, number: int, holder: Holder) -> Setup:
    return _with(setup, number, replace(setup.seats[number], holder=holder))


def hand_over(setup: Setup, number: int, holder: Holder) -> Setup:
    """Move a seat to a new device. The host's powers go with the host's seat."""
    setup = cover(rekey(setup, number, holder), number, False)
    return replace(setup, host=holder) if setup.seats[number].host else setup


def rematch(setup: Setup) -> Setup:
    return replace(setup, seats=setup.seats[1:] + setup.seats[:1], start=None, rematch=None)


def _with(setup: Setup, number: int, seat: Seat) -> Setup:
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))


def _bot_seat(setup: Setup, level: str, name: str | None) -> Seat:
    if level not in LEVELS:
        choices = joined([HUMAN, *LEVELS])
        raise Refusal(Text("A seat cannot be {name}. The choices: {choices}", name=quoted(level), choices=choices))
    return Seat(name or next(name for name in BOT_NAMES if name not in setup.names), level)


def tidy_name(name: str) -> str | None:
    """A name on one line, without control codes. Joiners stay, since emoji are made with them."""
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(Text("A name has at most {limit} characters.", limit=MAX_NAME_LENGTH))
    return " ".join(_CONTROL.sub(" ", name).split()) or None
