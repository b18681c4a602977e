import json

from playwright.sync_api import expect

from kortbord import new_game
from tests.browser.page_checks import MARKUP, button, check_looks
from tests.browser.table_positions import garbage


def open_record(page, text):
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()})


def open_hands(page):
    cards = (
        "(hands) => hands.map((hand) => [...hand.querySelectorAll('.card')].map((card) => card.dataset.card).sort())"
    )
    return page.locator(".open-hands > li").evaluate_all(cards)


def thrown_away():
    """Seat 0 could go down in its only turn, but discards a joker, with which seat 1 goes out."""
    hands = ["7h 7s 7d 7c 7h 9h 9s 9d 9c 9s joker", "Kh Ks Kd Kc Kh Qh Qs Qd Qc Qs"]
    moves = ["discard joker", "take", "meld Kh Ks Kd Kc Kh / Qh Qs Qd Qc Qs joker"]
    record = json.loads(garbage("set3+set3", hands, moves=moves, contracts=["set3+set3"], turn_limit=1).to_json())
    return json.dumps(record | {"players": [MARKUP * 4, "Åse"]})


def test_the_game_shows_at_once_and_the_analysis_fills_in(visit, accessible):
    page, held = visit("/review"), []
    page.route("**/analysis/0", lambda route: held.append(route), times=1)
    with page.expect_request("**/analysis/0"):
        open_record(page, thrown_away())
    expect(page.locator("#result")).to_contain_text("Åse")
    button(page, "Next move").tap()
    expect(page.locator("#caption")).to_contain_text("Take the discard")
    expect(page.get_by_text("Analysing…")).to_be_visible()

    held[0].continue_()
    expect(page.get_by_text("Analysing…")).to_have_count(0)
    assert [len(line.get_attribute("points").split()) for line in page.locator(".chart > svg polyline").all()] == [4, 4]
    missed = page.get_by_role("region", name="Missed chances to go down").get_by_role("button")
    costly = page.get_by_role("region", name="Costliest moves").get_by_role("button")
    expect(missed).to_contain_text("Better: Go down")
    expect(costly).to_contain_text("Discard joker")
    costly.tap()
    expect(page.locator(".coach")).to_be_in_viewport()
    expect(page.locator("[data-played] .card")).to_have_attribute("data-card", "joker")
    check_looks(page, accessible)
    chart = page.locator(".chart > svg")
    chart.tap(position={"x": chart.bounding_box()["width"] - 15, "y": 50})
    expect(page.locator("#caption")).to_contain_text("The end")
    page.get_by_label("Whose moves").select_option(label="Åse")
    expect(missed).to_have_count(0)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    assert json.loads(download.value.path().read_bytes()) == json.loads(thrown_away())


def test_a_bad_record_is_named_and_a_good_one_is_stepped_through_by_keyboard(visit, accessible):
    game = new_game("reco", [MARKUP, "Åse", "Bo"], seed=1)
    while len(game.moves) < 65:
        game.play(game.legal_moves()[0])
    page = visit("/review", allow=["400"])
    open_record(page, json.dumps(json.loads(game.to_json()) | {"moves": [game.moves[0], "fly away"]}))
    expect(page.get_by_role("alert")).to_contain_text('game.json: Move 2, "fly away"')
    check_looks(page, accessible)

    open_record(page, game.to_json())
    expect(page.get_by_text("Only a finished game can be analysed.")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#caption")).to_contain_text("Move 2 of 65")
    page.get_by_role("slider").press("End")
    page.keyboard.press("ArrowLeft")
    page.wait_for_url("**#65")
    page.reload()
    expect(page.locator("#caption")).to_contain_text("Move 65 of 65")
    assert open_hands(page) == [sorted(game.at(64).view(seat).hand) for seat in range(3)]
    check_looks(page, accessible)
