"""The `state` message. It is built only from the receiver's own view, and from events as its seat saw them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from msgspec import Raw, Struct, field
from msgspec.json import encode

from kortbord.core.events import Event, Json
from kortbord.core.game import Game
from kortbord.core.view import View
from kortbord.server.client import Client

if TYPE_CHECKING:
    from kortbord.server.table import Table

MOST_MELDS = 50
RECAP_EVENTS = 150
ROUND_END = "round_end"


class State(Struct, tag="state", omit_defaults=True, gc=False):
    version: int
    turn: int | None
    seat: int | None
    moves: list[str]
    view: Raw | None
    events: Raw | list[Json]
    rematch: str | None = None


class ScreenState(State, tag="state", omit_defaults=False, kw_only=True):
    contracts: list[str]
    sync: bool = True
    events_from: int = 0
    choices: list[Json] = field(default_factory=list)
    guide: Json | None = None
    can_undo: bool = False
    sheet: list[Json] | None = None
    pause: Json | None = None
    countdown: Json | None = None
    answer: str | None = None


def tell_state(table: "Table", clients: Iterable[Client], *, scored: bool = False) -> None:
    """Send each client the game as it stands. `scored` adds the score sheet for screens."""
    game = table.game
    if game is None:
        return _tell_unstarted(table, clients)
    events, turn = game.events, game.turn
    # What is the same for everyone is encoded once: the public view, and a run of events with no secret in it.
    public = b""
    open_events: dict[int, Raw] = {}
    for client in clients:
        seat, first = client.seat, _first_event(client, events)
        view = game.view(seat)
        public = public or encode(view.public())[:-1] + b","
        shown = Raw(public + encode(view.private())[1:])
        state: State
        if client.screen:
            state = _screen_state(table, game, client, view, shown, first, scored)
        else:
            if (fresh := open_events.get(first)) is None:
                news = events[first:]
                if any(event.secret for event in news):
                    fresh = Raw(encode([event.seen_by(seat) for event in news]))
                else:
                    fresh = open_events[first] = Raw(encode([event.public for event in news]))
            moves = view.moves(MOST_MELDS) if seat == turn and not table.waiting else []
            state = State(table.version, turn, seat, moves, shown, fresh, table.setup.rematch)
        client.line.send(encode(state))
        client.events_seen = len(events)
    return None


def labelled(choices: list[Json], view: View, language: str) -> list[Json]:
    describe = view.info.rules.describe_move
    return [choice | {"label": describe(choice["move"]).render(language)} for choice in choices]


def _tell_unstarted(table: "Table", clients: Iterable[Client]) -> None:
    for client in clients if table.status == "lobby" else ():
        if client.screen:
            client.send(
                ScreenState(table.version, None, client.seat, [], None, [], contracts=_contracts(table, client))
            )
        else:
            client.send(State(table.version, None, client.seat, [], None, []))
        client.events_seen = 0


def _first_event(client: Client, events: Sequence[Event]) -> int:
    if client.events_seen is not None:
        return min(client.events_seen, len(events))  # an undo takes events back
    return max(0, len(events) - RECAP_EVENTS) if client.screen else _latest_round_end(events)


def _latest_round_end(events: Sequence[Event]) -> int:
    return next((number for number in reversed(range(len(events))) if events[number].public["type"] == ROUND_END), 0)


def _screen_state(
    table: "Table", game: Game, client: Client, view: View, shown: Raw, first: int, scored: bool
) -> ScreenState:
    seat, events, sync = client.seat, game.events, client.events_seen is None
    to_move = seat is not None and seat == game.turn and not table.waiting
    choices = labelled(view.choices(MOST_MELDS), view, client.language) if to_move else []
    pause = None
    if table.waiting:
        pause = {"waiting": sorted(table.waiting), "round_end": events[_latest_round_end(events)].seen_by(seat)}
    return ScreenState(
        version=table.version,
        turn=game.turn,
        seat=seat,
        moves=[choice["move"] for choice in choices],
        view=shown,
        events=[_in_words(table, client, event, number) for number, event in enumerate(events[first:], first)],
        rematch=table.setup.rematch,
        contracts=_contracts(table, client),
        sync=sync,
        events_from=first,
        choices=choices,
        guide=None if seat is None else view.guide(),
        can_undo=to_move and game.can_undo,
        sheet=view.sheet() if sync or scored else None,
        pause=pause,
        countdown=table.autoplay.countdown,
        answer=None if seat is None else table.autoplay.answers.get(seat),
    )


def _in_words(table: "Table", client: Client, event: Event, number: int) -> Json:
    seen = event.seen_by(client.seat)
    text = table.info.rules.describe(seen)
    return seen | {"n": number, "text": text and text.render(client.language)}


def _contracts(table: "Table", client: Client) -> list[str]:
    return [goal.render(client.language) for goal in table.info.goals(table.setup.options)]
