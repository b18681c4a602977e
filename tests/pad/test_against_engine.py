"""The pad takes every game that the engine can play, and scores it as the engine did."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

import kortbord
from kortbord.games.garbage.contracts import STANDARD
from kortbord.pad import Doubt, new_pad, sheet_of
from tests.pad.pads import write

SEEDS = st.integers(0, 2**32)
POINTS = st.sampled_from([0, 1, 10, 15, 25, 100])
GARBAGE_RULES = st.fixed_dictionaries(
    {"contracts": st.lists(st.sampled_from(STANDARD), min_size=1, max_size=3), "turn_limit": st.sampled_from([2, 15])},
    optional={
        "buys": st.integers(0, 3),
        "decks": st.integers(2, 3),
        "face_values": st.booleans(),
        "court_points": POINTS,
        "ace_points": POINTS,
        "joker_points": POINTS,
        "cut_bonus": POINTS,
        "cut_slip": st.integers(0, 2),
        "joker_swap": st.sampled_from(["none", "all"]),
        "lay_off": st.sampled_from(["any", "others", "later"]),
    },
)


def played(name, players, seed, options, level="normal"):
    game, bot = kortbord.new_game(name, players, seed=seed, **options), kortbord.bot(level, seed=seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def garbage_pad(game, dice):
    """Each hand goes in as its cards, their ranks or its total. Only a round that nobody ended may be doubted."""
    pad = new_pad("garbage", game.players, game.options)
    for event in game.view(None).history:
        sheet = sheet_of(pad)
        if event["type"] == "round":
            assert sheet.show()["rounds"][sheet.round - 1]["dealer"] == event["dealer"]
        elif event["type"] == "cut":
            assert sheet.show()["cut"]["cards"] == event["needed"]
            pad = write(pad, {f"{sheet.round}.cut": event["grabbed"] == event["needed"]})
        elif event["type"] == "round_end":
            entries = {}
            for seat, (cards, points) in enumerate(zip(event["hands"], event["points"], strict=True)):
                ranks = [card if card == "joker" else card[:-1] for card in cards]
                ways = [{"cards": cards}, {"cards": ranks}, {"total": points}]
                entries[f"{event['round']}.{seat}"] = dice.choice(ways) if cards else ways[0]
            try:
                pad = write(pad, entries)
            except Doubt as doubt:
                assert (event["out"], str(doubt)[:15]) == (None, "Nobody went out")  # noqa: PT017
                pad = write(pad, entries, insist=True)
            assert sheet_of(pad).scores == list(event["totals"])
    return pad


@settings(max_examples=60)
@given(st.integers(2, 8), SEEDS, GARBAGE_RULES)
def test_garbage_under_any_house_rules(players, seed, options):
    game = played("garbage", players, seed, options)
    sheet = sheet_of(garbage_pad(game, random.Random(seed)))
    assert (sheet.scores, sheet.winners) == (list(game.scores), list(game.winners))


def test_a_standard_game_of_garbage():
    game = played("garbage", 4, 1, {})
    sheet = sheet_of(garbage_pad(game, random.Random(1)))
    assert (sheet.scores, sheet.winners) == (list(game.scores), list(game.winners))


@settings(max_examples=100)
@given(st.integers(2, 5), SEEDS, st.sampled_from(["cards", "value"]), st.integers(19, 22), st.booleans())
def test_reco(players, seed, refill, singles, careful):
    game = played("reco", players, seed, {"refill": refill, "singles": singles}, "normal" if careful else "random")
    seats = game.view(None).public()["players"]
    entries = {str(seat): {"rewards": own["rewards"], "dumped": own["dumped"]} for seat, own in enumerate(seats)}
    sheet = sheet_of(write(new_pad("reco", game.players, game.options), entries))
    assert (sheet.scores, sheet.winners) == (list(game.scores), list(game.winners))
