import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortbord
from kortbord import BadRecord

TEXT = (Path(__file__).parents[1] / "cases" / "reco-example.json").read_text()
RECORD = json.loads(TEXT)


def read(**changes):
    return kortbord.from_json(json.dumps(RECORD | changes))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
    ],
    ids=["text with a mark", "UTF-8 with a mark", "UTF-16", "UTF-16 big-endian"],
)
def test_a_record_from_a_windows_editor(saved):
    assert kortbord.from_json(saved).to_json() == kortbord.from_json(TEXT).to_json()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "novelty": 1}, 'has format "2"'),
        ({"game": "poker"}, 'no game "poker"'),
        ({"players": 4}, r"\$.players"),
        ({"players": ["North"]}, "2 to 5 players"),
        ({"options": {"singles": 3}}, "singles cannot be"),
        ({"moves": ["play glass", 7]}, r"\$.moves\[1\]"),
        ({"move": []}, "unknown field `move`"),
        ({"moves": ["play glass", "play metal"]}, 'Move 2, "play metal": Your hand lacks metal'),
        ({"chance": ["glass", "7h"]}, 'Chance outcome 2, "7h", is not in this game'),
        ({"chance": ["glass2"] * 4}, 'Chance outcome 4, "glass2", is impossible'),
        ({"chance": RECORD["chance"][:17]}, "run out before move 2"),
        ({"chance": []}, "run out before move 1"),
    ],
)
def test_a_bad_record_names_its_fault(changes, message):
    with pytest.raises(BadRecord, match=message):
        read(**changes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not JSON"),
        (TEXT[:-20], "not JSON: .*line 7"),
        ("[]", "Expected `object`"),
        ("[" * 100_000, "not JSON"),
        ('{"format": 1' + "0" * 5000 + "}", "not JSON"),
        ('{"format": 1, "\\ud800": 1}', "record"),
        (TEXT.replace("North", "Åse").encode("cp1252"), "Save it as UTF-8"),
        (" " * 5_000_001, "at most 5 MB"),
        (None, "is text"),
    ],
    ids=lambda value: "",
)
def test_what_is_no_record(text, message):
    with pytest.raises(BadRecord, match=message):
        kortbord.from_json(text)


def test_the_last_dealing_may_be_missing():
    game = read(chance=RECORD["chance"][:-2])
    assert (len(game.chance), game.turn) == (len(RECORD["chance"]), 0)
    assert len(read(chance=[], moves=[]).view(0).hand) == 3


def test_unused_outcomes_stay_queued_through_saving():
    game = kortbord.from_json(read(moves=RECORD["moves"][:3]).to_json())
    for move in RECORD["moves"][3:]:
        game.play(move)
    assert list(game.chance) == RECORD["chance"]


def test_a_written_record_names_every_option_and_no_seed():
    record = json.loads(kortbord.new_game("reco", ["Åse", "Bø"], seed=3).to_json())
    assert list(record) == ["format", "game", "players", "options", "chance", "moves"]
    assert (record["players"], record["options"]) == (["Åse", "Bø"], {"refill": "cards", "singles": 22})


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["round", "totals", "singles"]), inner),
    max_leaves=6,
)


@given(st.sampled_from([*RECORD, "start"]), JSON)
def test_any_value_in_any_field_gives_a_game_or_a_bad_record(field, value):
    try:
        game = read(**{field: value})
    except BadRecord:
        return
    assert kortbord.from_json(game.to_json()).scores == game.scores
