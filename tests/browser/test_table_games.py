"""Whole games, played as a family would play them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from kortbord import from_json
from tests.browser.chromium import DESKTOP, HOSTNAME
from tests.browser.table_player import Player, post
from tests.server.harness import Server

CONNECTION_ERRORS = ["WebSocket connection"]
MOST_STEPS = 20_000


@pytest.fixture
def own_server(chromium, tmp_path):
    with Server(tmp_path, hostname=HOSTNAME) as server:
        yield server


def two_phones_and_a_bot(visit, server, game, options):
    host = visit("/", server=server, allow=CONNECTION_ERRORS)
    setup = {"game": game, "seats": ["human", "human", "normal"], "options": options, "name": "Ingrid"}
    path = f"/t/{post(host, '/api/tables', setup)['id']}"
    host.goto(path)
    guest = visit(path, server=server, allow=CONNECTION_ERRORS)
    guest.get_by_label("Your name").fill("Åse")
    guest.get_by_role("button", name="Take a seat").tap()
    return Player(host), Player(guest)


def play(players, until=lambda: False):
    for _ in range(MOST_STEPS):
        for player in players:
            if until():
                return
            stage = player.act()
            while player.has_acted and not until():
                stage = player.act()
        if stage == "over" and players[0].look()["stage"] == "over":
            return
    raise AssertionError("The game did not end")


def interrupt(players, server):
    """Reload one page and kill the server, and see that everyone is back with the same cards."""
    host, guest = players
    play(players, until=lambda: (seen := guest.look())["mine"] and seen["hand"])
    host.wait_for_version(guest.look()["version"])
    hands = [sorted(player.hand) for player in players]
    guest.page.reload()
    guest.wait_for_turn()
    server.kill()
    for player in players:
        expect(player.page.get_by_text("No connection")).to_be_visible()
    server.start()
    for player in players:
        expect(player.page.get_by_text("No connection")).to_be_hidden()
    expect(host.page.get_by_role("img", name="Away")).to_have_count(0)
    guest.wait_for_turn()
    assert [sorted(player.hand) for player in players] == hands


def downloaded_game(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    return from_json(Path(download.value.path()).read_text(encoding="utf-8"))


def shown_totals(page):
    return [int(text.replace("−", "-")) for text in page.locator(".breakdown tfoot td").all_inner_texts()]


def test_r_eco_by_touch_through_a_reload_and_a_restart_and_on_to_a_rematch(visit, own_server):
    host, guest = players = two_phones_and_a_bot(visit, own_server, "reco", {})
    play(players, until=lambda: guest.taps > 8)
    interrupt(players, own_server)
    play(players)

    game = downloaded_game(host.page)
    assert game.turn is None
    assert shown_totals(host.page) == shown_totals(guest.page) == list(game.scores)
    expect(host.page.locator(".chart > svg polyline")).to_have_count(3)
    expect(host.page.get_by_role("link", name="Review")).to_have_attribute("href", f"/review/{host.table_id}")

    host.tap(host.button("Rematch"))
    guest.tap(guest.button("Join the rematch"))
    expect(host.page.locator(".player .name")).to_have_text([*game.players[1:], game.players[0]])
    guest.wait_for_turn()


def test_all_eleven_rounds_of_garbage_by_touch_through_a_reload_and_a_restart(visit, own_server):
    # The long runs can take dozens of turns each, so the limit on turns keeps the game within the time of a test.
    host, guest = players = two_phones_and_a_bot(visit, own_server, "garbage", {"turn_limit": 6})
    play(players, until=lambda: guest.taps > 80)
    interrupt(players, own_server)
    play(players)

    game = downloaded_game(host.page)
    assert (game.turn, game.round) == (None, 11)
    assert shown_totals(host.page) == shown_totals(guest.page) == list(game.scores)
    expect(host.page.locator(".breakdown tbody tr")).to_have_count(11)
    by_people = {event["type"] for event in game.view(None).history if event.get("seat") in (0, 1)}
    assert by_people >= {"cut", "draw", "discard"}


def press_on(page, selector, key="Enter"):
    """Reach something with Tab, or with the arrows inside the hand, and press a key."""
    where = """(selector) => {
      const [here, there] = [document.activeElement, document.querySelector(selector)];
      const inHand = here.matches(".held") && there.matches(".held");
      const ahead = here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_FOLLOWING;
      return here === there ? null : inHand ? (ahead ? "ArrowRight" : "ArrowLeft") : ahead ? "Tab" : "Shift+Tab";
    }"""
    for _ in range(40):
        step = page.evaluate(where, selector)
        page.keyboard.press(step or key)
        if not step:
            return
    raise AssertionError(f"The keyboard cannot reach {selector}")


@pytest.mark.parametrize(
    ("game", "options"), [("reco", {}), ("garbage", {"contracts": ["set3", "run3"], "turn_limit": 10})]
)
def test_a_game_by_keyboard_alone(visit, game, options):
    page = visit("/", DESKTOP)
    table = post(page, "/api/tables", {"game": game, "seats": ["normal", "human"], "options": options})
    page.goto(f"/t/{table['id']}")
    expect(page.get_by_label("Your name")).to_be_visible()
    press_on(page, "input[name=name]", "K")
    page.keyboard.press("Enter")
    player = Player(page)

    for _ in range(MOST_STEPS):
        if (seen := player.look())["stage"] == "over":
            break
        if not seen["mine"] and not seen["action"]:
            page.wait_for_timeout(10)
        elif seen["deck"]:
            press_on(page, ".cut input", "Enter" if seen["action"] else "9")
            player.wait_for_change(seen)
        elif seen["dialog"] or seen["meld"] or seen["action"]:
            press_on(page, "dialog .primary" if seen["dialog"] else ".meld.lit" if seen["meld"] else ".action")
            player.wait_for_change(seen)
        else:
            press_on(page, f"[data-key='{player.card_to_pick(seen)['key']}']", "Space")
            player.wait_for_change(seen)

    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    assert "K" in page.locator("#log").inner_text()
