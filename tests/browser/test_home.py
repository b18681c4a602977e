import os

import pytest
from playwright.sync_api import expect

from kortbord.games import GAMES
from tests.browser.chromium import HOSTNAME, SMALL_PHONE
from tests.browser.page_checks import MARKUP, button, check_looks, table_of
from tests.server.harness import Server


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_without_scrolling_starts_one_game_against_bots(visit, game):
    page = visit("/", SMALL_PHONE)
    play = page.locator(f"[data-game={game}]").get_by_role("button", name="Play against bots")
    expect(play).to_be_in_viewport(ratio=1)
    play.evaluate("(button) => [button.click(), button.click()]")  # a double tap
    table = table_of(page)
    assert (table["game"], table["status"], table["you"]["seats"]) == (game, "playing", [0])
    page.go_back()
    expect(page.locator(".continue li")).to_have_count(1)


def test_a_friend_joins_by_code_and_the_host_continues_or_deletes(visit, accessible):
    host = visit("/")
    host.get_by_role("link", name="With friends").first.tap()
    host.get_by_label("Your name").fill(MARKUP * 4)
    button(host, "Open the table").tap()
    table = table_of(host)

    friend = visit("/", allow=["404"])
    code = friend.get_by_label("Join a table")
    code.fill("AAA AAA")
    code.press("Enter")
    expect(friend.locator("#join [role=alert]")).to_contain_text("No table is waiting")
    expect(code).to_have_value("AAA AAA")
    code.fill(table["code"].lower())
    code.press("Enter")
    assert table_of(friend)["id"] == table["id"]

    host.goto("/")
    expect(host.get_by_role("link", name=MARKUP)).to_have_attribute("href", f"/t/{table['id']}")
    check_looks(host, accessible)
    button(host, "Delete this game of R-Eco").tap()
    button(host, "Delete").tap()
    expect(host.locator(".continue")).to_have_count(0)

    dead = visit(f"/t/{table['id']}", allow=["404"], locale="nb-NO")
    expect(dead.get_by_role("link", name="Til forsiden")).to_be_visible()
    check_looks(dead, accessible)


def test_every_link_on_home_leads_somewhere(visit):
    follow = "Promise.all([...document.links].map(async ({ href }) => (await fetch(href)).status))"
    assert set(visit("/").evaluate(follow)) == {200}


def test_home_shows_how_far_a_first_compilation_has_come(visit, tmp_path):
    cold = Server(tmp_path, hostname=HOSTNAME, env=os.environ | {"KORTBORD_CACHE": str(tmp_path / "cache")})
    cold.start(ready=False)
    try:
        page = visit("/", server=cold, allow=["503"])
        expect(page.get_by_role("progressbar")).to_have_count(len(GAMES))
        expect(page.locator("[data-seconds]").first).to_contain_text(" s")
        later = {"ready": False, "preparing": {"garbage": {"progress": 0.4, "seconds": 9}}}  # too slow to wait for
        page.route("**/api/health", lambda route: route.fulfill(json=later))
        expect(page.get_by_role("progressbar")).to_have_count(1)
        expect(page.locator("[data-game=garbage] progress")).to_have_attribute("value", "0.4")
        page.close()
    finally:
        cold.stop()
