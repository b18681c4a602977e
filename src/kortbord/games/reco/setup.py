"""From checked options to a state."""

from kortbord.core.errors import BadSetup
from kortbord.core.events import Json
from kortbord.core.options import Options
from kortbord.core.text import Text
from kortbord.games.reco.cards import reward_pile
from kortbord.games.reco.state import State


def read_start(start: object, players: int, options: Options) -> Json | None:
    if start is not None:
        raise BadSetup(Text("R-Eco has one round, so it takes no start"))
    return None


def setup(players: int, options: Options, start: Json | None) -> State:
    state = State()
    public = state.public
    public.players = players
    public.singles = options["singles"]
    public.refill_by_value = options["refill"] == "value"
    rewards = reward_pile(players)
    public.reward_count = len(rewards)
    public.rewards[: len(rewards)] = rewards
    return state
