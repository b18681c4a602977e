"""One learner against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kortbord.bots import Bot, bot
from kortbord.core.chance import SEED_BITS
from kortbord.core.features import Numbers
from kortbord.core.game import Game
from kortbord.envs.episode import RENDER_MODES, Episode, checked_seed
from kortbord.envs.extras import extra
from kortbord.envs.observing import bounds
from kortbord.envs.setting import Setting, one_of

with extra("gymnasium"):
    import gymnasium


class LearnerEnv(gymnasium.Env[Numbers, Any]):
    """A step is the learner's action, and then the bots' moves up to its next one.

    `opponents` is a bot or its name, or one of those for each seat after the learner's. Without `seat`, the learner
    gets a random one in each game.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        name: str,
        players: int,
        *,
        opponents: str | Bot | Sequence[str | Bot] = "normal",
        seat: int | None = None,
        reward: str = "score",
        episode: str = "game",
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self._setting = setting = Setting(name, players, options, reward, episode)
        self._opponents = setting.each_opponent(opponents)
        self._bots = self._seat_bots()
        self._fixed_seat = setting.learner_seat(seat)
        self._episode: Episode | None = None
        self.seat = self._fixed_seat or 0
        self.render_mode = one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self.observation_space = gymnasium.spaces.Box(*bounds(setting.info, setting.players), dtype=np.int8)
        self.action_space = gymnasium.spaces.Discrete(setting.game.kernels.ACTIONS)

    @property
    def game(self) -> Game:
        """The game in play, for its views and its record. Change it only through `step`."""
        return self._playing().game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        random, players = self.np_random, self._setting.players
        self._bots = self._seat_bots()
        while True:  # a bot can win a single round before the learner has had a turn
            self.seat = int(random.integers(players)) if self._fixed_seat is None else self._fixed_seat
            self._episode, seed = Episode(self._setting, seed, random), None
            self._play_bots()
            if self.game.turn is not None:
                return self._show()

    def step(self, action: object) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        episode = self._playing()
        episode.step(action)
        self._play_bots()
        observation, info = self._show()
        return observation, episode.collect_rewards()[self.seat], episode.game.turn is None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """What MaskablePPO asks for."""
        mask = np.zeros(self._setting.game.kernels.ACTIONS, np.bool_)
        mask[self.game.legal_actions()] = True
        return mask

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._playing().render(self.render_mode, self.seat)

    def _playing(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("Call reset() first")
        return self._episode

    def _seat_bots(self) -> list[Bot]:
        """Named bots are made anew for each game, so that the environment's seed decides their play too."""
        return [
            each if hasattr(each, "choose") else bot(each, seed=int(self.np_random.integers(1 << SEED_BITS)))
            for each in self._opponents
        ]

    def _play_bots(self) -> None:
        episode = self._playing()
        while (turn := episode.game.turn) is not None and turn != self.seat:
            episode.play(self._bots[(turn - self.seat) % self._setting.players - 1])

    def _show(self) -> tuple[Numbers, dict[str, Any]]:
        observation, mask = self._playing().observe(self.seat)
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask, "seat": self.seat}
