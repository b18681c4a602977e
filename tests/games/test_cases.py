"""Whole records in format 1, whose results come from outside this engine. Every later version must open them."""

import json
from pathlib import Path

import pytest

import kortbord

CASES = Path(__file__).parents[1] / "cases"


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("reco-example", [1, 1, -1, 1], []),
        ("reco-whole-game", [13, 3, 7, 7, 1], [0]),
        ("garbage-whole-game", [260, 320, 355], [0]),
    ],
)
def test_a_record_gives_its_result(name, scores, winners):
    text = (CASES / f"{name}.json").read_text()
    game = kortbord.from_json(text)
    assert (game.scores, game.winners, game.turn is None) == (scores, winners, bool(winners))
    assert list(game.chance) == json.loads(text)["chance"]


def test_the_published_example_turn_by_turn():
    record = json.loads((CASES / "reco-example.json").read_text())
    game = kortbord.new_game("reco", 4, chance=record["chance"])
    hands, refills, rewards, dumps = [], [], {}, []
    for move in record["moves"]:
        seat, seen = game.turn, len(game.events)
        game.play(move)
        turn = len(hands) + 1
        for event in game.view(None).history[seen:]:
            if event["type"] == "reward":
                rewards[turn] = event["material"], event["reward"]
            elif event["type"] == "dump":
                dumps.append((turn, event["count"]))
            elif event["type"] == "refill":
                refills.append(len(event["cards"]))
                hands.append(len(game.view(seat).hand))
    assert hands == [3, 4, 3, 4, 4, 5, 3, 3, 1, 5, 5, 4, 4, 5, 5, 3]
    assert refills == [2, 3, 2, 1, 3, 1, 2, 3, 1, 2, 4, 3, 1, 2, 3, 3]
    assert rewards == {4: ("glass", 0), 6: ("paper", 0), 9: ("glass", 1), 13: ("plastic", 0)}
    assert dumps == [(15, 1)]
