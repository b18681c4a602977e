import re

import pytest

from kortbord.core.errors import BadSetup
from kortbord.pad import Change, Clash, Doubt, Impossible, edit, new_pad, rename, sheet_of
from tests.pad.pads import OUT, hands, pad_for, write

GLASS = [0, 1, 2, 3, -2, 4, 5]


def refused(error, reason):
    return pytest.raises(error, match=re.escape(reason))


@pytest.mark.parametrize(
    ("entries", "options", "reason"),
    [
        (hands(1, "7h 7h 7h"), {}, "Åse, round 1: The decks have only 2 of 7♥"),
        (hands(1, "7h 7h", "7♥ K"), {}, "The decks have only 2 of 7♥"),
        (hands(1, "7h 7h 7h 7h"), {"decks": 3}, "only 3 of 7♥"),
        (hands(1, "* * *", "joker joker"), {}, "only 4 of joker"),
        (hands(1, "A A A A", "Ah As A A A"), {}, "only 8 of A"),
        (hands(1, "2 " * 6 + "3 " * 5), {}, "That is 11 cards, and a hand ends with at most 10."),
        (hands(1, "7x"), {}, '"7x" is no card'),
        (hands(1, "2-10"), {"face_values": True}, '"2-10" is no card'),
        (hands(1, 37), {}, "No hand counts 37. The nearest are 35 and 40."),
        (hands(1, -5), {}, "No hand counts -5. The nearest are 0 and 5."),
        (hands(1, 1), {"face_values": True}, "The nearest are 0 and 2."),
        (hands(1, 175), {}, "The most is 170."),
        (hands(1, 205), {"buys": 1}, "The most is 200."),
        (hands(1, 170, 135), {}, "cannot make these hands at the same time: Åse 170, Bo 135."),
        (hands(1, 170, "joker"), {}, "cannot make these hands at the same time"),
        (hands(1, 0, 0), {}, "Åse and Bo cannot both have gone out."),
        (hands(2, 10), {}, "Round 1 needs every hand, since round 2 has an entry."),
        ({"2.cut": True}, {}, "Round 1 needs every hand"),
        ({"1.cut": True}, {"cut_bonus": 0}, 'no place called "1.cut"'),
        ({"1.cut": 1}, {}, "cannot be read"),
        (hands(12, 10), {}, 'no place called "12.0"'),
        ({"1.0": {"total": 5, "cards": ["A"]}}, {}, "Give the cards or their total."),
        ({"1.0": {"total": 10**30}}, {}, "cannot be read"),
    ],
)
def test_garbage_names_what_cannot_have_happened(entries, options, reason):
    with refused(Impossible, reason):
        write(pad_for("garbage", **options), entries, insist=True)


@pytest.mark.parametrize(
    ("typed", "options", "scores"),
    [
        ((170, 110, 0, 100), {}, [170, 110, 0, 100]),
        (("7h, 7H k", "♥10 *", 0, "a"), {}, [20, 25, 0, 15]),
        ((37, "7 9 J-K", 0, 2), {"face_values": True}, [37, 26, 0, 2]),
        (("7h 7h 7h", 200, 0, 5), {"decks": 3, "joker_points": 25}, [15, 200, 0, 5]),
    ],
)
def test_garbage_follows_the_house_rules(typed, options, scores):
    assert sheet_of(write(pad_for("garbage", **options), hands(1, *typed))).scores == scores


def test_two_players_cannot_buy():
    with refused(Impossible, "The most is 170."):
        write(pad_for("garbage", 2, buys=3), hands(1, 175))


def test_a_hand_of_worthless_cards_has_not_gone_out():
    pad = write(pad_for("garbage", 2, joker_points=0), {"1.0": {"total": 0}, "1.1": OUT})
    assert sheet_of(pad).round == 2


@pytest.mark.parametrize(
    ("contract", "typed", "reason"),
    [
        ("set3+set3", (0, "2 3 4 5 6"), "Bo has 5 cards, but a hand in this round has 10 cards, or at most 4"),
        ("run11", (0, 45), "Bo has 45 points, but in this round all who did not go out have 10 cards."),
        ("set3+set3", (5, 10), "Nobody went out."),
    ],
)
def test_a_misdeal_is_taken_only_when_the_writer_insists(contract, typed, reason):
    pad = pad_for("garbage", 2, contracts=[contract])
    with refused(Doubt, reason):
        write(pad, hands(1, *typed))
    assert sheet_of(write(pad, hands(1, *typed), insist=True)).finished


def test_a_correction_reaches_every_later_total_and_the_winner():
    pad = pad_for("garbage", 3, contracts=["set3+set3", "run3+run3"])
    pad = write(pad, hands(1, 0, 20, 60) | hands(2, 20, 0, 5))
    assert sheet_of(pad).winners == [0, 1]
    sheet = sheet_of(write(pad, hands(1, 10, None, 0) | {"1.cut": True}))
    assert [row["totals"] for row in sheet.show()["rounds"]] == [[10, 20, -50], [30, 20, -45]]
    assert sheet.winners == [2]


def test_only_the_latest_round_can_be_cleared():
    pad = write(pad_for("garbage", 2), hands(1, 0, 20) | hands(2, 20, 0) | {"3.cut": True})
    with refused(Impossible, "Round 1 needs every hand"):
        write(pad, {"1.0": None})
    sheet = sheet_of(write(pad, {"2.0": None, "2.1": None}))
    assert (sheet.round, sheet.scores) == (2, [0, 20])


def test_a_match_goes_on_only_between_rounds():
    pad = write(pad_for("garbage", 2, contracts=["run7", "run7"]), hands(1, 0, 20) | {"1.cut": True})
    assert sheet_of(pad).start() == {"round": 2, "totals": [0, -30]}
    for entries, reason in [({"2.cut": True}, "has begun"), (hands(2, 5), "has begun"), (hands(2, 5, 0), "is over")]:
        with refused(Impossible, reason):
            sheet_of(write(pad, entries)).start()


def held(*holdings):
    return {str(seat): {"rewards": rewards} for seat, rewards in enumerate(holdings)}


@pytest.mark.parametrize(
    ("players", "entries", "reason"),
    [
        (4, held({"glass": [3]}, {"glass": [3]}), "glass has only 1 of reward 3, but it is entered for Åse, Bo."),
        (4, held({"glass": [3, 3]}), "entered for Åse, Åse."),
        (5, held({"glass": [3, 3]}, {"glass": [3]}), "only 2 of reward 3"),
        (4, held({"glass": [6]}), "No reward is worth 6."),
        (4, held({"wood": [0]}), 'There is no factory "wood".'),
        (4, held({"glass": [5]}, {"paper": [5]}), "glass and paper cannot both be empty"),
        (2, held({"glass": GLASS}, {"paper": [0, 2]}), "someone has reward 1 for paper"),
        (2, {"0": {"dumped": 50}, "1": {"dumped": 46}}, "That is 96 dumped cards, and at most 95 can be."),
        (2, {"0": {"dumped": -1}}, "cannot be read"),
    ],
)
def test_reco_names_what_cannot_have_happened(players, entries, reason):
    with refused(Impossible, reason):
        write(pad_for("reco", players), entries, insist=True)


def test_reco_shows_how_each_score_adds_up():
    entries = {
        "0": {"rewards": {"glass": [0, 1, 2, 3, 4, 5], "paper": [1]}, "dumped": 3},
        "1": {"rewards": {"glass": [-2], "paper": [0, 2]}},
    }
    sheet = sheet_of(write(pad_for("reco", 2), entries))
    assert sheet.show()["tallies"] == [
        {"points": {"plastic": 0, "glass": 15, "metal": 0, "paper": 0}, "dumped": 3, "bonus": 0},
        {"points": {"plastic": 0, "glass": 0, "metal": 0, "paper": 2}, "dumped": 0, "bonus": 1},
    ]
    assert (sheet.scores, sheet.winners) == ([12, 3], [0])


def test_reco_doubts_an_end_without_an_empty_factory():
    with refused(Doubt, "No factory's last reward is taken."):
        write(pad_for("reco", 2), held({"glass": [0]}, {}))


def test_writers_clash_only_when_they_disagree_about_one_place():
    pad = edit(pad_for("garbage"), [Change("1.0", {"typed": "35"})])
    assert edit(pad, [Change("1.0", {"total": 35})]) == pad
    assert sheet_of(edit(pad, [Change("1.1", {"total": 10})])).scores == [35, 10, 0, 0]
    with refused(Clash, "Åse, round 1: someone else has just entered 35 points."):
        edit(pad, [Change("1.1", {"total": 10}), Change("1.0", {"total": 40})])
    with refused(Clash, "someone else has just entered nothing."):
        edit(pad, [Change("1.1", {"total": 10}, was={"total": 5})])


def test_two_renamings_merge_unless_they_are_of_one_player():
    was = ["Åse", "Bo"]
    pad = rename(pad_for("reco", 2), was, ["Aase", "Bo"])
    assert rename(pad, was, ["Åse", "Bob"]).names == ("Aase", "Bob")
    with refused(Clash, 'renamed "Åse" to "Aase"'):
        rename(pad, was, ["Åsa", "Bo"])


@pytest.mark.parametrize(
    ("game", "names", "reason"),
    [("reco", "abcdef", "2 to 5 players"), ("garbage", ["Bo", "bo"], "Two players"), ("chess", "ab", "no game")],
)
def test_a_pad_needs_a_game_and_players_for_it(game, names, reason):
    with refused(BadSetup, reason):
        new_pad(game, names, {})
