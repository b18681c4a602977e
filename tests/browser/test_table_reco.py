"""A turn of R-Eco, tap by tap."""

from playwright.sync_api import expect

from tests.browser.table_player import sit
from tests.browser.table_positions import reco_where


def select(visit, server, wanted):
    game = reco_where(wanted)
    choice = next(filter(wanted, game.view(0).choices()))
    me = sit(visit, server, game).wait_for_turn()
    for name in choice["cards"]:
        me.tap(me.page.locator(f".held[data-held={name}][aria-pressed=false]").first)
    return me, choice


def test_the_preview_shows_the_whole_result_and_dumping_comes_before_the_refill(visit, server):
    me, choice = select(visit, server, lambda c: c["reward"] is not None and c["loses_bonus"] and not c["counts"])
    facts = [f"Win {choice['reward']} (not counted yet)", "Pick up", f"Dump {choice['dumps']}", "Lose the clean bonus"]
    expect(me.page.locator(".fact")).to_have_text(facts)
    expect(me.page.locator(".fact .tiles i")).to_have_count(len(choice["takes"]))
    expect(me.page.locator(".factory.lit")).to_have_attribute("data-material", choice["material"])

    me.tap(me.action, plays=True)
    depot = me.page.locator(f"[data-place=depot-{choice['material']}] .card")
    expect(depot).to_have_count(0)
    expect(me.page.locator(".held")).to_have_count(5 + choice["dumps"])
    expect(me.page.locator(".held .fresh")).to_have_count(len(choice["takes"]))
    for index in range(choice["dumps"]):
        expect(me.action).to_be_disabled()
        me.tap(me.page.locator(".held").nth(index))
    me.tap(me.action, plays=True)
    expect(me.page.locator(".held")).to_have_count(5)


def test_the_preview_warns_that_the_game_would_end(visit, server):
    me, _ = select(visit, server, lambda choice: choice["ends_game"] and not choice["dumps"])
    expect(me.page.locator(".prompt")).to_contain_text("Ends the game")
    me.tap(me.action, plays=True)
    expect(me.page.locator(".breakdown")).to_contain_text("Clean bonus")
