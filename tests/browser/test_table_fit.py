"""What the table promises about taps, sizes, weight and accessibility."""

import pytest
from playwright.sync_api import expect

from kortbord import new_game
from tests.browser.chromium import PHONE, SIZES, SMALL_PHONE
from tests.browser.table_player import MOST_BYTES, reach_the_table, sit
from tests.browser.table_positions import NAMES, crowded, played, ready_to_go_down, reco_where, seventeen_cards


def overloaded_truck():
    game = reco_where(lambda choice: choice["dumps"] == 3, players=5)
    return played(game, [next(choice["move"] for choice in game.view(0).choices() if choice["dumps"] == 3)])


POSITIONS = {
    "24 sets": crowded,
    "24 runs": lambda: crowded("run3+run3+run3"),
    "21 sets and a full hand": lambda: crowded(me_down=False),
    "17 cards": seventeen_cards,
    "five trucks": lambda: reco_where(lambda choice: choice["dumps"], players=5),
    "an overloaded truck": overloaded_truck,
}


@pytest.mark.parametrize("game", ["garbage", "reco"])
def test_it_is_my_move_within_two_taps_and_300_kb_of_the_home_page(visit, server, game):
    me, loaded = reach_the_table(visit("/", locale="nb-NO"), game)  # Norwegian is heavier, with its catalogue
    assert me.taps <= 2
    assert all(url.startswith(server.url) for url in loaded)
    assert loaded[f"{server.url}/static/img/art.svg"] > 0
    assert sum(loaded.values()) <= MOST_BYTES


@pytest.mark.parametrize("position", POSITIONS)
def test_targets_are_44_px_and_hand_piles_and_action_stay_in_sight(visit, server, position):
    me = sit(visit, server, POSITIONS[position](), locale="nb-NO").wait_for_turn()
    widths = []
    for width, height in [*SIZES, (844, 390)]:
        me.resize(width, height)
        assert me.layout_faults() == [], (width, height)
        widths.append(me.page.locator(".held").first.bounding_box()["width"])
    assert min(widths[2:4]) > 1.4 * widths[1], "tablets and desktops get larger cards"


@pytest.mark.parametrize(
    ("position", "size"), [("24 sets", SMALL_PHONE), ("24 runs", PHONE), ("five trucks", SMALL_PHONE)]
)
def test_the_whole_board_fits_a_phone(visit, server, position, size):
    me = sit(visit, server, POSITIONS[position](), size).wait_for_turn()
    expect(me.page.locator(".meld, .factory")).to_have_count(24 if "24" in position else 4)
    assert me.page.locator(".board").evaluate("(board) => board.scrollHeight - board.clientHeight") <= 0


@pytest.mark.parametrize(("scheme", "locale"), [("light", "en-GB"), ("dark", "nb-NO")])
def test_axe_finds_nothing_serious_from_the_cut_to_the_final_score(visit, server, accessible, scheme, locale):
    def seated(game):
        return sit(visit, server, game, color_scheme=scheme, locale=locale).wait_for_turn()

    def check(player):
        accessible(player.page)
        assert player.layout_faults() == []

    check(seated(new_game("garbage", NAMES[:2], start={"round": 2, "totals": [0, 0]})))
    me = seated(played(ready_to_go_down(turn_limit=2, contracts=["set3+run4", "set3"]), ["take"]))
    me.tap(me.action)
    check(me)
    me.play_until("pause")
    check(me)
    me.play_until("over")
    check(me)
    me.tap(me.page.locator("[data-key=menu]"))
    check(me)

    me = seated(reco_where(lambda choice: choice["dumps"]))
    me.act()
    check(me)
    me.tap(me.page.locator("[data-key=scores]"))
    check(me)
