"""Writing on a pad. Each change says what its writer saw there, so that nobody overwrites another unknowingly."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kortbord.core.errors import BadSetup, KortbordError
from kortbord.core.options import Options
from kortbord.core.text import Text, joined, quoted
from kortbord.games import game_info
from kortbord.pad.errors import Clash, Doubt, Impossible
from kortbord.pad.sheet import Pad, sheet_of


class Change(Struct, forbid_unknown_fields=True):
    place: str
    now: Any  # None rubs out
    was: Any = None


def new_pad(game: str, names: Sequence[str], options: Options) -> Pad:
    info = game_info(game)
    return Pad(info.name, _distinct(info.seat_names(list(names))), info.resolve(options))


def edit(pad: Pad, changes: Sequence[Change], *, insist: bool = False) -> Pad:
    """The pad with all the changes, or a refusal. A change that is already there is no clash, so a retry is safe."""
    sheet, entries = sheet_of(pad), dict(pad.entries)
    places = sheet.places()
    for change in changes:
        if change.place not in places:
            raise Impossible(Text("The pad has no place called {place}.", place=quoted(change.place)))
        title, stored = places[change.place], entries.get(change.place)
        try:
            entry = None if change.now is None else sheet.read(change.place, change.now)
        except KortbordError as error:
            raise Impossible(joined([title, error.text], ": ")) from None
        if stored not in (change.was, entry):
            theirs = sheet.describe(change.place) if change.place in pad.entries else Text("nothing")
            raise Clash(Text("{place}: someone else has just entered {entry}.", place=title, entry=theirs))
        entries[change.place] = entry

    edited = replace(pad, entries={place: entry for place, entry in entries.items() if entry is not None})
    changed = [place for place, entry in entries.items() if entry != pad.entries.get(place)]
    sheet = sheet_of(edited)
    sheet.check(changed)
    if not insist and (doubts := list(sheet.doubts(changed))):
        raise Doubt(joined(doubts, " "))
    return edited


def rename(pad: Pad, was: Sequence[str], now: Sequence[str]) -> Pad:
    if not len(was) == len(now) == len(pad.names):
        raise BadSetup(Text("There must be one name for each seat."))
    names = []
    for stored, old, new in zip(pad.names, was, now, strict=True):
        if new != old and stored not in (old, new):
            raise Clash(Text("Someone else has just renamed {old} to {new}.", old=quoted(old), new=quoted(stored)))
        names.append(stored if new == old else new)
    return replace(pad, names=_distinct(game_info(pad.game).seat_names(names)))


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    """Wins are counted by name."""
    for seat, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:seat]):
            raise BadSetup(Text("Two players are called {name}. Add a letter to tell them apart.", name=quoted(name)))
    return names
