"""What happens in R-Eco, as data and in words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from kortbord.core.events import Emitted, Event, Json
from kortbord.core.text import Text, plural
from kortbord.games.reco.cards import MATERIAL_TITLES, MATERIALS, labels, names_in
from kortbord.games.reco.scoring import tally
from kortbord.games.reco.state import DEALT, DUMPED, PICKED_UP, PLAYED, REFILLED, RESHUFFLED, REWARDED, State


def read_events(entries: Sequence[Emitted], before: State) -> list[Event]:
    return [_event(*entry) for entry in entries]


@lru_cache(maxsize=4096)  # the same few hundred events make up every game
def _event(kind: int, seat: int, item: int, value: int) -> Event:
    if kind in (PLAYED, PICKED_UP):
        name = "play" if kind == PLAYED else "pick_up"
        return Event({"type": name, "seat": seat, "material": MATERIALS[item], "cards": names_in(value)})
    if kind == REFILLED:
        return Event({"type": "refill", "material": MATERIALS[item], "cards": names_in(value)})
    if kind == REWARDED:
        return Event({"type": "reward", "seat": seat, "material": MATERIALS[item], "reward": value})
    if kind in (DEALT, DUMPED):
        name = "deal" if kind == DEALT else "dump"
        return Event({"type": name, "seat": seat, "count": item}, {"cards": names_in(value)})
    return Event({"type": "reshuffle", "count": item} if kind == RESHUFFLED else {"type": "game_over"})


def describe(event: Mapping[str, Any]) -> Text | None:
    match event["type"]:
        case "play":
            return Text("delivered {cards}", cards=labels(event["cards"]))
        case "reward":
            return Text("won {material} {reward}", material=MATERIAL_TITLES[event["material"]], reward=event["reward"])
        case "pick_up" if event["cards"]:
            return Text("picked up {cards}", cards=labels(event["cards"]))
        case "dump":
            return plural("dumped {count} card", "dumped {count} cards", event["count"])
        case "reshuffle":
            return Text("The discards were shuffled into a new stock")
    return None


def sheet(history: Sequence[Json], view: State) -> list[Json]:
    """The scores after each turn."""
    seats = range(view.public.players)
    rewards: list[dict[str, list[int]]] = [{} for _ in seats]
    dumped = [0 for _ in seats]
    rows = []
    totals = list(dumped)
    for event in history:
        if event["type"] == "play":
            rows.append({"totals": totals})
            continue
        if event["type"] == "reward":
            rewards[event["seat"]].setdefault(event["material"], []).append(event["reward"])
        elif event["type"] == "dump":
            dumped[event["seat"]] += event["count"]
        else:
            continue
        rows[-1]["totals"] = totals = [own.score for own in tally(rewards, dumped)]
    return rows
