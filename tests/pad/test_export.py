import csv
import io

import pytest

from kortbord.bots import LEVELS
from kortbord.pad.results import DIALECTS, Result, as_text, export

NO_WIDTH = "\N{ZERO WIDTH NON-JOINER}"


@pytest.mark.parametrize("name", ["=1+1", "007", "+47", "-x", "@A1", "1/2", "May 1", "TRUE", "Sann", "#N/A", "'Bo"])
def test_a_name_that_could_be_misread_is_marked_as_text(name):
    assert as_text(name) == NO_WIDTH + name


@pytest.mark.parametrize("name", ["Åse", "Åse; Bø", "Anne-Marie O'Neil", "Bo Jr."])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    ("dialect", "encoding", "separator"), [("spreadsheet", "utf-16", "\t"), ("plain", "utf-8-sig", ",")]
)
def test_a_row_for_each_player_best_first(dialect, encoding, separator):
    result = Result(
        "table", "id", "garbage", 1_800_000_000, ["=1+1", "Åse; Bø", "Ask"], [None, None, "easy"], [5, -45, 5], False
    )
    text = export([result], "nb", DIALECTS[dialect]).decode(encoding)
    header, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert header == ["Parti", "Ferdig", "Spill", "Spillemåte", "Spiller", "Bot", "Poeng", "Plass", "Vant"]
    assert [row[2:] for row in rows] == [
        ["Søppel", "På nett", "Åse; Bø", "", "-45", "1", "1"],
        ["Søppel", "På nett", f"{NO_WIDTH}=1+1", "", "5", "2", "0"],
        ["Søppel", "På nett", "Ask", LEVELS["easy"].render("nb"), "5", "2", "0"],
    ]
    assert '"Åse; Bø"' in text
