"""How much the server takes on. Every limit is a setting, and no address is exempt."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from time import monotonic

from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, joined, quoted
from kortbord.server.errors import TooMany

MINUTE = 60
_SETTING = re.compile(r"([1-9][0-9]{0,8})(x?)")


@dataclass(frozen=True)
class Limits:
    # Sizes and times, which `all` leaves alone.
    message_bytes: int = 4096
    body_bytes: int = 65_536
    record_bytes: int = 524_288
    outbox_bytes: int = 2_097_152
    hello_seconds: int = 10
    idle_seconds: int = 300
    buy_seconds: int = 8
    bot_milliseconds: int = 900

    # Rates, in a minute. `messages` is for one socket, `all_wrong_codes` for the server, the rest for one address.
    messages: int = 3000
    requests: int = 3000
    new_tables: int = 60
    wrong_codes: int = 10
    all_wrong_codes: int = 30
    claims: int = 20
    hints: int = 120
    reviews: int = 20
    pad_edits: int = 300
    verdicts: int = 600
    histories: int = 120

    # Counts, at any one time.
    sockets: int = 2000
    address_sockets: int = 200
    table_sockets: int = 50
    unfinished_tables: int = 10_000
    bot_tables: int = 200
    bot_jobs: int = 32
    review_jobs: int = 16
    open_reviews: int = 32

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """The defaults, changed by `KEY=N`, `KEY=Nx` and `all=Nx`."""
        values = asdict(cls())
        scalable = [name for name in values if not name.endswith(("bytes", "seconds"))]
        for setting in settings:
            key, _, typed = setting.strip().lower().replace("-", "_").partition("=")
            if key != "all" and key not in values:
                choices = joined(["all", *values])
                raise BadSetup(
                    Text("There is no limit {name}. The choices: {choices}", name=quoted(key), choices=choices)
                )
            match = _SETTING.fullmatch(typed)
            if not match or (key == "all" and not match[2]):
                raise BadSetup(
                    Text("{setting} is no limit. Write one like sockets=500 or all=10x.", setting=quoted(setting))
                )
            for name in scalable if key == "all" else [key]:
                values[name] = int(match[1]) * (values[name] if match[2] else 1)
        return cls(**values)


class Bucket:
    """A minute's allowance, which may be spent at once and comes back evenly."""

    __slots__ = ("_allowance", "_counted_at", "_left")

    def __init__(self, per_minute: int) -> None:
        self._allowance = per_minute
        self._left = float(per_minute)
        self._counted_at = monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(self._allowance, self._left + (now - self._counted_at) * self._allowance / MINUTE)
        self._counted_at = now
        if self._left < 1:
            raise TooMany(Text("That was too much at once. Wait a minute, and try again."))
        self._left -= 1

    def refund(self) -> None:
        self._left += 1


class Limiter:
    """What each address has used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._buckets: dict[tuple[str, str], Bucket] = {}
        self._older: dict[tuple[str, str], Bucket] = {}
        self._aged_at = monotonic()
        self._held: Counter[tuple[str, str]] = Counter()

    def bucket(self, rate: str, who: str = "") -> Bucket:
        # A bucket that has rested for a minute is full, and can be forgotten.
        if monotonic() - self._aged_at > MINUTE:
            self._older, self._buckets, self._aged_at = self._buckets, {}, monotonic()
        key = rate, who
        if key not in self._buckets:
            self._buckets[key] = self._older.pop(key) if key in self._older else Bucket(getattr(self.limits, rate))
        return self._buckets[key]

    @contextmanager
    def holding(self, count: str, who: str = "") -> Iterator[None]:
        key = count, who
        if self._held[key] >= getattr(self.limits, count):
            raise TooMany(Text("The server is too busy for this now. Try again soon."))
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
