"""One recorded game with rewards, for the adapters that play a game at a time."""

from io import StringIO

import numpy as np
from rich.console import Console

from kortbord.bots import Bot
from kortbord.core.chance import SEED_BITS
from kortbord.core.features import Numbers
from kortbord.core.game import Game
from kortbord.core.rules import GameState
from kortbord.envs.observing import checked_action, observe_state
from kortbord.envs.setting import Setting, number_from

RENDER_MODES = ("human", "ansi")
_WIDTH = 100


def checked_seed(seed: object) -> int | None:
    """Gymnasium's generators take no negative seed."""
    return None if seed is None else number_from("seed", seed, 0, 2**64 - 1)


class Episode:
    def __init__(self, setting: Setting, seed: int | None, random: np.random.Generator) -> None:
        """With a seed, the cards are those of `new_game` with that seed."""
        options = setting.variants[random.integers(len(setting.variants))]
        seed = int(random.integers(1 << SEED_BITS)) if seed is None else seed
        self.game = Game(setting.info, setting.agents, options, seed=seed)
        self._setting = setting
        self._standings = [0.0] * setting.players
        self._seen: dict[int, GameState] = {}  # each seat's view of this position, once asked for

    def step(self, action: object) -> None:
        self.game.step(checked_action(action, self.game.legal_actions()))
        self._seen.clear()

    def play(self, bot: Bot) -> None:
        self.game.play(bot.choose(self.game.view(self.game.turn)))
        self._seen.clear()

    def collect_rewards(self) -> list[float]:
        """What each seat has gained since the last call."""
        before, self._standings = self._standings, self._setting.standings(self._seen_by(self.game.turn or 0))
        return [now - then for now, then in zip(self._standings, before, strict=True)]

    def observe(self, seat: int) -> tuple[Numbers, Numbers]:
        return observe_state(self.game.info, self._seen_by(seat), seat)

    def render(self, mode: str | None, seat: int | None) -> str | None:
        if mode is None:
            return None
        table = self.game.info.module("terminal").picture(self.game.view(seat), self.game.players, "en")
        if mode == "human":
            Console().print(table, "")
            return None
        Console(file=(text := StringIO()), width=_WIDTH).print(table)
        return text.getvalue()

    def _seen_by(self, seat: int) -> GameState:
        if seat not in self._seen:
            self._seen[seat] = self.game.view(seat).state
        return self._seen[seat]
