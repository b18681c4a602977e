import random
import zlib
from collections import Counter
from types import SimpleNamespace

import pytest

import kortbord
from kortbord import bots
from kortbord.arena import new_match, play_match
from kortbord.bots import builtin
from kortbord.bots.entries import think
from kortbord.bots.mind import new_mind
from kortbord.core.kernel import native
from tests.bots.playing import SHORT, finished, positions, quick_bot
from tests.games.tables import garbage, play, random_options, reco

GAMES = list(kortbord.GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_every_level_plays_legally_at_any_table(name):
    info, source = kortbord.GAMES[name], random.Random(1)
    for seed in range(30):
        options = random_options(info, source)
        if "turn_limit" in options:
            options["turn_limit"] = min(options["turn_limit"], 15)
        levels = source.choices(list(bots.LEVELS), k=source.choice(info.players))
        game = kortbord.new_game(name, len(levels), seed=seed, **options)
        assert sum(1 for _ in positions(game, levels)) == len(game.moves)
        assert game.winners


@pytest.mark.parametrize(("name", "signature"), [("reco", 2536922848), ("garbage", 718234878)])
def test_signature(name, signature):
    """Any change to how a bot plays changes this. Quote a match in the commit that updates it."""
    games = [finished(name, list(bots.LEVELS), seed) for seed in range(3)]
    assert zlib.crc32(repr([list(game.moves) for game in games]).encode()) == signature


@pytest.mark.parametrize("name", GAMES)
def test_each_level_beats_the_one_below(name):
    for stronger, weaker in [("easy", "random"), ("normal", "easy")]:
        result = play_match(new_match(name, [stronger, weaker], 1000, seed=1, **SHORT[name]), jobs=1)
        assert result.seats[0].win_interval[0] > 0.5


def test_expert_beats_normal():
    result = play_match(new_match("reco", ["expert@200", "normal"], 30, seed=1), jobs=1)
    assert result.seats[0].win_interval[0] > 0.5


def test_the_network_alone_beats_normal():
    """It fails if the facts or the heuristic have changed much since `python -m benchmarks.learn` was run."""
    result = play_match(new_match("garbage", ["expert@1", "normal", "normal", "normal"], 240, seed=2), jobs=1)
    assert result.seats[0].win_interval[0] > 0.25


def test_random_is_uniform_over_the_legal_actions():
    game = reco("glass glass paper", "metal metal metal")
    bot = kortbord.bot("random", seed=1)
    counts = Counter(bot.choose(game.view(0)) for _ in range(900))
    assert counts.keys() == set(game.legal_moves())
    assert all(250 < count < 350 for count in counts.values())


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_rollouts_fix_the_expert_however_its_search_is_cut(name):
    game = kortbord.new_game(name, 3, seed=2, **SHORT[name])
    for view, _ in zip(positions(game, ["normal"] * 3), range(20), strict=False):
        whole, in_pieces = (kortbord.bot("expert", seed=5, rollouts=200, seconds=limit) for limit in (None, 3600))
        assert whole.choose(view) == in_pieces.choose(view)


def searched(view, seconds=None, rollouts=None):
    policy = view.info.module("policy")
    mind = new_mind(policy, "expert", 1, rollouts)
    native(think, policy)(view.state, mind)
    builtin.search(policy, view.state, mind, seconds)
    return mind.search.results.rollouts


def test_the_expert_stops_when_its_time_is_up(monkeypatch):
    ticks = iter(range(100))
    monkeypatch.setattr(builtin, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    assert 0 < searched(reco("glass metal paper", "metal metal metal").view(0), seconds=0.25) < 30


def test_the_expert_does_not_search_the_obvious():
    assert searched(kortbord.new_game("garbage", 4, seed=1).view(3)) == 0  # the cut
    game = play(garbage("2s 3h 4d 5c 6s 8h 9d 10c Js Qh 7c", "7h 7s Kd Kh Ks"), "discard 7c")
    assert searched(game.view(1)) == 0
    assert quick_bot("expert").choose(game.view(1)) == "take"


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("clever", {}, "random, easy, normal, expert"),
        (None, {}, "There is no bot"),
        ("normal", {"rollouts": 5}, "Only expert"),
        ("expert", {"rollouts": 0}, "whole number from 1"),
        ("expert", {"rollouts": 2**70}, "whole number from 1"),
        ("expert", {"seconds": float("nan")}, "above 0"),
        ("expert", {"seconds": "1"}, "above 0"),
        ("easy", {"seed": "x"}, "A seed is a whole number"),
    ],
)
def test_bad_settings_are_refused(name, settings, message):
    with pytest.raises(kortbord.BadSetup, match=message):
        kortbord.bot(name, **settings)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_moves_only_on_its_turn(level):
    game, over = kortbord.new_game("reco", 2, seed=1), finished("reco", ["random"] * 2)
    for view in (game.view(1), game.view(None), over.view(0), over.view(None)):
        with pytest.raises(kortbord.IllegalMove, match="not your turn"):
            quick_bot(level).choose(view)


@pytest.mark.parametrize("name", GAMES)
def test_prepare_reports_its_progress_and_covers_everything(name):
    info, shares = kortbord.GAMES[name], []
    bots.prepare(info, shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert bots.is_prepared(info)
    compiled = native.cache_info().misses
    finished(name, list(bots.LEVELS))
    play_match(new_match(name, ["normal", "random"], 2, **SHORT[name]))
    assert native.cache_info().misses == compiled
