"""Hints: the expert's move, and a reason that the player can check on the table."""

from typing import NamedTuple

from kortbord.bots.builtin import BuiltinBot
from kortbord.bots.levels import SEARCH_SECONDS
from kortbord.core.text import Text
from kortbord.core.view import View


class Hint(NamedTuple):
    move: str
    reason: Text


def hint(view: View, *, seconds: float = SEARCH_SECONDS) -> Hint:
    """Raises `IllegalMove` unless the seat is to move. The seed is fixed, so that asking twice seldom differs."""
    actions = BuiltinBot("expert", 0, None, seconds).actions(view)
    return explained(view, actions)


def explained(view: View, actions: list[int]) -> Hint:
    state = view.state
    return Hint(view.info.rules.write_move(state, actions), view.info.module("advice").reason(state, actions))
