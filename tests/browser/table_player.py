"""Someone at the table, who sees only the page and has only a finger."""

import time

from playwright.sync_api import expect

DOUBLE_TAP_SECONDS = 0.36
LONGEST_GAME_SECONDS = 240
MOST_BYTES = 300_000

LOOK = """() => {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const spot = (selector) => [...document.querySelectorAll(selector)].map(middle)[0] ?? null;
  const { stage = null, version = null } = document.querySelector("#table").dataset;
  const hand = [...document.querySelectorAll(".held")].map((held) => ({
    name: held.dataset.held, key: held.dataset.key, at: middle(held),
    selected: held.ariaPressed === "true", fits: !!held.querySelector(".fits"),
  }));
  return {
    stage, version, hand,
    mine: !!document.querySelector(".tray[data-my-turn]"),
    action: spot(".action[aria-disabled=false]"),
    dialog: spot("dialog .primary"),
    stock: spot(".lit[data-place=stock]"),
    meld: spot(".meld.lit"),
    deck: spot(".deck"),
  };
}"""
CHANGED = f"""(old) => {{
  const gist = ({{ stage, version, hand, action, dialog }}) =>
    String([stage, version, !action, !dialog, hand.map((held) => held.selected)]);
  return !document.querySelector(".tray[data-busy]") && gist(({LOOK})()) !== gist(old);
}}"""

LAYOUT_FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const fault = (what, element) => faults.push(`${what}: ${element.ariaLabel ?? element.textContent}`);
  for (const target of all("button, a, select, input")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.99) fault(`${width} by ${height}`, target);
  }
  const fixed = all(".held, .pile, .actions button, .bar button");
  for (const element of document.querySelector("dialog[open]") ? [] : fixed) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const edges = [[left + 6, top + 6], [right - 6, top + 6], [left + 6, bottom - 6], [right - 6, bottom - 6]];
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) fault("out of sight", element);
    else if (edges.some(([x, y]) => !element.contains(document.elementFromPoint(x, y)))) fault("covered", element);
  }
  for (const element of all("html, #table, .board, .recap, .player, .factory, .action")) {
    if (element.scrollWidth > element.clientWidth + 1) fault("too wide", element);
  }
  for (const words of all(".prompt p, .action")) {
    if (words.scrollHeight > words.clientHeight + 2) fault("too tall", words);
  }
  return faults;
}"""


def post(page, path, body):
    send = "([path, body]) => import('/static/js/lib/api.js').then(({ api }) => api('POST', path, body))"
    return page.evaluate(send, [path, body])


def bytes_loaded(page):
    """The uncompressed size of each file that the page has loaded."""
    page.wait_for_load_state("networkidle")
    entries = page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.decodedBodySize])")
    return {url.partition("#")[0]: size for url, size in entries if size is not None}


def reach_the_table(home, game):
    """Start a game against bots. Returns the player, and the files loaded on the way; the cache serves repeats."""
    loaded = bytes_loaded(home)
    player = Player(home)
    player.tap(home.locator(f"[data-game={game}] [data-play]"))
    player.wait_for_turn()
    return player, bytes_loaded(home) | loaded


def sit(visit, server, game, *size, people=(0,), **options):
    """Stage a game, and return the first of the `people`, whose seats get a browser each. Bots have the rest."""
    table_id = server.stage(game, {seat: "random" for seat in range(len(game.players)) if seat not in people})
    players = [Player(visit(f"/t/{table_id}", *size, **options)) for _ in people]
    for seat, player in zip(people, players, strict=True):
        post(player.page, f"/api/tables/{table_id}/join", {"seat": seat})
        player.table_mates = players
    return players[0]


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.table_mates = [self]
        self.has_acted = False
        self._last_tap = [-100, -100], 0.0

    @property
    def table_id(self):
        return self.page.url.rpartition("/")[2]

    @property
    def hand(self):
        return [held["name"] for held in self.look()["hand"]]

    @property
    def action(self):
        return self.page.locator(".action")

    def held(self, name):
        return self.page.locator(f".held[data-held='{name}']").first

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def look(self):
        return self.page.evaluate(LOOK)

    def layout_faults(self):
        self.page.evaluate("document.fonts.ready")
        return self.page.evaluate(LAYOUT_FAULTS)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def wait_for_turn(self):
        expect(self.page.locator(".tray[data-my-turn]")).to_be_visible()
        return self

    def wait_for_version(self, version):
        expect(self.page.locator("#table")).to_have_attribute("data-version", version)

    def wait_for_change(self, seen):
        """One tap can play several moves, and the page is only still again after the last."""
        self.page.wait_for_function(CHANGED, arg=seen, polling=10)

    def middle(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def tap(self, locator, *, plays=False):
        """If the tap `plays` a move, wait for the table to change."""
        expect(locator).to_be_enabled()
        version = plays and self.look()["version"]
        self._tap_at(self.middle(locator))
        if plays:
            expect(self.page.locator("#table")).not_to_have_attribute("data-version", version)

    def drag(self, start, end):
        touch = self.page.context.new_cdp_session(self.page)
        path = [[a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)] for step in range(5)]
        for index, (x, y) in enumerate(path):
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self.page.wait_for_timeout(150)  # a finger that lifts on the move is a fling, which swallows the next tap
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_timeout(100)

    def discard(self, name):
        self.tap(self.held(name))
        self.tap(self.button("Discard pile"), plays=True)

    def play_until(self, stage):
        deadline = time.monotonic() + LONGEST_GAME_SECONDS
        while self.act(stop_at=stage) != stage:
            assert time.monotonic() < deadline, f"The table never reached the stage {stage}"

    def act(self, stop_at=None):
        """Make one sensible tap, if there is one to make, and return the stage that the table was in."""
        seen = self.look()
        self.has_acted = bool(seen["mine"] or (seen["stage"] == "pause" and seen["action"]))
        if self.has_acted and seen["stage"] != stop_at:
            target = seen["dialog"] or seen["stock"] or seen["meld"] or seen["action"] or seen["deck"]
            self._tap_at(target or self.card_to_pick(seen)["at"])
            self.wait_for_change(seen)
        return seen["stage"]

    @staticmethod
    def card_to_pick(seen):
        """One that fits on the table, or else the last of the loose cards."""
        free = [held for held in reversed(seen["hand"]) if not held["selected"]]
        return max(free, key=lambda held: (held["fits"], held["name"] != "joker"))

    def _tap_at(self, point):
        (x, y), when = self._last_tap
        if abs(x - point[0]) < 24 and abs(y - point[1]) < 24:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(*point)
        self.taps += 1
        self._last_tap = point, time.monotonic()
