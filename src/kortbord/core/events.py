"""What happened, and who may know. Kernels emit entries into a log; each game reads them as events."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int16, Struct, struct

Json = dict[str, Any]

LOG_SIZE = 64  # more than any one step emits


@struct
class Entry(Struct):
    kind: Int16
    seat: Int16
    item: Int16
    value: int


@struct
class Log(Struct):
    """A ring, so that a simulation never has to empty it."""

    count: int
    entries: Annotated[Array[Entry], LOG_SIZE]


@kernel
def emit(log: Log, kind: int, seat: int, item: int, value: int) -> None:
    entry = log.entries[log.count & (LOG_SIZE - 1)]
    entry.kind = kind
    entry.seat = seat
    entry.item = item
    entry.value = value
    log.count += 1


Emitted = tuple[int, int, int, int]  # an entry's fields


def drain(log: Log) -> list[Emitted]:
    entries = [(entry.kind, entry.seat, entry.item, entry.value) for entry in log.entries[: log.count]]
    log.count = 0
    return entries


class Event(NamedTuple):
    """`public` is for everyone; `private` adds fields for the seat that `public` names."""

    public: Mapping[str, Any]
    private: Mapping[str, Any] | None = None

    @property
    def secret(self) -> bool:
        return self.private is not None

    def seen_by(self, seat: int | None) -> Json:
        if self.private is not None and seat == self.public["seat"]:
            return {**self.public, **self.private}
        return {**self.public}
