"""Finished games, from pads and tables alike, and the file that takes them to a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from kortbord.bots import LEVELS
from kortbord.core.text import Text
from kortbord.games import game_info
from kortbord.pad.sheet import ranks_of

SOURCES = {"pad": Text("Real cards"), "table": Text("Online")}
COLUMNS = (
    Text("Match"),
    Text("Finished"),
    Text("Game"),
    Text("Played with"),
    Text("Player"),
    Text("Bot"),
    Text("Points"),
    Text("Place"),
    Text("Won"),
)

# Words alone. A spreadsheet takes anything else for a number, a date or a formula if it can.
_WORDS = re.compile(r"[^\W\d_]+(?:[ ,;.'’-]+[^\W\d_]+)*\.?")
_TRUTH_VALUES = {"true", "false", "sann", "usann"}


class Standing(NamedTuple):
    seat: int
    name: str
    bot: Text | None
    score: int
    rank: int


class Result(NamedTuple):
    source: str
    id: str
    game: str
    finished_at: int
    names: list[str]
    bots: list[str | None] | None
    scores: list[int]
    hosted: bool  # by the person who asked

    @property
    def standings(self) -> list[Standing]:
        """Best first."""
        ranks = ranks_of(self.scores, lowest_wins=game_info(self.game).lowest_wins)
        bots = [LEVELS.get(level) if level else None for level in self.bots or [None] * len(ranks)]
        seats = zip(self.names, bots, self.scores, ranks, strict=True)
        return sorted((Standing(seat, *facts) for seat, facts in enumerate(seats)), key=lambda standing: standing.rank)


class Dialect(NamedTuple):
    separator: str
    encoding: str


# Excel splits a UTF-8 file at commas or at semicolons, by its computer's region. UTF-16 with tabs opens in any region.
DIALECTS = {"spreadsheet": Dialect("\t", "utf-16le"), "plain": Dialect(",", "utf-8")}


def export(results: Iterable[Result], language: str, dialect: Dialect) -> bytes:
    """CSV with a row for each player of each game."""
    file = io.StringIO()
    file.write("\N{BYTE ORDER MARK}")
    # Quoted throughout, since LibreOffice by default splits at commas and semicolons as well.
    csv.writer(file, delimiter=dialect.separator, quoting=csv.QUOTE_NONNUMERIC).writerows(_rows(results, language))
    return file.getvalue().encode(dialect.encoding)


def as_text(name: str) -> str:
    """A cell that shows `name` itself, behind a mark that has no width if it could be taken for anything but text.

    A leading apostrophe would stay in sight, and so would the formula `="007"` in LibreOffice.
    """
    plain = _WORDS.fullmatch(name) and name.lower() not in _TRUTH_VALUES
    return name if plain else f"\N{ZERO WIDTH NON-JOINER}{name}"


def _rows(results: Iterable[Result], language: str) -> Iterator[list[object]]:
    yield [column.render(language) for column in COLUMNS]
    for number, result in enumerate(results, 1):
        finished = datetime.fromtimestamp(result.finished_at).isoformat(" ", "seconds")
        match = number, finished, game_info(result.game).title.render(language), SOURCES[result.source].render(language)
        for _, name, bot, score, rank in result.standings:
            yield [*match, as_text(name), bot.render(language) if bot else "", score, rank, int(rank == 1)]
