import dataclasses

import numpy as np
import pytest

import kortbord
from kortbord.arena import BotFault, new_match, play_match
from kortbord.arena.batches import play_batch, play_compiled, play_in_python
from kortbord.arena.statistics import Tally, _student, result_of
from tests.bots.playing import SHORT

OWN = "tests.arena.own_bots:"


def timeless(result):
    return dataclasses.replace(result, seconds=0)


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_the_compiled_loop_plays_the_same_games_as_the_checked_interface(name):
    match = new_match(name, ["random", "easy", "normal", "easy"], 100, seed=3, **SHORT[name])
    compiled, checked = np.zeros((2, 6, 4), np.int64)
    assert play_compiled(match, 8, compiled) == play_in_python(match, 8, checked)
    assert compiled.tolist() == checked.tolist()


def test_seats_rotate_over_the_same_deals():
    """So equal bots that use no dice come out exactly equal."""
    result = play_match(new_match("reco", ["normal"] * 3, 30, seed=1))
    assert len({(seat.win_share, seat.mean_score) for seat in result.seats}) == 1


def test_a_seed_gives_one_result_whatever_the_jobs():
    match = new_match("reco", ["easy", "random", "normal"], 1000, seed=7)
    assert timeless(play_match(match, jobs=1)) == timeless(play_match(match, jobs=3))
    assert play_match(match).games == 1000
    assert play_match(match).seats != play_match(match._replace(seed=8)).seats


def test_a_users_bot_is_made_afresh_with_a_seed_for_each_game():
    own, builtin = (
        play_match(new_match("reco", [bot, "normal"], 20, seed=2), jobs=2) for bot in (OWN + "Easy", "easy")
    )
    assert (own.actions, own.seats[1]) == (builtin.actions, builtin.seats[1])


def test_the_shared_generator_is_seeded_too():
    match = new_match("reco", [OWN + "Chatty", "normal"], 4, seed=2)
    assert play_batch(match, 0, 4).tally == play_batch(match, 0, 2).tally.plus(play_batch(match, 2, 2).tally)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Raising", r"raised ZeroDivisionError.*own_bots.py, line"),
        ("Cheating", "played .play glass2 .*Your hand lacks"),
        ("Silent", 'played "None"'),
    ],
)
def test_a_fault_names_the_bot_and_has_a_record_that_reproduces_it(bot, message):
    match = new_match("reco", ["normal", OWN + bot], 10, seed=1)
    with pytest.raises(BotFault, match=f"{OWN}{bot}, in seat 1 of game 1, {message}") as fault:
        play_batch(match, 0, 10)
    game = kortbord.from_json(fault.value.record)
    with pytest.raises((ZeroDivisionError, kortbord.IllegalMove)):
        game.play(match.entrants[1].new_bot(0).choose(game.view(game.turn)))


def test_a_bot_that_kills_its_process_is_named():
    with pytest.raises(kortbord.KortbordError, match=r"died.*Dying"):
        play_match(new_match("reco", [OWN + "Dying", "normal"], 4), jobs=1)


@pytest.mark.parametrize(
    ("seats", "games", "message"),
    [
        (["normal"], 1, "2 to 5 players"),
        (["normal", "clever"], 1, "There is no bot"),
        (["normal", "easy@5"], 1, "Only expert"),
        (["normal", "expert@0"], 1, "rollouts is a whole number"),
        (["normal", "nowhere:Bot"], 1, "cannot be loaded: ModuleNotFoundError"),
        (["normal", OWN + "Nobody"], 1, "cannot be loaded: AttributeError"),
        (["normal", "my/bot.py:Bot"], 1, "module:Class"),
        (["normal", "normal"], 0, "A match has 1 to"),
    ],
)
def test_a_bad_match_is_refused(seats, games, message):
    with pytest.raises(kortbord.BadSetup, match=message):
        new_match("reco", seats, games)


def test_the_intervals_cover_the_truth_95_times_in_100_though_a_deals_games_are_alike():
    source, match = np.random.default_rng(1), new_match("reco", ["normal"] * 2, 1)
    wins = scores = 0
    for _ in range(1000):
        table = (source.normal(0, 100, (40, 2)).repeat(2, axis=0) + source.normal(0, 30, (80, 2))).round()
        seat = result_of(match, Tally.of(table.astype(np.int64), 0, lowest_wins=False), 0).seats[0]
        wins += seat.win_interval[0] < 0.5 < seat.win_interval[1]
        scores += seat.score_interval[0] < 0 < seat.score_interval[1]
    assert 925 < wins < 980
    assert 925 < scores < 975


def test_a_tie_is_shared_and_one_deal_has_no_interval():
    tally = Tally.of(np.array([[5, 5], [1, 9]]), 0, lowest_wins=True)
    seats = result_of(new_match("garbage", ["easy"] * 2, 2), tally, 0).seats
    assert [(seat.win_share, seat.mean_score, seat.win_interval) for seat in seats] == [
        (0.75, 3, None),
        (0.25, 7, None),
    ]


@pytest.mark.parametrize(("freedom", "point"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (10**9, 1.96)])
def test_students_t(freedom, point):
    assert _student(freedom) == pytest.approx(point, rel=0.04 if freedom == 2 else 0.002)


def test_a_cluster_gives_the_same_result():
    from distributed import LocalCluster

    match = new_match("reco", ["easy", OWN + "Easy"], 20, seed=5)
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "processes": False}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # its health routes listen even so
    with LocalCluster(n_workers=1, threads_per_worker=1, scheduler_kwargs=scheduler, **settings) as cluster:
        address = cluster.scheduler_address
        assert timeless(play_match(match, cluster=address)) == result_of(match, play_batch(match, 0, 20).tally, 0)
        with pytest.raises(BotFault, match="Cheating"):
            play_match(new_match("reco", ["easy", OWN + "Cheating"], 2), cluster=address)
