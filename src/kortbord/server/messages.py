"""What clients may send. docs/protocol.md says what each means."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from kortbord.core.text import Text, quoted
from kortbord.server.errors import Refusal

T = TypeVar("T")
Index = Annotated[int, Meta(ge=0, lt=2**53)]


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(Text("That cannot be read: {problem}", problem=quoted(str(error), 120))) from None


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}
    name: str | None = None
    names: list[str | None] | None = None
    start: dict[str, Any] | None = None


class Join(Struct):
    name: str = ""
    seat: Index | None = None
    another: bool = False


class SeatClaim(Struct):
    seat: Index


class ShortCode(Struct):
    code: str


class Message(Struct, tag=str.lower):
    """A message on a table's socket. Its `type` is its class's name."""


class Hello(Message):
    token: str | None = None
    screen: bool = False
    pause: bool = False
    lang: str | None = None
    hints: bool = False
    fast: bool = False
    seat: Index | UnsetType | None = UNSET


class Move(Message):
    version: int
    move: str


class Undo(Message):
    version: int


class Ready(Message):
    pass


class Answer(Message):
    card: str
    move: Literal["buy", "pass"] | None
    seat: Index | None = None


class Arrange(Message):
    cards: list[str]


class Hint(Message):
    pass


class Settings(Message):
    lang: str | None = None
    hints: bool | None = None
    fast: bool | None = None


class Look(Message):
    seat: Index | None


class Rename(Message):
    seat: Index
    name: str


class Fill(Message, tag="seat"):
    seat: Index
    bot: str | None


class Cover(Message):
    seat: Index
    on: bool = True


class Vote(Message):
    claim: int
    approve: bool


class Rematch(Message):
    pass


class Ping(Message):
    pass


MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    Hello
    | Move
    | Undo
    | Ready
    | Answer
    | Arrange
    | Hint
    | Settings
    | Look
    | Rename
    | Fill
    | Cover
    | Vote
    | Rematch
    | Ping
)
