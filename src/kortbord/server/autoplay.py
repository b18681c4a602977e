"""The moves that a table makes by itself: for bots, for covered seats, and in answer to an offered card."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from kortbord.core.view import View
from kortbord.store.errors import StoreError

if TYPE_CHECKING:
    from kortbord.server.table import Table

COVER_LEVEL = "normal"
FAST_FACTOR = 6
SHARED_DEVICE_FACTOR = 3  # it has to be passed on before anyone can answer
RETRY_SECONDS = 2

# In any game, a seat that may pass has been offered a card.
PASS = "pass"
OFFER = "offer"
_OFFER_GOES_ON = {OFFER, PASS}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """What to do about one version: ask a bot, play a given answer, or pass when patience runs out."""

    version: int
    level: str | None = None
    answer: str | None = None
    patience: float = 0
    made_at: float = field(default_factory=monotonic, compare=False)

    @property
    def seconds_left(self) -> float:
        return max(0, self.made_at + self.patience - monotonic())


class Autoplay:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.plan: Plan | None = None
        self.answers: dict[int, str] = {}  # given ahead of time, for the top discard
        self._offering = False

    @property
    def countdown(self) -> dict[str, float] | None:
        """How long until silence is a pass."""
        plan = self.plan
        if plan is None or not plan.patience:
            return None
        return {"seconds": round(plan.seconds_left, 1), "of": plan.patience}

    def follow(self, happened: Collection[str] = ()) -> None:
        """Plan for the table as it now stands, after events of these types. An older plan lapses."""
        if happened:
            self._offering = OFFER in happened or (self._offering and _OFFER_GOES_ON.issuperset(happened))
            if not self._offering:
                self.answers.clear()
        plan = self._wanted()
        if plan != self.plan:
            self.plan = plan
            if plan:
                self._table.services.spawn(self._carry_out(plan))

    def resume(self, view: View) -> None:
        self._offering = PASS in view.moves(1)

    def _wanted(self) -> Plan | None:
        table = self._table
        turn = table.game.turn if table.game else None
        if turn is None or table.waiting or table.closed:
            return None
        seat = table.setup.seats[turn]
        if seat.bot or (seat.covered and turn not in table.connected):
            return Plan(table.version, level=seat.bot or COVER_LEVEL)
        if not self._offering:
            return None
        if turn in self.answers:
            return Plan(table.version, answer=self.answers[turn])
        shared = any(turn in client.seats and len(client.seats) > 1 for client in table.clients)
        patience = table.services.limiter.limits.buy_seconds * (SHARED_DEVICE_FACTOR if shared else 1)
        return Plan(table.version, patience=patience)

    async def _carry_out(self, plan: Plan) -> None:
        table = self._table
        async with table.lock:
            if self.plan is not plan:
                return
            game = table.game_in_play()
            view, delay = game.view(game.turn), plan.seconds_left
        move = await self._think(plan.level, view) if plan.level else plan.answer or PASS
        if plan.level and move != PASS:
            delay = plan.made_at + self._pace() - monotonic()
        while True:
            await asyncio.sleep(delay)
            async with table.lock:
                try:
                    if self.plan is plan:
                        await table.play(move)
                    return
                except StoreError:
                    delay = RETRY_SECONDS

    async def _think(self, level: str, view: View) -> str:
        try:
            return await self._table.services.thinker.choose(level, view)
        except Exception:  # a fault in a bot must not stop the game
            log.exception("%s: the %s bot failed", self._table, level)
            return view.moves(1)[-1]

    def _pace(self) -> float:
        """Slow enough for the slowest player to follow; or the slowest spectator, if no player is looking."""
        pace = self._table.services.limiter.limits.bot_milliseconds / 1000
        screens = list(self._table.screens())
        audience = [client for client in screens if client.seats] or screens
        if not audience:  # a browser that is just opening or reloading the page should not miss the play
            on_the_way = any(seat.holder and seat.holder.person for seat in self._table.setup.seats)
            return pace if on_the_way else 0
        return pace / FAST_FACTOR if all(client.fast for client in audience) else pace
