"""What the tests of the pages around the table share."""

from tests.browser.chromium import SIZES

MARKUP = '<img src=x onerror="alert(1)">{name}&amp;😀'
FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  for (const target of document.querySelectorAll("button, a, select, input, summary")) {
    const { width, height } = target.getBoundingClientRect();
    const small = Math.min(width, height) < 43.99;
    if (small && target.checkVisibility()) faults.push(`${width} by ${height}: ${target.outerHTML}`);
  }
  return faults;
}"""


def check_looks(page, accessible):
    """At every size nothing overflows and no target is small. In both themes axe finds nothing."""
    before = page.viewport_size
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(FAULTS)
        assert not faults, f"At {width} by {height}: {faults}"
    page.set_viewport_size(before)
    for theme in "dark", "light":
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for()
        accessible(page)
    assert not page.locator("img[src=x]").count()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def table_of(page):
    """The table that the page goes to, as the server describes it to this person."""
    page.wait_for_url("**/t/*")
    return page.evaluate("fetch(location.pathname.replace('/t/', '/api/tables/')).then((answer) => answer.json())")
