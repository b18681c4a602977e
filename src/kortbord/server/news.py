"""The `table` message: who sits where, and what the receiver may do about it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from kortbord import bots
from kortbord.server.client import Client
from kortbord.server.identity import Visitor
from kortbord.server.seating import may_manage, seats_of

if TYPE_CHECKING:
    from kortbord.server.table import Table


def tell_table(table: "Table", clients: Iterable[Client] | None = None) -> None:
    for client in table.clients if clients is None else clients:
        if client.screen:
            client.send(describe_table(table, client.who, client.language, client.url))


def describe_table(table: "Table", who: Visitor, language: str, url: str) -> dict[str, Any]:
    setup, connected = table.setup, table.connected
    hinted = {other.seat for other in table.clients if other.hints}
    seats = [
        {
            "name": seat.name,
            "bot": seat.bot,
            "free": seat.free,
            "host": seat.host,
            "connected": number in connected,
            "covered": seat.covered,
            "hints": number in hinted,
        }
        for number, seat in enumerate(setup.seats)
    ]
    return {
        "type": "table",
        "id": table.id,
        "game": setup.game,
        "title": table.info.title.render(language),
        "options": setup.options,
        "start": setup.start,
        "status": table.status,
        "url": url,
        "code": table.code,
        "preparing": table.services.warmup.progress(table.info),
        "rematch": setup.rematch,
        "seats": seats,
        "levels": [{"name": name, "title": title.render(language)} for name, title in bots.LEVELS.items()],
        "claims": [claim.shown_to(who, setup, connected) for claim in table.claims],
        "you": {"seats": seats_of(setup, who), "host": may_manage(setup, who), "owner": who.is_owner},
    }
