"""The score pad, the referee and the history, as a table of people with phones uses them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, HOSTNAME, SMALL_PHONE
from tests.server.harness import Server

NAMES = ["Åse", "Bo", "Kari", "Ola"]
ROUNDS = [
    (0, 15, 20, 85),
    (30, 0, 70, 5),
    (10, 95, 0, 25),
    (65, 10, 15, 0),
    (0, 80, 10, 100),
    (5, 0, 75, 90),
    (60, 20, 0, 15),
    (85, 70, 5, 0),
    (0, 10, 95, 20),
    (75, 0, 80, 65),
    (90, 55, 0, 70),
]
KEYS = {"5": "2 to 10", "K": "Jack, queen or king", "A": "Ace", "*": "Joker"}
TARGETS = "a, button, input, select, summary"


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def post(page, path, body):
    script = "([path, body]) => fetch(path, {method: 'POST', body: JSON.stringify(body)}).then((reply) => reply.json())"
    return page.evaluate(script, [path, body])


def open_pad(page, rounds=(), names=NAMES, game="garbage", **options):
    pad = post(page, "/api/pads", {"game": game, "names": names, "options": options})["id"]
    changes = [
        {"place": f"{number}.{seat}", "now": {"total": total}}
        for number, totals in enumerate(rounds, 1)
        for seat, total in enumerate(totals)
    ]
    assert "reason" not in post(page, f"/api/pads/{pad}/entries", {"changes": changes})
    page.goto(f"/pad/{pad}")
    return f"/pad/{pad}"


def tap_round(page, hands):
    """Enter a round by touch alone, and count the taps. A hand is 0, a total, or a string of `KEYS`."""
    dialog = page.locator("dialog")
    taps = [page.locator("#stage .go")]
    for seat, hand in enumerate(hands):
        if hand == 0:
            taps.append(button(dialog, "Went out"))
        elif isinstance(hand, int):
            taps += [button(dialog, digit) for digit in str(hand)]
        else:
            taps += [dialog.get_by_role("button", name=KEYS[key]) for key in hand]
        if hand != 0 or seat == len(hands) - 1:
            taps.append(dialog.locator("[data-key=submit]"))
    for target in taps:
        target.tap()
    expect(dialog).to_have_count(0)
    return len(taps)


def type_round(page, hands):
    page.locator("#stage .go").press("Enter")
    for hand in hands:
        page.keyboard.type(f"{hand}\n")


def expect_totals(page, totals):
    expect(page.locator(".ledger tfoot td")).to_have_text([str(total).replace("-", "−") for total in totals])


def test_a_whole_sheet_with_a_correction_and_a_restart(visit, tmp_path):
    with Server(tmp_path, hostname=HOSTNAME) as server:
        page = visit("/pad", server=server, allow=["WebSocket", "ERR_CONNECTION"])
        for seat, name in enumerate(NAMES, 1):
            page.get_by_role("textbox", name=f"Player {seat}").fill(name)
        button(page, "Start keeping score").tap()
        expect(page.locator("#stage")).to_contain_text(re.compile("Round 1 of 11 Two sets of 3.*Ola.*41 cards"))
        other = visit(page.url, server=server, allow=["WebSocket", "ERR_CONNECTION"])

        page.get_by_label("cut exactly").tap()
        expect_totals(other, [0, 0, 0, -50])
        assert tap_round(page, ROUNDS[0]) <= 15
        assert tap_round(page, ["KKK", 0, 70, "5"]) <= 15
        for number, hands in enumerate(ROUNDS[2:], 3):
            if number == 7:
                server.kill()
                expect(other.locator("#offline")).to_be_visible()
                server.start(ready=False)
                page.reload()
            expect(page.locator(".facts .name")).to_have_text(NAMES[(number - 2) % 4])
            type_round(page, hands)
            expect(page.locator("dialog")).to_have_count(0)
        expect_totals(other, [420, 355, 370, 425])
        expect(other.locator("#stage h2")).to_have_text(re.compile("Bo.? wins"))

        other.get_by_role("button", name="Kari, round 2,").tap()
        for name in ("2", "0", "Save"):
            button(other.locator("dialog"), name).tap()
        expect_totals(page, [420, 355, 320, 425])
        expect(page.locator("#stage h2")).to_have_text(re.compile("Kari.? wins"))
        expect(page.locator(".chart > svg polyline")).to_have_count(4)
        page.get_by_role("link", name="History").tap()
        expect(page.locator(".result .won")).to_have_text(re.compile(r"Kari\s+320"))


def test_a_match_goes_on_from_the_pad_at_a_table(visit):
    page = visit("/pad")
    other = visit(open_pad(page, [hands[:3] for hands in ROUNDS[:3]] * 2, NAMES[:3]))
    expect(page.locator(".facts .name")).to_have_text("Kari")
    button(page, "Continue online").tap()
    button(page, "Open the table").tap()
    other.get_by_role("link", name="Go to the table").tap()
    page.wait_for_url("**/t/*")
    other.wait_for_url(page.url)

    states = []
    other.on("websocket", lambda socket: socket.on("framereceived", lambda frame: states.append(json.loads(frame))))
    button(page, "That's me").first.tap()
    button(page, "Plays here").first.tap()
    other.reload()
    button(other, "That's me").last.tap()
    expect(other.locator("body")).to_contain_text(re.compile("a run of 7", re.IGNORECASE))
    view = next(state["view"] for state in states if state.get("view"))
    assert (view["round"], view["scores"], view["dealer"], view["turn"]) == (7, [80, 220, 180], 2, 2)
    assert [seat["name"] for seat in next(state["seats"] for state in states if "seats" in state)] == NAMES[:3]


def test_what_was_typed_outlives_a_refusal_and_a_reload(visit):
    page = visit("/pad", DESKTOP, allow=["400", "422"])
    open_pad(page)
    type_round(page, ["7h 7h", 0, 35, "K 7h"])
    expect(page.get_by_role("alert")).to_have_text("The decks have only 2 of 7♥")
    page.reload()
    expect_totals(page, [0, 0, 0, 0])
    button(page, "Continue").click()
    expect(page.locator(".seats b")).to_have_text(["7h 7h", "0", "35", "K 7h"])
    page.get_by_role("button", name="Ola:").click()
    page.keyboard.type("K 7s 2 3 4\n")
    expect(page.get_by_role("alert")).to_contain_text("Ola has 5 cards")
    button(page, "It is right, save it").click()
    expect_totals(page, [10, 0, 35, 30])
    expect(page.locator("#reminder")).to_be_empty()


def test_two_phones_lose_nothing_silently(visit):
    page = visit("/pad", allow=["409"])
    other = visit(open_pad(page))
    type_round(page, [35, 10])
    type_round(other, [40, "", 0, 20])
    expect(page.locator(".seats b")).to_have_text(["35", "10", "Out", "20"])
    button(page, "Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("Åse: they entered 40; you entered 35")
    button(page, "Keep theirs").tap()
    button(page, "Save").tap()
    expect_totals(other, [40, 10, 0, 20])

    # Now the other's correction arrives between choosing a hand and typing in it.
    for phone in (page, other):
        phone.get_by_role("button", name="Bo, round 1,").tap()
    other.keyboard.type("15\n")
    expect_totals(page, [40, 15, 0, 20])
    page.keyboard.type("25\n")
    button(page, "Use mine").tap()
    expect_totals(other, [40, 25, 0, 20])


def test_reco(visit):
    page = visit("/pad", allow=["400"])
    open_pad(page, names=NAMES[:3], game="reco")
    expect(page.locator("#stage .reward")).to_have_text(["0", "1", "2", "3", "−2", "4", "5"])
    button(page, "Score the game").tap()
    first = ["Glass 0", "Glass 1", "Glass 2", "Glass 3", "Paper 0", "Dumped cards: one more", "Next"]
    second = ["Glass 3, which Åse has", "Glass −2", "Glass 4", "Glass 5", "Next", "Save"]
    for name in first + second:
        button(page, name).tap()
    expect(page.get_by_role("alert")).to_contain_text("only 1 of reward 3, but it is entered for Åse, Bo")
    page.get_by_role("button", name="Åse:").tap()
    button(page, "Glass 3, which Bo has").tap()
    button(page, "Save").tap()
    expect(page.locator(".tallies tfoot td")).to_have_text(["2", "11", "1"])
    expect(page.locator(".tallies > div").first).to_contain_text("One alone does not count")


def test_the_referee_judges_by_the_pads_house_rules(visit):
    page = visit("/pad", allow=["400"])
    open_pad(page, [(0, 5, 10, 15)], contracts=["run7", "run4"], joker_limit="half")
    for title, words in [("Print a score sheet", "Kari"), ("Print a rules card", "run of 7")]:
        address = page.get_by_role("link", name=title).get_attribute("href")
        assert words in page.evaluate("(address) => fetch(address).then((reply) => reply.text())", address)
    page.get_by_role("link", name="Referee").tap()
    ruling = page.locator("#ruling")
    for name in ("hearts", "5 of hearts", "joker", "joker", "joker"):
        button(page.locator("#keys"), name).tap()
    expect(page.locator("#layout .card")).to_have_count(4)
    expect(ruling).to_have_text("1 card is missing.")
    button(page, "One meld").tap()
    expect(ruling).to_contain_text("too many jokers")
    button(page, "A whole hand").tap()
    button(page, "Take back the last card").tap()
    button(page, "8 of hearts").tap()
    expect(ruling).to_have_text("The hand meets the contract.")
    expect(page.locator("#layout small")).to_have_text(["6♥", "7♥"])
    page.locator("#cards").fill("7h 7h 7h")
    expect(ruling).to_have_text("The decks have only 2 of 7♥")
    expect(page.locator("#cards")).to_have_value("7h 7h 7h")


def test_export_and_delete(visit):
    page = visit("/pad")
    open_pad(page, [(0, 5)], ["=1+1", "Åse; Bø"], contracts=["run7"])
    page.goto("/history")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").tap()
    assert '\t"Åse; Bø"\t' in Path(download.value.path()).read_text("utf-16")
    button(page, "Delete this game of Garbage").tap()
    button(page, "Delete").tap()
    expect(page.get_by_role("heading", name="No finished games yet")).to_be_visible()


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-GB"), ("dark", "nb-NO")])
def test_every_page_is_accessible_and_fits_a_small_phone(visit, accessible, theme, locale):
    page = visit("/pad", SMALL_PHONE, color_scheme=theme, locale=locale)

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        too_small = """(targets) => targets.filter((target) => {
            const { width, height } = target.getBoundingClientRect();
            return target.checkVisibility() && Math.min(width, height) < 43.5;
        }).map((target) => target.outerHTML)"""
        assert not page.locator(TARGETS).evaluate_all(too_small)

    names = [f"{name} {'W' * 40}" for name in "ABCDEFGH"]
    round_of_eight = [(0, 5, 10, 15, 20, 60, 70, 80)]
    open_pad(page, round_of_eight, names, contracts=["run7"])
    check(".trophy")
    open_pad(page, round_of_eight, names, face_values=True)
    check(".chart")
    page.locator(".ledger button").nth(1).tap()
    page.locator("#hand").fill("7h 7s K")
    check("dialog")
    open_pad(page, names=names[:5], game="reco")
    page.locator("#stage .go").tap()
    page.locator(".reward-keys button").first.tap()
    page.locator("[data-key=submit]").tap()
    check("dialog")
    page.locator("[data-key=save]").tap()
    check(".tallies")
    page.goto("/referee")
    page.locator("#cards").fill("7h 7s joker 2c Kd")
    check("#layout .card")
    for path, ready in [("/pad", ".house-rules"), ("/history", ".result")]:
        page.goto(path)
        check(ready)
