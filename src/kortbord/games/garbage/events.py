"""What happens in Garbage, as data and in words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from kortbord.core.bits import members
from kortbord.core.events import Emitted, Event, Json
from kortbord.core.text import Text
from kortbord.games.garbage import state as entry
from kortbord.games.garbage.cards import JOKER, NAMES, label, names_of
from kortbord.games.garbage.contracts import KIND_NAMES, describe_contract, read_contract, write_contract
from kortbord.games.garbage.scoring import cards_dealt
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.state import NOBODY, State

_HIDDEN_CARD = {entry.DREW: "draw", entry.PENALISED: "penalty"}
_OPEN_CARD = {
    entry.TOOK: "take",
    entry.DISCARDED: "discard",
    entry.OFFERED: "offer",
    entry.BOUGHT: "buy",
    entry.PASSED: "pass",
}
_CARD_TO_MELD = {entry.ADDED: "add", entry.SWAPPED: "swap"}
_ONE_CARD = _HIDDEN_CARD | _OPEN_CARD | _CARD_TO_MELD


def read_events(entries: Sequence[Emitted], before: State) -> list[Event]:
    events = []
    cards: list[int] = []
    scored: list[tuple[tuple[str, ...], int, int]] = []
    for kind, seat, item, value in entries:
        if kind == entry.CARDS:
            cards += [*members(value), *item * [JOKER]]
            continue
        if kind in _ONE_CARD:
            events.append(_card_event(kind, seat, item, value))
        elif kind == entry.SCORED:
            scored.append((tuple(names_of(sorted(cards))), item, value))
        elif kind == entry.ROUND_OVER:
            columns = dict(zip(("hands", "points", "totals"), zip(*scored, strict=True), strict=True))
            events.append(
                Event({"type": "round_end", "round": item + 1, "out": None if seat == NOBODY else seat} | columns)
            )
        else:
            events.append(_event((kind, seat, item, value), cards, before))
        cards = []
    return events


@lru_cache(maxsize=4096)  # nearly all of a game's events are among these
def _card_event(kind: int, seat: int, item: int, value: int) -> Event:
    if kind in _OPEN_CARD:
        return Event({"type": _OPEN_CARD[kind], "seat": seat, "card": NAMES[item]})
    if kind in _HIDDEN_CARD:
        return Event({"type": _HIDDEN_CARD[kind], "seat": seat}, {"card": NAMES[item]})
    return Event({"type": _CARD_TO_MELD[kind], "seat": seat, "card": NAMES[item], "meld": value + 1})


def _event(emitted: Emitted, cards: list[int], before: State) -> Event:
    kind, seat, item, value = emitted
    if kind == entry.DEALT:
        return Event({"type": "deal", "seat": seat, "count": item}, {"cards": tuple(names_of(sorted(cards)))})
    if kind == entry.MELDED:
        meld = {"number": value + 1, "kind": KIND_NAMES[item], "cards": tuple(names_of(cards))}
        return Event({"type": "meld", "seat": seat} | meld)
    if kind == entry.NEW_ROUND:
        return Event(
            {"type": "round", "round": item + 1, "contract": write_contract(parts_of(before, item)), "dealer": seat}
        )
    if kind in (entry.CUT_HIT, entry.CUT_MISSED):
        public = before.public
        grab = {"aim": item, "grabbed": min(max(value, 0), public.stock), "needed": cards_dealt(public.players)}
        return Event({"type": "cut", "seat": seat, **grab, "bonus": public.house.cut_bonus * (kind == entry.CUT_HIT)})
    return Event({"type": "reshuffle", "count": item} if kind == entry.RESHUFFLED else {"type": "game_over"})


def describe(event: Mapping[str, Any]) -> Text | None:
    card = label(event["card"]) if "card" in event else None
    match event["type"]:
        case "draw":
            return Text("drew {card}", card=card) if card else Text("drew")
        case "penalty":
            return Text("got {card} as a penalty", card=card) if card else Text("got a penalty card")
        case "take":
            return Text("took {card}", card=card)
        case "buy":
            return Text("bought {card}", card=card)
        case "discard":
            return Text("discarded {card}", card=card)
        case "meld":
            return Text("laid {cards}", cards=" ".join(map(label, event["cards"])))
        case "add":
            return Text("added {card}", card=card)
        case "swap":
            return Text("swapped {card} for a joker", card=card)
        case "cut" if event["bonus"]:
            return Text("cut exactly {needed} cards: {bonus} points off", needed=event["needed"], bonus=event["bonus"])
        case "cut":
            return Text("cut {grabbed} cards, not {needed}", grabbed=event["grabbed"], needed=event["needed"])
        case "round":
            contract = describe_contract(read_contract(event["contract"]))
            return Text("Round {round}: {contract}", round=event["round"], contract=contract)
        case "round_end" if event["out"] is None:
            return Text("Nobody went out in time, so every hand counts")
        case "reshuffle":
            return Text("The discards were shuffled into a new stock")
    return None


def sheet(history: Sequence[Json], view: State) -> list[Json]:
    """A row for each finished round."""
    rows: list[Json] = []
    for event in history:
        if event["type"] == "round":
            row = {"round": event["round"], "contract": event["contract"], "bonus": [0] * view.public.players}
        elif event["type"] == "cut":
            row["bonus"][event["seat"]] = event["bonus"]
        elif event["type"] == "round_end":
            rows.append(row | {"points": list(event["points"]), "totals": list(event["totals"])})
    return rows
