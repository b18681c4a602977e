"""How soon the table answers a tap on a card, on a phone-sized screen with the CPU slowed fourfold."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import heading, limit
from tests.browser.chromium import HOSTNAME, find_chromium, launch, new_person
from tests.browser.table_player import MOST_BYTES, Player, reach_the_table, sit
from tests.browser.table_positions import crowded, reco_where, seventeen_cards
from tests.server.harness import Server

SLOWDOWN = 4
TAPS = 40
TARGET_MS = 50
POSITIONS = {
    "Garbage, 8 players and 21 melds": lambda: crowded(me_down=False),
    "Garbage, 17 cards": seventeen_cards,
    "R-Eco, 5 players": lambda: reco_where(lambda choice: choice["dumps"], players=5),
}

# From the finger's lifting until the frame that shows the selection has been laid out and painted.
STOPWATCH = """() => {
  window.delays = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - timeStamp);
    port2.postMessage(null);
  }));
}"""


def selection_delays(player: Player) -> list[float]:
    page = player.page
    if player.look()["stock"]:
        player.act()
    page.wait_for_timeout(1000)
    page.evaluate(STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    cards = player.look()["hand"]
    for tap in range(TAPS):
        page.touchscreen.tap(*cards[tap // 2 % len(cards)]["at"])
        page.wait_for_function("(count) => delays.length > count", arg=tap, polling=50)
        page.wait_for_timeout(150)
    delays = page.evaluate("delays")
    page.context.close()
    return delays


def main() -> None:
    heading("The table in the browser")
    if not find_chromium():
        print("  Skipped: Chromium is not on PATH")
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), hostname=HOSTNAME) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def visit(path, **options):
            page = new_person(browser, server, reduced_motion="no-preference", **options).new_page()
            page.goto(path)
            return page

        for name, position in POSITIONS.items():
            delays = selection_delays(sit(visit, server, position()).wait_for_turn())
            tail = statistics.quantiles(delays, n=10)[-1]
            limit(name, tail, f"ms a selection, p90 (median {statistics.median(delays):.0f})", TARGET_MS)
        for game in ("garbage", "reco"):
            _, loaded = reach_the_table(visit("/", locale="nb-NO"), game)
            limit(f"Home page and table, {game}", sum(loaded.values()) / 1000, "KB uncompressed", MOST_BYTES / 1000)


if __name__ == "__main__":
    main()
