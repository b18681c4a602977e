"""What an environment is asked to be, checked once for all the adapters."""

from collections.abc import Collection
from functools import cache
from typing import Any

import numpy as np

from kortbord.core.errors import BadSetup
from kortbord.core.features import Features
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native
from kortbord.core.options import Options, whole_number
from kortbord.core.rules import GameState
from kortbord.core.session import begin
from kortbord.core.text import Text, joined, quoted
from kortbord.envs.rewards import REWARDS, rank
from kortbord.games import game_info

EPISODES = ("game", "round")


def one_of(name: str, value: Any, choices: Collection[Any]) -> Any:
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        raise _refusal(name, value, joined(choices))
    return value


def number_from(name: str, value: object, low: int, high: int) -> int:
    number = whole_number(value, low, high)
    if number is None:
        raise _refusal(name, value, Text("{low} to {high}", low=low, high=high))
    return number


def _refusal(name: str, value: object, choices: Text) -> BadSetup:
    return BadSetup(
        Text("{name} cannot be {value}. The choices: {choices}", name=name, value=quoted(value), choices=choices)
    )


@cache
def features_of(info: GameInfo) -> Features[Any]:
    features: Features[Any] = info.module("features")
    return features


class Setting:
    def __init__(self, name: str, players: int, options: Options, reward: str, episode: str = "game") -> None:
        self.info = game_info(name)
        self.players = self.info.player_count(players)
        self.agents = [f"player_{seat}" for seat in range(self.players)]
        self.options = self.info.resolve(options)
        self.reward = REWARDS.index(one_of("reward", reward, REWARDS))
        whole = one_of("episode", episode, EPISODES) == "game"
        self.variants = [self.options] if whole else self.game.single_rounds(self.options)  # an episode plays one

    @property
    def game(self) -> Features[Any]:
        return features_of(self.info)

    def each_opponent(self, opponents: object) -> list[Any]:
        """One for each seat after the learner's."""
        others = self.players - 1
        if not isinstance(opponents, list | tuple):
            return [opponents] * others
        if len(opponents) != others:
            raise BadSetup(Text("Name one opponent for all seats, or a list of {others}", others=others))
        return list(opponents)

    def learner_seat(self, seat: object) -> int | None:
        return None if seat is None else number_from("seat", seat, 0, self.players - 1)

    def opening(self, options: Options) -> GameState:
        """A game before its first step."""
        state: GameState = self.info.rules.setup(self.players, options, None)
        native(begin, self.info.rules.kernels)(state)
        return state

    def standings(self, state: GameState) -> list[float]:
        standings = np.empty(self.players)
        native(rank, self.game)(state, self.reward, standings)
        return list(standings.tolist())
