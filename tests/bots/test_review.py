import json

import pytest

import kortbord
from kortbord.bots.review import MISTAKES_A_SEAT, Review
from tests.bots.playing import finished, positions
from tests.cli.command import kortbord_command
from tests.games.tables import garbage, play


def reviewed(game):
    review = Review(game)
    while not review.advance(10):
        pass
    return review


def thrown_away(*other_hands):
    """Seat 0 could go out at once, but discards a joker."""
    game = garbage("As Ah Ad Ac Ks Kh Kd Kc Ks joker 2c", *other_hands, turn_limit=1)
    play(game, "discard joker")
    for _ in positions(game, ["normal"] * 2):
        pass
    return game


def test_a_review_fills_in_bit_by_bit():
    game = finished("reco", ["random", "normal"])
    review = Review(game)
    assert not review.advance(0)
    assert len(review.chances) == 1
    assert review.advance(600)
    assert (review.done, review.progress, len(review.chances)) == (True, 1, len(game.moves) + 1)
    assert all(sum(chances) == pytest.approx(1, abs=0.001) for chances in review.chances)
    assert review.chances[-1] == [(seat in game.winners) / len(game.winners) for seat in (0, 1)]

    costs = [mistake.cost for mistake in review.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert [mistake.seat for mistake in review.mistakes].count(0) == MISTAKES_A_SEAT
    for mistake in review.mistakes:
        position = game.at(mistake.index)
        assert (position.turn, game.moves[mistake.index]) == (mistake.seat, mistake.played)
        position.play(mistake.better)


def test_a_missed_chance_is_found_and_judged_without_the_hidden_cards():
    one, other = (reviewed(thrown_away(hand)) for hand in ("2s 3h 4d 5c 6s 8h 9d", "7h 7s 7d 9c 9s 4h 4s"))
    assert (one.missed[0].index, one.missed[0].played) == (0, "discard joker")
    assert one.missed[0].better.startswith("meld")
    first, second = (
        [found for found in review.to_dict()["mistakes"] if found["index"] == 0] for review in (one, other)
    )
    assert first == second
    assert first[0]["cost"] > 0.05


def test_keeping_a_contract_in_hand_is_a_miss_only_if_the_expert_would_go_down():
    game = garbage("2s 2h 2d 3s 3h 3d 4c 6c 5h 7d 9s")
    state, missed_chance = game.view(0).state, game.info.module("advice").missed_chance
    keeps, breaks, goes_down = (
        game.info.rules.read_move(state, move) for move in ("discard 9s", "discard 2s", "meld 2s 2h 2d / 3s 3h 3d")
    )
    assert missed_chance(state, keeps, keeps) is None
    assert missed_chance(state, keeps, goes_down) == missed_chance(state, breaks, keeps) == list(goes_down)


def test_an_unfinished_game_keeps_its_secrets():
    with pytest.raises(kortbord.BadRecord, match="Only a finished game"):
        Review(kortbord.new_game("reco", 2))


def test_the_command(tmp_path):
    game = thrown_away()
    (tmp_path / "game.json").write_text(game.to_json())
    shown = kortbord_command("review", "game.json", home=tmp_path).stdout
    assert "Chances of winning" in shown
    assert "Missed chances to go down\nMove 1, Player 1: Discard joker\n    Better: Go down with" in shown
    data = json.loads(kortbord_command("review", "game.json", "--json", home=tmp_path).stdout)
    assert len(data["chances"]) == len(game.moves) + 1
    stepped = kortbord_command("review", "game.json", "--step", home=tmp_path, typed=["", "b", "q"]).stdout
    assert stepped.count("Move 1, Player 1: Discard joker") == 2
    assert "Player 1: A♠ K♠ K♠" in stepped
