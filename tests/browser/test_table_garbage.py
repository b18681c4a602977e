"""A turn of Garbage, tap by tap."""

import re

from playwright.sync_api import expect

from kortbord import new_game
from tests.browser.chromium import PHONE
from tests.browser.table_player import sit
from tests.browser.table_positions import NAMES, played, ready_to_go_down, with_buying

GO_DOWN = ["take", "meld Qh Qs Qd / 5c 6c joker 8c"]


def labels(locator):
    return locator.evaluate_all("(elements) => elements.map((element) => element.ariaLabel)")


def test_an_ordinary_turn_takes_three_taps(visit, server):
    me = sit(visit, server, ready_to_go_down(), people=(0, 1)).wait_for_turn()
    expect(me.page).to_have_title(re.compile("Your turn"))
    expect(me.page.locator(".recap li")).to_contain_text(
        [re.compile(f"{name}. drew, went down") for name in NAMES[1:3]]
    )
    expect(me.page.locator(".progress li")).to_have_text(["Set done", "Run 3 of 4"])

    me.tap(me.button("Stock"), plays=True)
    expect(me.page.locator(".held .fresh")).to_have_count(1)
    expect(me.button("Undo")).to_be_disabled()  # the card came by chance
    me.tap(me.held("2d"))
    me.tap(me.button("Discard 2 of diamonds"), plays=True)

    assert me.taps == 3
    expect(me.button("Discard pile: 2 of diamonds")).to_be_visible()
    expect(me.page).not_to_have_title(re.compile("Your turn"))


def test_going_down_takes_two_taps_and_can_be_undone_step_by_step(visit, server):
    me = sit(visit, server, ready_to_go_down()).wait_for_turn()
    before = sorted(me.hand)
    me.tap(me.button("Discard pile"), plays=True)

    me.taps = 0
    me.tap(me.button("Go down"))
    expect(me.page.get_by_role("region", name="Preview").locator(".wild .tag")).to_have_accessible_name("7 of clubs")
    me.tap(me.button("Confirm"), plays=True)
    assert me.taps == 2
    expect(me.page.locator(".meld")).to_have_count(6)

    me.tap(me.button("Add all 2 cards"))
    expect(me.page.locator(".held")).to_have_count(2)
    for _ in range(4):
        me.tap(me.button("Undo"), plays=True)
    expect(me.page.locator(".meld")).to_have_count(4)
    assert sorted(me.hand) == before


def test_my_own_cards_override_the_suggestion_and_a_refusal_keeps_them(visit, server):
    me = sit(visit, server, with_buying()).wait_for_turn()
    for name in ["Qh", "2d", "5c"]:
        me.tap(me.held(name))
    expect(me.page.locator(".prompt [data-wrong]")).to_be_visible()
    expect(me.page.locator(".held[aria-pressed=true]")).to_have_count(3)
    expect(me.action).to_be_disabled()
    me.resize(320, 640)
    assert not [fault for fault in me.layout_faults() if "too tall" in fault]
    me.resize(*PHONE)

    me.tap(me.button("Clear"))
    for name in ["joker", "6c", "Qh", "7c", "Qs", "4c", "5c"]:
        me.tap(me.held(name))
    me.tap(me.button("Confirm"), plays=True)
    assert "joker as Q" in labels(me.page.locator(".meld"))[0]
    assert "Qd" in me.hand


def test_only_legal_targets_light_up_and_careless_discards_are_questioned(visit, server):
    me = sit(visit, server, played(ready_to_go_down(), GO_DOWN)).wait_for_turn()
    assert sorted(held["name"] for held in me.look()["hand"] if held["fits"]) == ["9h", "Kd"]
    for name, lit in {"9h": ["2", "3"], "2d": [], "Kd": ["1"]}.items():
        me.tap(me.held(name))
        assert me.page.locator(".meld.lit").evaluate_all("(all) => all.map((meld) => meld.dataset.key)") == lit

    me.tap(me.button("Discard pile"))
    expect(me.page.get_by_role("dialog")).to_contain_text("fits on the table")
    me.tap(me.button("Cancel"))
    me.tap(me.page.locator(".meld.lit"), plays=True)
    assert "Kd" not in me.hand


def test_buying_and_a_joker_swap(visit, server):
    game = with_buying(["discard 3h", "draw", "pass", "meld Ks Kh Kc / 5h joker 7h 8h", "discard 6h"])
    me = sit(visit, server, game, people=(0, 2))
    third = me.table_mates[1]

    me.tap(me.button("I'll buy"))
    expect(me.button("I'll buy")).to_have_attribute("aria-pressed", "true")
    third.wait_for_turn().tap(third.button("Draw a card"), plays=True)
    expect(me.page.locator(".held .fresh")).to_have_count(2)
    expect(me.page.locator(".progress")).to_contain_text("1 buy left")
    third.wait_for_turn().discard("3d")

    me.wait_for_turn().tap(me.button("Draw a card"), plays=True)
    me.tap(me.button("Go down"))
    me.tap(me.button("Confirm"), plays=True)
    jokers = me.hand.count("joker")
    me.tap(me.held("6h"))
    me.tap(me.button("Swap 6 of hearts for the joker"), plays=True)
    assert me.hand.count("joker") == jokers + 1
    assert "joker" not in labels(me.page.locator(".meld"))[1]

    me.tap(me.held("joker"))
    me.tap(me.button("Discard pile"))
    expect(me.page.get_by_role("dialog")).to_contain_text("A joker")
    me.tap(me.button("Cancel"))
    me.tap(me.page.locator(".meld[data-key='2']"))
    expect(me.page.get_by_role("dialog").locator(".primary")).to_have_count(2)
    me.tap(me.button("At the low end"), plays=True)
    assert "joker as 4 of hearts" in labels(me.page.locator(".meld"))[1]


def test_an_offer_counts_down_and_silence_is_a_pass(visit, server):
    me = sit(visit, server, with_buying(["discard 3h", "draw", "pass", "discard 6h"]), people=(0, 2))
    third = me.table_mates[1]
    watch_the_timer = """() => {
      window.shown = new Set();
      const note = () => shown.add(document.querySelector("[role=timer]")?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    }"""
    me.page.evaluate(watch_the_timer)
    third.wait_for_turn().tap(third.button("Draw a card"), plays=True)
    expect(third.page.locator(".held")).to_have_count(11)
    assert len(me.page.evaluate("[...shown].filter(Boolean)")) > 1
    assert len(me.hand) == 10


def test_my_own_order_survives_a_reload(visit, server):
    me = sit(visit, server, ready_to_go_down()).wait_for_turn()
    first, *rest = grouped = me.hand
    cards = me.look()["hand"]
    me.drag(cards[0]["at"], cards[-1]["at"])
    assert me.hand == [*rest, first]
    me.page.locator(".held").last.press("Shift+Home")
    me.page.keyboard.press("Shift+ArrowRight")
    own = [rest[0], first, *rest[1:]]
    assert me.hand == own

    me.page.reload()
    assert me.wait_for_turn().hand == own
    me.tap(me.button("Group my cards"))
    assert me.hand == grouped


def test_a_card_can_be_dropped_on_its_target(visit, server):
    me = sit(visit, server, played(ready_to_go_down(), GO_DOWN)).wait_for_turn()
    me.drag(me.middle(me.held("Kd")), me.middle(me.page.locator(".meld").first))
    expect(me.page.locator(".meld").first).to_have_accessible_name(re.compile("king of diamonds"))


def test_the_cut_is_a_gesture_and_a_count_out(visit, server):
    game = new_game("garbage", NAMES[:2], start={"round": 2, "totals": [0, 0]}, cut_slip=0)
    me = sit(visit, server, game).wait_for_turn()
    expect(me.action).to_be_disabled()
    box = me.page.locator(".deck").bounding_box()
    x = box["x"] + box["width"] / 2
    me.drag([x, box["y"] + box["height"] / 2], [x, box["y"] + box["height"] * 21 / 108])
    assert me.page.locator(".deck").inner_text() == ""
    me.tap(me.button("Cut here"), plays=True)
    expect(me.page.locator(".count-out")).to_contain_text("21Exactly! 50 points off")


def test_a_double_tap_plays_once_though_the_button_has_changed(visit, server):
    me = sit(visit, server, played(ready_to_go_down(), ["take"])).wait_for_turn()
    me.tap(me.button("Go down"))
    two_taps = """async (button) => {
      const tap = () => new MouseEvent("click", { bubbles: true, detail: 1 });
      const [first, second] = [tap(), tap()];
      button.dispatchEvent(first);
      const label = { subtree: true, characterData: true };
      await new Promise((changed) => new MutationObserver(changed).observe(button, label));
      button.dispatchEvent(second);
    }"""
    me.action.evaluate(two_taps)
    me.tap(me.button("Undo"), plays=True)
    expect(me.page.locator(".meld")).to_have_count(4)


def test_a_hint_names_the_move_and_the_others_see_that_hints_are_on(visit, server):
    me = sit(visit, server, ready_to_go_down()).wait_for_turn()
    tv = visit(me.page.url)
    me.tap(me.button("Menu"))
    me.tap(me.page.get_by_role("switch", name="Hints"))
    me.tap(me.button("Close").last)
    me.tap(me.button("Hint"))
    expect(me.page.locator(".prompt b")).to_be_visible()
    expect(me.action).to_have_accessible_name("Take 8 of clubs")
    expect(tv.get_by_role("img", name="Hints are on")).to_be_visible()


def test_cards_fly_unless_motion_is_reduced(visit, server):
    for motion, flights in {"no-preference": 1, "reduce": 0}.items():
        me = sit(visit, server, ready_to_go_down(), reduced_motion=motion).wait_for_turn()
        me.page.evaluate(
            "window.flown = []; new MutationObserver((c) => flown.push(...c)).observe(document.body, {childList: true})"
        )
        me.tap(me.button("Discard pile"), plays=True)
        assert me.page.evaluate("flown.filter((change) => change.addedNodes[0]?.matches('.flier')).length") == flights


def test_between_rounds_everyone_sees_the_hands_and_the_table_waits_until_all_are_ready(visit, server):
    game = played(ready_to_go_down(turn_limit=2), [*GO_DOWN, "discard 2d", "take", "discard 2d", "take"])
    me = sit(visit, server, game, people=(2, 0), reduced_motion="no-preference").wait_for_turn()
    other = me.table_mates[1]
    me.discard("2d")
    for player in (me, other):
        expect(player.page.locator(".results .card")).to_have_count(9)
        expect(player.page.locator(".results footer")).to_contain_text("Next round: Two runs of 3")
    me.tap(me.button("Ready"))
    expect(me.action).to_contain_text("Waiting for")
    other.tap(other.button("Ready"))
    expect(me.page.get_by_role("heading", level=1)).to_contain_text("Round 2 of 11")
