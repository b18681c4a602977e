"""The PettingZoo adapter."""

from typing import Any

import numpy as np

from kortbord.core.features import Numbers
from kortbord.core.game import Game
from kortbord.envs.episode import RENDER_MODES, Episode, checked_seed
from kortbord.envs.extras import extra
from kortbord.envs.observing import bounds
from kortbord.envs.setting import Setting, one_of

with extra("pettingzoo"):
    import pettingzoo
    from gymnasium import spaces


class AECEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """Seat N is the agent `player_N`. An agent acts several times in a row when its turn has several steps."""

    agents: list[str]
    agent_selection: str
    terminations: dict[str, bool]

    def __init__(
        self,
        name: str,
        players: int,
        *,
        reward: str = "score",
        episode: str = "game",
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        super().__init__()
        self._setting = setting = Setting(name, players, options, reward, episode)
        self.render_mode = one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self.metadata = {"name": f"kortbord_{name}_v0", "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self._seats = {agent: seat for seat, agent in enumerate(setting.agents)}
        self.possible_agents = list(self._seats)
        low, high = bounds(setting.info, setting.players)
        actions = setting.game.kernels.ACTIONS
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, dtype=np.int8), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self._seats
        }
        self._random = np.random.default_rng()
        self._begin(None)

    @property
    def game(self) -> Game:
        """The game in play, for its views and its record. Change it only through `step`."""
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed also decides the games of later resets without one. PettingZoo wants `options` ignored."""
        if (seed := checked_seed(seed)) is not None:
            self._random = np.random.default_rng(seed)
        self._begin(seed)
        if self.render_mode == "human":
            self.render()

    def step(self, action: object) -> None:
        if self.agents and self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.step(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, self._episode.collect_rewards(), strict=True))
        self._accumulate_rewards()
        if (turn := self.game.turn) is None:
            self.terminations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[turn or 0]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Numbers]:
        observation, mask = self._episode.observe(self._seats[agent])
        return {"observation": observation, "action_mask": mask}

    def render(self) -> str | None:
        """The table as the seat to move sees it."""
        return self._episode.render(self.render_mode, self.game.turn)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of an environment that renders."""

    def _begin(self, seed: int | None) -> None:
        self._episode = Episode(self._setting, seed, self._random)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[self.game.turn or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards: dict[str, float] = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
