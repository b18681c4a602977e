"""Someone at the table, who sees only the page and has only a finger."""

import time

from playwright.sync_api import expect

DOUBLE_TAP_SECONDS = 0.36

LOOK = """() => {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const spot = (selector) => [...document.querySelectorAll(selector)].map(middle)[0] ?? null;
  const { stage, version } = document.querySelector("#table").dataset;
  const hand = [...document.querySelectorAll(".held")].map((held) => ({
    name: held.dataset.held, at: middle(held), selected: held.ariaPressed === "true", fits: !!held.querySelector(".fits"),
  }));
  return {
    stage, version, hand,
    mine: !!document.querySelector(".tray[data-my-turn]"),
    label: document.querySelector(".action")?.textContent ?? "",
    action: spot(".action[aria-disabled=false]"),
    dialog: spot("dialog .primary"),
    stock: spot(".lit[data-place=stock]"),
    meld: spot(".meld.lit"),
    deck: spot(".deck"),
  };
}"""


def post(page, path, body):
    send = "([path, body]) => import('/static/js/lib/api.js').then(({ api }) => api('POST', path, body))"
    return page.evaluate(send, [path, body])


def sit(visit, server, game, *arguments, bots=None, seats=(0,), **options):
    """Stage a game, and take its first seat. Seats that are not in `seats` go to bots."""
    bots = {seat: "random" for seat in range(1, len(game.players)) if seat not in seats} if bots is None else bots
    table_id = server.stage(game, bots)
    page = visit(f"/t/{table_id}", *arguments, **options)
    for seat in seats:
        post(page, f"/api/tables/{table_id}/join", {"seat": seat, "another": True})
    return Player(page)


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._last = None, 0.0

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

    def wait_for_turn(self):
        expect(self.page.locator(".tray[data-my-turn]")).to_be_visible()
        return self

    def tap(self, target, *, plays=False):
        """Tap a locator or a point. If it `plays` a move, wait for the table to change."""
        version = plays and self.page.evaluate("document.querySelector('#table').dataset.version")
        if not isinstance(target, list):
            expect(target).to_be_enabled()
            target.scroll_into_view_if_needed()
            box = target.bounding_box()
            target = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        spot, when = self._last
        if spot and abs(spot[0] - target[0]) < 24 and abs(spot[1] - target[1]) < 24:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(*target)
        self.taps += 1
        self._last = (target if plays else None), time.monotonic()
        if plays:
            self.page.wait_for_function("(old) => document.querySelector('#table').dataset.version !== old", arg=version)

    def act(self):
        """Make one sensible tap, if there is one to make, and return the stage that the table was in."""
        seen = self.look()
        if seen["stage"] == "pause" and seen["action"]:
            self.tap(seen["action"])
            expect(self.button("Ready")).to_be_hidden()
        elif seen["mine"]:
            self.tap(**_next_tap(seen))
        return seen["stage"]


def _next_tap(seen):
    for target in ("dialog", "stock"):
        if seen[target]:
            return {"target": seen[target], "plays": True}
    loose = [held for held in seen["hand"] if not held["selected"]]
    chosen = len(loose) < len(seen["hand"])
    if seen["meld"] or seen["action"]:
        asks = seen["label"] == "Go down" or seen["meld"] or (chosen and "joker" in seen["label"].lower())
        return {"target": seen["meld"] or seen["action"], "plays": not asks}
    if seen["deck"]:
        return {"target": seen["deck"]}
    return {"target": max(reversed(loose), key=lambda held: (held["fits"], held["name"] != "joker"))["at"]}
