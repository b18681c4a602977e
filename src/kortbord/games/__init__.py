"""The registry of games, and the two ways to get one: new, or from a record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from kortbord.core.errors import BadRecord, BadSetup
from kortbord.core.info import GameInfo
from kortbord.core.text import Text, joined, quoted
from kortbord.games import garbage, reco

if TYPE_CHECKING:  # the engine is imported by the first game, so that `--help` and the home page need not wait for it
    from kortbord.core.game import Game
    from kortbord.core.record import Record

GAMES = {info.name: info for info in (reco.INFO, garbage.INFO)}


def game_info(name: object) -> GameInfo:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(
            Text("There is no game {name}. The choices: {choices}", name=quoted(name), choices=joined(GAMES))
        )
    return GAMES[name]


def new_game(
    name: str,
    players: int | Sequence[str],
    *,
    seed: int | None = None,
    chance: Iterable[str] = (),
    start: Mapping[str, Any] | None = None,
    **options: object,
) -> "Game":
    """A game at its first move.

    `chance` fixes the first chance outcomes. The rest come from `seed`, or without one from the operating system's
    secure source. House rules are keywords.
    """
    from kortbord.core.game import Game

    return Game(game_info(name), players, options, seed=seed, chance=chance, start=start)


def recorded_game(record: "Record") -> GameInfo:
    try:
        return game_info(record.game)
    except BadSetup as error:
        raise BadRecord(error.text) from None


def from_record(record: "Record") -> "Game":
    from kortbord.core.game import replay

    return replay(recorded_game(record), record)


def from_json(text: str | bytes) -> "Game":
    """The game in a record, or a `BadRecord` that names the move or field at fault."""
    from kortbord.core.record import read_record

    return from_record(read_record(text))
