"""All that is stored about a table apart from its moves. These fields are part of the database's format."""

from typing import Any

from msgspec import Struct


class Holder(Struct, frozen=True, omit_defaults=True):
    """The hashes of the secrets that prove a right: a browser's cookie, and a token."""

    person: str | None = None
    token: str | None = None


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    bot: str | None = None
    holder: Holder | None = None
    host: bool = False
    covered: bool = False

    @property
    def free(self) -> bool:
        return self.bot is None and self.holder is None


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    host: Holder
    start: dict[str, Any] | None = None
    rematch: str | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    @property
    def full(self) -> bool:
        return not any(seat.free for seat in self.seats)
