"""What a match is: enough to play any of its games, anywhere."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from kortbord.arena.entrants import Entrant, read_entrant
from kortbord.core.chance import kernel_seed
from kortbord.core.errors import BadSetup
from kortbord.core.info import GameInfo
from kortbord.core.options import whole_number
from kortbord.core.text import Text, quoted
from kortbord.games import game_info

MOST_GAMES = 10**12


class Match(NamedTuple):
    info: GameInfo
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    options: dict[str, Any]

    @property
    def is_instant(self) -> bool:
        """Whether all are built-in bots that do not search, whose games one compiled call can play."""
        return all(entrant.level not in (None, "expert") for entrant in self.entrants)


def new_match(game: str, seats: Sequence[str], games: int, *, seed: int | None = None, **options: object) -> Match:
    """A checked match, or a `BadSetup`. Without a seed it gets one that is short enough to type again."""
    info = game_info(game)
    info.player_count(len(seats))
    count = whole_number(games, 1, MOST_GAMES)
    if count is None:
        raise BadSetup(Text("A match has 1 to {most} games, not {games}", most=MOST_GAMES, games=quoted(games)))
    seed = secrets.randbelow(10**9) if seed is None else kernel_seed(seed)
    return Match(info, tuple(map(read_entrant, seats)), count, seed, info.resolve(options))
