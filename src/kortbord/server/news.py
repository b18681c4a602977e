"""What clients are told. A state is built only from the receiver's own view, and from events as its seat saw them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import astuple

from kortbord import bots
from kortbord.server.client import Client
from kortbord.server.identity import Visitor
from kortbord.server.seating import may_manage, seats_of

if TYPE_CHECKING:
    from kortbord.core.events import Event
    from kortbord.core.game import Game
    from kortbord.core.view import View
    from kortbord.server.table import Table

Json = dict[str, Any]

MOST_MELDS = 50
RECAP_EVENTS = 150
ROUND_END = "round_end"


class State(Struct, tag="state", omit_defaults=True):
    version: int
    turn: int | None
    seat: int | None
    moves: list[str]
    view: Raw | None
    events: list[Json]
    rematch: str | None = None


class ScreenState(State, tag="state", kw_only=True):
    sync: bool
    events_from: int
    choices: list[Json]
    guide: Json | None
    can_undo: bool
    contracts: list[str]
    sheet: list[Json] | None
    pause: Json | None
    countdown: Json | None
    answer: str | None


def tell_table(table: "Table", clients: Iterable[Client] | None = None) -> None:
    for client in table.clients if clients is None else clients:
        if client.screen:
            client.send(describe_table(table, client.who, client.language, client.url))


def describe_table(table: "Table", who: Visitor, language: str, url: str) -> Json:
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


def tell_state(table: "Table", clients: Iterable[Client], *, scored: bool = False) -> None:
    """Send each client the game as it stands. `scored` adds the score sheet for screens."""
    game = table.game
    if game is None:
        if table.status == "lobby":
            _tell_unstarted(table, clients)
        return
    events, turn = game.events, game.turn
    public = b""
    for client in clients:
        seat = client.seat
        view = game.view(seat)
        public = public or encode(view.public())[:-1] + b","  # the same for everyone, so encoded once
        shown = Raw(public + encode(view.private())[1:])
        first = _first_event(client, events)
        fresh = [event.seen_by(seat) for event in events[first:]]
        moves = view.moves(MOST_MELDS) if seat == turn and not (table.waiting or client.screen) else []
        state = State(table.version, turn, seat, moves, shown, fresh, table.setup.rematch)
        client.line.send(encode(_for_screen(state, table, client, view, first, scored) if client.screen else state))
        client.events_seen = len(events)


def labelled(choices: list[Json], view: "View", language: str) -> list[Json]:
    describe = view.info.rules.describe_move
    return [choice | {"label": describe(choice["move"]).render(language)} for choice in choices]


def _tell_unstarted(table: "Table", clients: Iterable[Client]) -> None:
    for client in clients:
        state: State = State(table.version, None, client.seat, [], None, [])
        if client.screen:
            state = ScreenState(
                *astuple(state),
                sync=True,
                events_from=0,
                choices=[],
                guide=None,
                can_undo=False,
                contracts=_contracts(table, client.language),
                sheet=None,
                pause=None,
                countdown=None,
                answer=None,
            )
        client.send(state)
        client.events_seen = 0


def _first_event(client: Client, events: Sequence["Event"]) -> int:
    if client.events_seen is not None:
        return min(client.events_seen, len(events))  # an undo takes events back
    return max(0, len(events) - RECAP_EVENTS) if client.screen else _latest_round_end(events)


def _latest_round_end(events: Sequence["Event"]) -> int:
    return next((number for number in reversed(range(len(events))) if events[number].public["type"] == ROUND_END), 0)


def _for_screen(state: State, table: "Table", client: Client, view: "View", first: int, scored: bool) -> ScreenState:
    game: Game = table.game  # type: ignore[assignment]
    seat, language, sync = client.seat, client.language, client.events_seen is None
    to_move = seat is not None and seat == state.turn and not table.waiting
    choices = labelled(view.choices(MOST_MELDS), view, language) if to_move else []
    state.moves = [choice["move"] for choice in choices]
    for number, event in enumerate(state.events, first):
        text = table.info.rules.describe(event)
        event.update(n=number, text=text and text.render(language))
    pause = None
    if table.waiting:
        pause = {"waiting": sorted(table.waiting), "round_end": game.events[_latest_round_end(game.events)].public}
    return ScreenState(
        *astuple(state),
        sync=sync,
        events_from=first,
        choices=choices,
        guide=None if seat is None else view.guide(),
        can_undo=to_move and game.can_undo,
        contracts=_contracts(table, language),
        sheet=view.sheet() if sync or scored else None,
        pause=pause,
        countdown=table.autoplay.countdown,
        answer=None if seat is None else table.autoplay.answers.get(seat),
    )


def _contracts(table: "Table", language: str) -> list[str]:
    return [goal.render(language) for goal in table.info.goals(table.setup.options)]
