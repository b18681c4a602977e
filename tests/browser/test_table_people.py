"""The lobby, and people who come, go and share a device."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.table_player import Player, post, sit
from tests.browser.table_positions import ready_to_go_down


def open_table(visit, game="reco", seats=("human", "human"), name="Ingrid", **options):
    page = visit("/")
    table = post(page, "/api/tables", {"game": game, "seats": list(seats), "name": name, "options": options})
    page.goto(f"/t/{table['id']}")
    return Player(page), table


def join(visit, table, name):
    guest = Player(visit(f"/t/{table['id']}"))
    guest.page.get_by_label("Your name").fill(name)
    guest.tap(guest.button("Take a seat"))
    return guest


def test_the_lobby_invites_and_fills_seats_with_bots(visit, accessible):
    host, table = open_table(visit, "garbage", buys=1)
    tv = visit(host.page.url, DESKTOP)
    for page in (host.page, tv):
        expect(page.locator(".code")).to_have_text(f"{table['code'][:3]} {table['code'][3:]}")
        page.wait_for_function("() => document.querySelector('.invitation img').naturalWidth > 0")
    expect(host.page.get_by_text("Buying needs at least three players")).to_be_visible()
    host.tap(host.button("Copy"))
    expect(host.page.get_by_text("The link is copied")).to_be_visible()
    accessible(host.page)

    host.page.get_by_label("Add a bot").select_option("easy")
    assert len(host.wait_for_turn().hand) == 11
    expect(tv.get_by_text("Ingrid")).to_have_count(2)
    expect(tv.locator(".held, .invitation")).to_have_count(0)


def test_names_stay_text_and_break_nothing(visit):
    markup = "<img src=x onerror=alert(1)>👨‍👩‍👧"
    host, table = open_table(visit, name=markup)
    guest = join(visit, table, "W" * 200)
    expect(host.wait_for_turn().page.locator(".player .name")).to_have_text([markup, "W" * 200])
    host.tap(host.page.locator(".held").first)
    host.tap(host.action, plays=True)
    guest.wait_for_turn()
    expect(guest.page.locator("main img")).to_have_count(0)
    assert host.layout_faults() == guest.layout_faults() == []


def test_a_shared_device_covers_the_hand_between_turns(visit):
    me, _ = open_table(visit)
    me.tap(me.button("Add a person on this device"))
    me.page.get_by_label("Name", exact=True).fill("Åse")
    me.page.keyboard.press("Enter")
    for name in ("Ingrid", "Åse"):
        uncover = me.button(re.compile(f"I am .{name}"))
        expect(uncover).to_be_visible()
        expect(me.page.locator(".held")).to_have_count(0)
        me.tap(uncover)
        expect(me.page.locator(".held")).to_have_count(3)
        expect(me.page.locator(".player[data-me]")).to_contain_text(name)
        me.tap(me.page.locator(".held").first)
        me.tap(me.action, plays=True)
    me.page.reload()
    expect(me.button(re.compile("I am .Ingrid"))).to_be_visible()
    expect(me.page.locator(".held")).to_have_count(0)


def test_a_bot_covers_an_absent_player_who_comes_back_on_a_new_device(visit):
    host, table = open_table(visit)
    guest = join(visit, table, "Åse")
    host.wait_for_turn()
    guest.page.close()
    host.tap(host.page.locator(".held").first)
    host.tap(host.action, plays=True)
    host.tap(host.button("Let a bot play for"))
    expect(host.wait_for_turn().page.get_by_role("img", name="A bot is playing for them")).to_be_visible()

    again = Player(visit(host.page.url))
    again.tap(again.button("I have a seat here"))
    again.tap(again.page.get_by_role("dialog").get_by_role("listitem").filter(has_text="Åse").get_by_role("button"))
    expect(again.page.locator(".held")).to_have_count(0)
    host.tap(host.button("Allow"))
    expect(again.page.locator(".player[data-me]")).to_contain_text("Åse")
    expect(again.page.get_by_role("dialog")).to_have_count(0)
    expect(host.page.get_by_role("img", name="A bot is playing for them")).to_be_hidden()


def test_closing_the_tab_keeps_the_seat_and_the_hand(visit, server):
    me = sit(visit, server, ready_to_go_down()).wait_for_turn()
    hand, url, person = me.hand, me.page.url, me.page.context
    me.page.close()
    back = Player(person.new_page())
    back.page.goto(url)
    assert back.wait_for_turn().hand == hand


def test_a_deleted_table_and_a_dead_link_get_a_friendly_page(visit):
    host, _ = open_table(visit)
    guest = visit(host.page.url, allow=["404"])
    expect(guest.get_by_label("Your name")).to_be_visible()
    host.tap(host.button("Menu"))
    host.tap(host.button("Delete the table"))
    host.tap(host.page.get_by_role("button", name="Delete", exact=True))
    expect(guest.get_by_text("This table has been deleted")).to_be_visible()
    assert guest.reload().status == 404
    expect(guest.locator("main a[href='/']").first).to_be_visible()


def test_settings_and_tips_are_remembered(visit, server):
    me = sit(visit, server, ready_to_go_down()).wait_for_turn()
    width = me.held("Qh").bounding_box()["width"]
    me.tap(me.button("Close the tip"))
    me.tap(me.button("Menu"))
    me.tap(me.page.get_by_role("switch", name="Large cards"))
    me.tap(me.page.get_by_role("switch", name="Four-colour suits"))
    me.tap(me.page.get_by_role("switch", name="Chime"))
    me.page.get_by_label("Theme").select_option("dark")
    me.page.get_by_label("Language").select_option("nb")

    expect(me.action).to_have_text("Trekk et kort")
    expect(me.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(me.page.get_by_role("note")).to_have_count(0)
    assert me.held("Qh").bounding_box()["width"] > width
    colours = me.page.locator(".held .card").evaluate_all("(all) => all.map((card) => getComputedStyle(card).color)")
    assert len(set(colours)) == 5  # the joker has its own
