"""From a view to the numbers that a policy reads, and from its actions back to a move."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, SupportsIndex

import numpy as np

from kortbord.core.errors import BadSetup, IllegalMove
from kortbord.core.features import Feature, Features, Numbers
from kortbord.core.info import GameInfo
from kortbord.core.kernel import kernel, native
from kortbord.core.rules import Actions, GameState, S
from kortbord.core.session import repeat
from kortbord.core.text import Text, joined, quoted
from kortbord.core.view import View
from kortbord.envs.setting import features_of
from kortbord.games import game_info


@kernel
def show(game: Features[S], state: S, seat: int, actions: Actions, observation: Numbers, mask: Numbers) -> None:
    """Write a seat's observation, and the actions that are open to it, both as a list and as a mask."""
    observation[:] = 0
    mask[:] = 0
    game.encode(state, seat, observation)
    actions.count = 0
    if seat == state.public.turn:
        game.kernels.list_actions(state, actions)
    for index in range(actions.count):
        mask[actions.items[index]] = 1


def observe_state(info: GameInfo, state: GameState, seat: int) -> tuple[Numbers, Numbers]:
    show_to, size, actions = _shower(info, state.public.players)
    observation, mask = np.empty(size, np.int8), np.empty(actions, np.int8)
    show_to(state, seat, Actions(), observation, mask)
    return observation, mask


@cache
def _shower(info: GameInfo, players: int) -> tuple[Callable[..., None], int, int]:
    low, _ = bounds(info, players)
    return native(show, features_of(info)), len(low), info.rules.kernels.ACTIONS


def observe(view: View) -> tuple[Numbers, Numbers]:
    """The observation and the action mask that an environment would give the view's seat."""
    return observe_state(view.info, view.state, _seat_of(view))


def move_of(view: View, policy: Callable[[Numbers, Numbers], SupportsIndex]) -> str:
    """The move that `policy(observation, mask) -> action` makes, asked once for each of the move's steps."""
    seat, state, rules = _seat_of(view), view.state, view.info.rules
    view.require_turn()
    actions: list[int] = []
    while not actions or state.drafted:
        observation, mask = observe_state(view.info, state, seat)
        legal = mask.nonzero()[0].tolist()
        actions.append(checked_action(policy(observation, mask), legal))
        native(repeat, rules.kernels)(state, actions[-1])
    return rules.write_move(view.state, actions)


def checked_action(action: Any, legal: list[int]) -> int:
    """`action` if it is a whole number among the legal ones."""
    try:
        number = action.__index__()
    except (AttributeError, TypeError):
        number = None
    if number not in legal or isinstance(action, bool):
        raise IllegalMove(refusal(quoted(action) if number is None else quoted(number), legal))
    return int(number)


def refusal(action: str, legal: list[int]) -> Text:
    if not legal:
        return Text("The game is over")
    return Text("Action {action} is not legal now. The choices: {choices}", action=action, choices=joined(legal))


def feature_slices(name: str, players: int) -> dict[str, slice]:
    """Where each feature stands in an observation, by names such as `table.hand` and `seat1.cards`."""
    info = game_info(name)
    return {key: where for key, where, _ in _placed(info, info.player_count(players))}


def bounds(info: GameInfo, players: int) -> tuple[Numbers, Numbers]:
    """The lowest and the highest value at each place in an observation."""
    features = [feature for _, _, feature in _placed(info, players) for _ in range(feature.size)]
    return np.array([each.low for each in features], np.int8), np.array([each.high for each in features], np.int8)


def _placed(info: GameInfo, players: int) -> Iterator[tuple[str, slice, Feature]]:
    start = 0
    for block in features_of(info).BLOCKS:
        copies = block.copies(players)
        for copy in range(copies):
            for name, (feature, _) in block.features.items():
                first = start + feature.start
                yield f"{block.name}{copy if copies > 1 else ''}.{name}", slice(first, first + feature.size), feature
            start += block.size


def _seat_of(view: View) -> int:
    if view.seat is None:
        raise BadSetup(Text("An observation is a seat's, and a spectator has none"))
    return view.seat
