from playwright.sync_api import expect

from kortbord.games import GAMES
from tests.browser.page_checks import MARKUP, button, check_looks, table_of

DEFAULTS = GAMES["garbage"].resolve({})


def house_rules_at(table):
    options = GAMES["garbage"].resolve(table["options"])
    return {name: value for name, value in options.items() if value != DEFAULTS[name]}


def test_every_kind_of_house_rule_reaches_the_table(visit, accessible):
    page = visit("/new/garbage?bots")
    page.get_by_label("Seat 2").select_option("easy")
    button(page, "A short game, about 15 minutes").tap()
    page.get_by_text("Change the rules").tap()
    button(page, "Rounds: one more").tap()
    button(page, "In runs").tap()
    button(page, "Decks: one more").tap()
    page.get_by_role("switch", name="Number cards").tap()
    page.get_by_label("Points for an ace").fill("25")
    check_looks(page, accessible)

    button(page, "1 Set of 3 + Set of 3").tap()
    button(page, "Remove the round").tap()
    button(page, "2 Set of 3 + Run of 4").tap()
    button(page, "Add a meld").tap()
    more = button(page.get_by_role("group", name="Meld 3"), "Cards: one more")
    more.tap()
    expect(more).to_be_disabled()
    expect(button(page, "Add a meld")).to_be_disabled()
    button(page.get_by_role("group", name="Meld 1"), "Run").tap()
    button(page, "Play it as round: one fewer").tap()
    check_looks(page, accessible)
    button(page, "Done").tap()

    button(page, "Start the game").tap()
    table = table_of(page)
    assert [seat["bot"] for seat in table["seats"]] == [None, "easy", "normal", "normal"]
    assert house_rules_at(table) == {
        "contracts": ("set4+run3+run4", "run3+run3", "set4+set4"),
        "joker_swap": "runs",
        "decks": 3,
        "face_values": True,
        "ace_points": 25,
    }

    page.goto("/")
    button(page.locator("[data-game=garbage]"), "Play against bots").tap()
    again = table_of(page)
    assert (again["seats"][1]["bot"], house_rules_at(again)) == ("easy", {})


def test_two_players_are_told_that_nobody_can_buy(visit):
    page = visit("/new/garbage")
    note = page.get_by_text("With two players nobody can buy")
    button(page, "With buying and joker swaps").tap()
    expect(note).to_have_count(0)
    button(page, "Seats: one fewer").tap()
    expect(note).to_be_visible()


def test_a_refusal_keeps_what_was_typed(visit):
    page = visit("/new/garbage", allow=["429"])
    page.get_by_label("Your name").fill(MARKUP)
    page.get_by_text("Change the rules").tap()
    turns = page.get_by_label("Turns in a round")
    turns.fill("many")
    page.get_by_text("Change the rules").tap()
    button(page, "Open the table").tap()
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 200")
    expect(turns).to_be_focused()
    expect(turns).to_have_value("many")

    turns.fill("30")
    page.route("**/api/tables", lambda route: route.fulfill(status=429, json={"reason": "Too busy"}), times=1)
    button(page, "Open the table").tap()
    expect(page.get_by_role("alert")).to_have_text("Too busy")
    button(page, "Open the table").tap()
    table = table_of(page)
    assert (table["seats"][0]["name"], house_rules_at(table)) == (MARKUP, {"turn_limit": 30})


def test_a_set_is_saved_picked_and_deleted_by_keyboard(visit):
    page, name = visit("/new/garbage"), MARKUP[:30]
    page.get_by_text("Change the rules").press("Enter")
    button(page, "Buys a round: one more").press("Enter")
    page.keyboard.press("Enter")
    page.get_by_label("Save these rules by name").fill(name)
    page.keyboard.press("Enter")
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")

    page.reload()
    button(page, name).press("Space")
    button(page, f"Delete {name}").press("Enter")
    button(page, "Delete").press("Enter")
    expect(button(page, name)).to_have_count(0)
    page.get_by_role("switch", name="I play too").press("Space")
    button(page, "Open the table").press("Enter")
    table = table_of(page)
    assert (table["you"]["seats"], house_rules_at(table)) == ([], {"buys": 2})
