"""One connection to a table. It may be a socket, or anything else that can send and close."""

from dataclasses import dataclass
from typing import Protocol

import msgspec

from kortbord.server.identity import Visitor

GONE = 4404
UNREADABLE = 4500


class Line(Protocol):
    def send(self, text: bytes) -> None:
        """Never waits."""

    def close(self, code: int) -> object: ...


@dataclass(eq=False, slots=True)
class Client:
    line: Line
    who: Visitor
    language: str
    url: str  # the table's link, as this client should pass it on
    screen: bool = False
    pauses: bool = False
    hints: bool = False
    fast: bool = False
    watching: bool = False  # chose to look through no seat
    seats: tuple[int, ...] = ()  # those that it holds
    seat: int | None = None  # the one that it looks through
    events_seen: int | None = None  # None until it has had its first state

    def send(self, message: object) -> None:
        self.line.send(msgspec.json.encode(message))

    def hold(self, seats: tuple[int, ...]) -> None:
        self.seats = seats
        if self.seat not in seats:
            self.look(None if self.watching else next(iter(seats), None))

    def look(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat, self.events_seen = seat, None
