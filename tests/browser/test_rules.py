import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from kortbord import new_game
from tests.browser.page_checks import MARKUP, check_looks

WORDIEST = {"buys": 3, "joker_swap": "runs", "joker_limit": "half", "lay_off": "later", "player": [MARKUP * 4] * 8}
LONGEST_CONTRACT = "set3+set4+run4,"


def test_the_rules_of_a_table_show_its_house_rules_and_lead_back(visit, server, accessible):
    game = new_game("garbage", [MARKUP, "Åse", "Bo"], buys=2, joker_swap="all", contracts=["set3+run4", "set11"])
    table_id = server.stage(game)
    page = visit(f"/rules/garbage?table={table_id}")
    expect(page.locator("#house-rules dd")).to_have_text(
        ["A set of 3 and a run of 4; a set of 11", "2", "In sets and runs"]
    )
    expect(page.locator(".contracts .card")).to_have_count(18)
    expect(page.get_by_text("going down is optional")).to_be_visible()
    back = page.get_by_role("link", name="Back to the table")
    expect(back).to_be_in_viewport(ratio=1)
    expect(back).to_have_attribute("href", f"/t/{table_id}")
    check_looks(page, accessible)

    page.get_by_role("link", name="Score sheet").tap()
    expect(page.locator(".blank thead th")).to_have_text(["Contract", MARKUP, "Åse", "Bo"])
    expect(page.locator(".blank tbody td")).to_have_text(["", "", "●", "●", "", ""])
    check_looks(page, accessible)


def test_the_rules_of_reco_give_credit(visit, accessible):
    page = visit("/rules/reco", locale="nb-NO")
    expect(page.get_by_text("Susumu Kawasaki")).to_contain_text("uoffisiell")
    check_looks(page, accessible)
    page.get_by_role("link", name="Regelark").tap()
    page.get_by_role("link", name="English").tap()
    expect(page.get_by_text("Susumu Kawasaki")).to_contain_text("unofficial")
    check_looks(page, accessible)


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_each_printable_is_one_page(visit, locale):
    page = visit("/", locale=locale)
    paths = ["reco/card", "reco/sheet", "garbage/card", "garbage/sheet"]
    for kind, rounds in ("card", 12), ("card", 20), ("sheet", 20):
        paths.append(f"garbage/{kind}?{urlencode(WORDIEST | {'contracts': LONGEST_CONTRACT * rounds}, doseq=True)}")
    for path in paths:
        page.goto(f"/rules/{path}")
        # As narrow as A4 and as short as Letter.
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(width="210mm", height="11in"))) == 1, path
