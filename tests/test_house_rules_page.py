from scripts.house_rules_page import PAGE, page


def test_the_page_on_house_rules_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python -m scripts.house_rules_page"
