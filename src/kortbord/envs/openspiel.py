"""The OpenSpiel adapter. Importing it registers `kortbord_reco` and `kortbord_garbage`."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np

from kortbord.core.errors import BadSetup
from kortbord.core.info import GameInfo
from kortbord.core.rules import CHANCE, OVER
from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.envs.extras import extra
from kortbord.envs.observing import bounds, observe_state
from kortbord.envs.position import Position
from kortbord.envs.rewards import LEAD, SCORE, WIN
from kortbord.envs.setting import Setting, number_from
from kortbord.games import GAMES

with extra("openspiel"):
    import pyspiel

_PLAYER_IDS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}
_UTILITY = pyspiel.GameType.Utility
_UTILITIES = {SCORE: (_UTILITY.GENERAL_SUM, None), LEAD: (_UTILITY.ZERO_SUM, 0.0), WIN: (_UTILITY.CONSTANT_SUM, 1.0)}


def _parameters(info: GameInfo) -> dict[str, Any]:
    """The defaults. A list is written with semicolons, since commas part the parameters in a game's name."""
    options = {name: ";".join(value) if isinstance(value, tuple) else value for name, value in info.resolve({}).items()}
    return {"players": info.players[0], "reward": "score", **options}


def _game_type(info: GameInfo, reward: int) -> Any:
    return pyspiel.GameType(
        short_name=f"kortbord_{info.name}",
        long_name=f"Kortbord {info.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=_UTILITIES[reward][0],
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=info.players[-1],
        min_num_players=info.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,  # a row of fixed size could not recall everything
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(info),
    )


def _utility_range(setting: Setting) -> tuple[float, float]:
    scores = setting.game.score_range(setting.players, setting.options)
    low, high = sorted(setting.game.kernels.SCORE_SIGN * score for score in scores)
    high = max(high, low + 1)  # OpenSpiel wants a range even where every card is worth nothing
    return {SCORE: (low, high), LEAD: (low - high, high - low), WIN: (0, 1)}[setting.reward]


class Game(pyspiel.Game):  # type: ignore[misc]
    """The parameters are `players`, `reward` and the house rules."""

    info: GameInfo  # each game has a subclass

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        info = self.info
        parameters = _parameters(info) | (parameters or {})
        options = {
            key: info.option(key).parse(str(value))
            for key, value in parameters.items()
            if key not in ("players", "reward")
        }
        self.setting = setting = Setting(info.name, parameters["players"], options, parameters["reward"])
        self.opening = Position(setting)
        low, high = _utility_range(setting)
        facts = pyspiel.GameInfo(
            num_distinct_actions=setting.game.kernels.ACTIONS,
            max_chance_outcomes=len(info.rules.OUTCOMES),
            num_players=setting.players,
            min_utility=low,
            max_utility=high,
            utility_sum=_UTILITIES[setting.reward][1],
            max_game_length=setting.game.most_steps(setting.players, setting.options),
        )
        super().__init__(_game_type(info, setting.reward), facts, parameters)

    def new_initial_state(self) -> "State":
        return State(self, deepcopy(self.opening))

    def make_py_observer(self, kind: Any = None, parameters: dict[str, Any] | None = None) -> "Observer":
        if isinstance(kind, dict):  # from C++, the parameters come first when there is no kind
            kind, parameters = None, kind
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if parameters or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadSetup(Text("An observer sees what is public and one seat's own cards, and takes no parameters"))
        return Observer(self.setting, kind.perfect_recall)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)


class State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by a deep copy of its attributes, and serialises it by pickling them."""

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        turn = self.position.state.public.turn
        return _PLAYER_IDS.get(turn, turn)

    def is_terminal(self) -> bool:
        return self.position.state.public.turn == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.position.chances()

    def returns(self) -> list[float]:
        setting = self.position.setting
        return setting.standings(self.position.state) if self.is_terminal() else [0.0] * setting.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that `player` cannot tell from this one. Its `history()` is empty, since that would name cards."""
        return State(self.get_game(), self.position.resampled(self._seat(player), int(sampler() * 2**53)))

    def view(self, player: int) -> View:
        """The state as a Kortbord bot takes it. The view has no history."""
        return self.position.view(self._seat(player))

    def __str__(self) -> str:
        return str(self.position)

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.position.take(action)

    def _action_to_string(self, player: int, action: int) -> str:
        rules = self.position.setting.info.rules
        if player == _PLAYER_IDS[CHANCE]:
            return rules.OUTCOMES[action] if action in range(len(rules.OUTCOMES)) else str(action)
        return rules.action_name(action) if action in range(rules.kernels.ACTIONS) else str(action)

    def _seat(self, player: int) -> int:
        return number_from("player", player, 0, self.position.setting.players - 1)


class Observer:
    def __init__(self, setting: Setting, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        low, _ = bounds(setting.info, setting.players)
        self.tensor = None if perfect_recall else np.zeros(len(low), np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe_state(state.position.setting.info, state.position.state, state._seat(player))[0]

    def string_from(self, state: State, player: int) -> str:
        seat = state._seat(player)
        return state.position.recall(seat) if self._perfect_recall else state.position.picture(seat)


def _load(name: str) -> Any:
    """Unpickling this function imports the module, and so registers the games."""
    return pyspiel.load_game(name)


# OpenSpiel lets go of a game's factory after Python has shut down, which crashes on anything but a class.
for _info in GAMES.values():
    pyspiel.register_game(_game_type(_info, SCORE), type(f"{_info.name.title()}Game", (Game,), {"info": _info}))
