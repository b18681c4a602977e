from random import Random

import pytest

import kortbord
from kortbord.games.reco.cards import NAMES, pile_of
from kortbord.games.reco.rules import fill_stock
from kortbord.games.reco.scoring import tally
from tests.games.tables import play, reco, refused, table

OTHER = "paper paper paper"


def factory(game, material):
    return next(factory for factory in table(game)["factories"] if factory["material"] == material)


def pile(cards):
    return sum(pile_of(NAMES.index(card)) for card in cards.split())


def run_down(game, stock, discards):
    """Leave only these cards to deal from, which real play takes a whole game to do."""
    fill_stock(game._story.read()._state, pile(stock))
    fill_stock(game._state, pile(stock))
    game._state.public.discards = game._story._state.public.discards = pile(discards)


def about_to_dump():
    game = reco("glass glass paper", "glass glass metal", depots="plastic metal metal paper", stock="metal " * 12)
    return play(game, "play glass", "play metal", "play metal", "play glass glass", "play glass")


def test_the_deal_goes_round_the_table_and_then_to_the_depots():
    game = kortbord.new_game("reco", 2, chance=["glass", "metal"] * 3 + ["paper", "paper2", "plastic", "glass2"])
    assert [game.view(seat).hand for seat in (0, 1)] == [["glass"] * 3, ["metal"] * 3]
    assert [factory["depot"] for factory in table(game)["factories"]] == [
        ["paper"],
        ["paper2"],
        ["plastic"],
        ["glass2"],
    ]
    assert game.turn == 0


@pytest.mark.parametrize(("players", "rewards"), [(4, [0, 1, 2, 3, -2, 4, 5]), (5, [0, 1, 2, 3, 3, -2, 4, 5])])
def test_five_players_have_a_second_3(players, rewards):
    assert factory(kortbord.new_game("reco", players), "metal")["rewards"] == rewards


def test_a_value_of_4_is_enough_for_a_reward():
    game = play(reco("glass2 glass2 paper", OTHER), "play glass2 glass2")
    assert table(game)["players"][0]["rewards"]["glass"] == [0]
    assert (factory(game, "glass")["cards"], table(game)["discards"]) == ([], 2)
    assert len(factory(game, "glass")["depot"]) == 1


def test_a_value_of_3_is_not():
    game = play(reco("glass2 glass paper", OTHER), "play glass glass2")
    assert table(game)["players"][0]["rewards"]["glass"] == []
    assert game.view(0).hand == ["glass", "paper"]


@pytest.mark.parametrize(("refill", "cards"), [("cards", 2), ("value", 3)])
def test_a_refill_goes_by_cards_or_by_value(refill, cards):
    game = play(reco("glass2 metal metal", OTHER, refill=refill), "play glass2")
    assert len(factory(game, "glass")["depot"]) == cards


@pytest.mark.parametrize(("singles", "stock"), [(22, 90), (19, 78)])
def test_the_number_of_singles(singles, stock):
    assert table(kortbord.new_game("reco", 2, singles=singles))["stock"] == stock


def test_a_short_stock_is_finished_and_then_the_discards_are_shuffled():
    game = reco("glass glass paper", OTHER)
    run_down(game, "metal2", "paper paper paper")
    game.play("play glass glass")
    assert factory(game, "glass")["depot"] == ["metal2", "paper", "paper"]
    assert (table(game)["stock"], table(game)["discards"]) == (1, 0)


def test_with_no_discards_either_the_depot_stays_short():
    game = reco("glass glass paper", OTHER)
    run_down(game, "metal2", "")
    game.play("play glass glass")
    assert (factory(game, "glass")["depot"], game.turn) == (["metal2"], 1)


def test_the_game_ends_when_the_seat_to_move_has_no_card():
    game = reco("glass metal metal", "glass glass paper", depots="plastic metal metal paper")
    run_down(game, "", "")
    play(game, "play glass", "play paper", "play metal metal metal", "play paper")
    game.play("play metal")
    assert game.view(0).hand == []
    game.play("play glass")
    assert game.turn is None


def test_the_excess_is_dumped_before_the_refill():
    game = about_to_dump()
    assert (game.turn, table(game)["phase"], factory(game, "glass")["depot"]) == (0, "dump", [])
    assert table(game)["excess"] == len(game.view(0).hand) - 5 == 2
    assert refused(game, "dump metal") == refused(game, "play metal") == "You must dump 2 cards"
    game.play("dump paper metal")
    assert (game.turn, game.scores) == (1, [-2, 1])


def test_others_see_how_many_cards_were_dumped_and_never_which():
    game = play(about_to_dump(), "dump metal paper")
    dumps = [[event for event in game.view(seat).history if event["type"] == "dump"] for seat in (0, 1, None)]
    assert dumps[0] == [{"type": "dump", "seat": 0, "count": 2, "cards": ("metal", "paper")}]
    assert dumps[1] == dumps[2] == [{"type": "dump", "seat": 0, "count": 2}]
    other = play(about_to_dump(), "dump metal metal")
    assert other.view(1) == game.view(1)
    assert other.view(1).history == game.view(1).history


def finished(seed):
    game, random = kortbord.new_game("reco", 3, seed=seed), Random(seed)
    while game.turn is not None:
        game.step(random.choice(game.legal_actions()))
    return game


def test_the_last_turn_picks_up_and_dumps_but_does_not_refill():
    endings = set()
    for seed in range(200):
        game = finished(seed)
        types = [event["type"] for event in game.view(None).history]
        endings.add(tuple(types[len(types) - types[::-1].index("play") :]))
        assert sum(not factory["rewards"] for factory in table(game)["factories"]) == 1
    assert endings == {("reward", "pick_up", "game_over"), ("reward", "pick_up", "dump", "game_over")}


def test_a_tie_is_a_shared_win():
    game = next(game for game in map(finished, range(200)) if game.scores.count(max(game.scores)) > 1)
    assert len(game.winners) == game.scores.count(max(game.scores))


@pytest.mark.parametrize(
    ("rewards", "points"),
    [({"glass": [5]}, 0), ({"glass": [0, 3]}, 3), ({"glass": [-2]}, 0), ({"glass": [-2, 1], "metal": [4]}, -1)],
)
def test_a_material_counts_from_its_second_reward(rewards, points):
    assert tally([rewards, {}], [0, 0])[0].score == points


def test_the_clean_gain_a_point_for_each_player_who_dumped():
    assert [own.score for own in tally([{}] * 4, [0, 3, 1, 0])] == [2, -3, -1, 2]


@pytest.mark.parametrize(
    "typed", ["PLAY Glass,glass2", "  play  glass2   glass ", "play glass, glass 2", "spill glass glass2"]
)
def test_typed_moves_are_forgiven(typed):
    assert len(factory(play(reco("glass2 glass paper", OTHER), typed), "glass")["cards"]) == 2


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play glass paper", "Play cards of one material only"),
        ("play glass glass", "Your hand lacks glass"),
        ("play metal2", "Your hand lacks double metal"),
        ("dump glass", "You dump only when you hold more than 5 cards"),
        ("play wood", '"wood" is no card'),
        ("play", '"play" is no move'),
        ("", '"" is no move'),
        ("play" + " glass" * 70, "You do not hold that many cards"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert refused(reco("glass2 glass paper", OTHER), move).startswith(reason)


def test_a_choice_previews_the_whole_move():
    game = about_to_dump().at(4)
    choice = next(choice for choice in game.view(0).choices() if choice["move"] == "play glass")
    assert (choice["value"], choice["reward"], choice["dumps"], choice["loses_bonus"]) == (4, 0, 2, True)
    assert choice["takes"] == factory(game, "glass")["depot"]
