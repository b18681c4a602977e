"""Real Chromium against a real server. A console error, a script error or a CSP violation fails the test."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOSTNAME, PHONE, find_chromium, launch, new_person
from tests.server.harness import Server

PATIENCE_MS = 20_000  # the tests share two cores with the server


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        reason = "Chromium is not on PATH, so the browser tests cannot run"
        (pytest.fail if os.environ.get("KORTBORD_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), hostname=HOSTNAME, limits=["buy_seconds=3"]) as server:
        yield server


@pytest.fixture(scope="module")  # Playwright's event loop must be gone before a module of asyncio tests starts
def browser(chromium):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, server):
    """`visit(path, size, **context_options)` opens a page as a new person.

    `allow` has parts of console errors that the test means to cause, such as "404".
    """
    people, problems = [], []

    def visit(path="/", size=PHONE, *, allow=(), server=server, **options):
        def note(text):
            if not any(part in text for part in allow):
                problems.append(text)

        person = new_person(browser, server, size, **options)
        people.append(person)
        person.set_default_timeout(PATIENCE_MS)
        person.on("console", lambda message: message.type == "error" and note(f"{message.text} {message.location}"))
        person.on("weberror", lambda error: note(str(error.error.stack or error.error)))
        page = person.new_page()
        page.goto(path)
        assert not page.evaluate("isSecureContext")
        return page

    yield visit
    for person in people:
        person.close()
    assert not problems


@pytest.fixture(scope="session")
def accessible():
    """`accessible(page)` asserts that axe finds nothing serious or critical."""
    axe = Axe()

    def check(page):
        violations = axe.run(page).response["violations"]
        grave = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
        assert not [(found["id"], node["html"], node["failureSummary"]) for found in grave for node in found["nodes"]]

    return check
