"""The Gymnasium vector adapter."""

import ctypes
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kortbord.bots.mind import EXPERT, LEVEL_NAMES, new_mind
from kortbord.core.chance import Dice, kernel_seed
from kortbord.core.errors import BadSetup, IllegalMove
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.machine import cores
from kortbord.core.text import Text, quoted
from kortbord.envs import batch
from kortbord.envs.batch import ANY_SEAT, RESTART, WAIT, Plan, Row
from kortbord.envs.crew import Crew
from kortbord.envs.episode import checked_seed
from kortbord.envs.extras import extra
from kortbord.envs.observing import bounds, refusal
from kortbord.envs.setting import Setting, number_from, one_of

with extra("gymnasium"):
    import gymnasium
    from gymnasium.vector import AutoresetMode

MAX_ENVS = 1 << 18
MAX_THREADS = 1024
_MODES = {"SameStep": batch.SAME_STEP, "NextStep": batch.NEXT_STEP, "Disabled": batch.NEVER}

Info = dict[str, Any]
Step = tuple[NDArray[np.int8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Each row is a game, seen by its seat to move. With `opponents` that is always the row's learner.

    A step's reward is that of the seat that acted. `info` has `action_mask`, `seat`, and `rewards` for every seat.
    """

    def __init__(
        self,
        name: str,
        players: int,
        num_envs: int,
        *,
        opponents: str | Sequence[str] | None = None,
        seat: int | None = None,
        reward: str = "score",
        episode: str = "game",
        threads: int | str = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        **options: object,
    ) -> None:
        self._setting = setting = Setting(name, players, options, reward, episode)
        self.num_envs = number_from("num_envs", num_envs, 1, MAX_ENVS)
        mode = one_of("autoreset_mode", getattr(autoreset_mode, "value", autoreset_mode), _MODES)
        self.metadata = {"autoreset_mode": AutoresetMode(mode)}
        self._autoreset = _MODES[mode]
        self._self_play = opponents is None
        threads = cores() if threads == "all" else number_from("threads", threads, 1, MAX_THREADS)
        self._plans = self._shared_out(self._plan(opponents, seat), min(threads, self.num_envs))
        self._crew = Crew()

        self._action_count = setting.game.kernels.ACTIONS
        low, high = bounds(setting.info, setting.players)
        self.single_observation_space = gymnasium.spaces.Box(low, high, dtype=np.int8)
        self.single_action_space = gymnasium.spaces.Discrete(self._action_count)
        self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, self.num_envs)
        self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, self.num_envs)

        states = np.dtype((np.void, ctypes.sizeof(setting.game.State)))
        self._openings = np.array([bytes(setting.opening(options)) for options in setting.variants], states)
        self._states = np.zeros(self.num_envs, states)
        self._views = [setting.game.State() for _ in self._plans]
        self._rows: Any = np.zeros(self.num_envs, np.dtype(Row))
        self._final_observations = np.zeros((self.num_envs, len(low)), np.int8)
        self._dice: Dice | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], Info]:
        """Row N gets the cards of `new_game` with `seed + N`. With `options={"reset_mask": ...}`, only some rows do."""
        seed, chosen = checked_seed(seed), self._chosen_rows(options)
        if seed is not None or self._dice is None:
            super().reset(seed=seed)
            first = kernel_seed(seed)
            self._rows["next_seed"][chosen] = [kernel_seed(first + row) for row in chosen.nonzero()[0].tolist()]
            self._dice = Dice(seed=kernel_seed(first - 1))
        observations, *_, info = self._run(np.where(chosen, RESTART, WAIT))
        return observations, info

    def step(self, actions: ArrayLike) -> Step:
        """Step every game, or raise `IllegalMove` and change none."""
        observations, rewards, ended, truncated, info = self._run(self._checked(actions))
        if self._autoreset == batch.SAME_STEP and len(rows := ended.nonzero()[0]):
            final = np.empty(self.num_envs, object)
            final[rows] = np.fromiter(self._final_observations[rows], object, len(rows))
            info |= {"final_obs": final, "_final_obs": ended.copy(), "final_info": {}, "_final_info": ended.copy()}
        return observations, rewards, ended, truncated, info

    def sample_actions(self) -> NDArray[np.int64]:
        """A random legal action for each row. `action_space.sample()` knows nothing of the masks."""
        actions = np.empty(self.num_envs, np.int64)
        native(batch.sample_actions)(self._rows, self._started(), actions)
        return actions

    def close_extras(self, **_: Any) -> None:
        self._crew.dismiss()

    def _plan(self, opponents: object, seat: object) -> Plan:
        setting = self._setting
        learner = setting.learner_seat(seat)
        if opponents is None and learner is not None:
            raise BadSetup(Text("A seat is the learner's, so it needs opponents"))
        plan = Plan(reward=setting.reward, autoreset=self._autoreset, learner=ANY_SEAT if learner is None else learner)
        for place, level in enumerate([] if opponents is None else setting.each_opponent(opponents)):
            plan.opponents[place] = new_mind(setting.game.policy, one_of("opponents", level, LEVEL_NAMES[:EXPERT]))
        return plan

    def _shared_out(self, plan: Plan, threads: int) -> list[Plan]:
        plans = [clone(plan) for _ in range(threads)]
        for thread, own in enumerate(plans):
            own.first, own.last = self.num_envs * thread // threads, self.num_envs * (thread + 1) // threads
        return plans

    def _started(self) -> Dice:
        if self._dice is None:
            raise gymnasium.error.ResetNeeded("Call reset() first")
        return self._dice

    def _chosen_rows(self, options: dict[str, Any] | None) -> NDArray[np.bool_]:
        if not options or "reset_mask" not in options:
            return np.ones(self.num_envs, np.bool_)
        self._started()
        chosen = np.asarray(options["reset_mask"])
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise BadSetup(Text("reset_mask is one truth value for each row"))
        return chosen

    def _checked(self, given: ArrayLike) -> NDArray[np.int64]:
        self._started()
        try:
            array = np.asarray(given)
        except ValueError:  # ragged
            array = np.asarray(given, object)
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise IllegalMove(
                Text(
                    "Actions are whole numbers with the shape {wanted}, not {kind} with the shape {shape}",
                    wanted=(self.num_envs,),
                    kind=array.dtype,
                    shape=array.shape,
                )
            )
        actions = array.astype(np.int64)  # a copy, which nobody can change between the check and the step
        ignored = self._action_count if self._autoreset == batch.NEXT_STEP else 0
        if (row := native(batch.first_refused)(self._rows, actions, ignored)) >= 0:
            legal = Row.from_buffer_copy(self._rows[row].tobytes()).actions
            reason = refusal(quoted(int(array[row])), legal.items[: legal.count])
            raise IllegalMove(Text("Row {row}: {reason}", row=row, reason=reason))
        return actions

    def _run(self, actions: NDArray[np.int64]) -> Step:
        count = self.num_envs
        observations, masks = np.empty_like(self._final_observations), np.empty((count, self._action_count), np.int8)
        seats, ended = np.empty(count, np.int64), np.zeros(count, np.bool_)
        own_rewards, rewards = np.zeros(count), np.zeros((count, self._setting.players))
        step = native(
            batch.step_self_play if self._self_play else batch.step_against_bots, self._setting.game, nogil=True
        )
        games = self._openings, self._states, self._rows, actions
        results = self._final_observations, observations, masks, seats, own_rewards, rewards, ended
        self._crew.run([partial(step, *own, *games, *results) for own in zip(self._plans, self._views, strict=True)])
        info = {"action_mask": masks, "seat": seats, "rewards": rewards}
        return observations, own_rewards, ended, np.zeros(count, np.bool_), info
