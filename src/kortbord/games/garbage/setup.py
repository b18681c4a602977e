"""From checked options to a state."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from kortbord.core.errors import BadSetup
from kortbord.core.events import Json
from kortbord.core.options import Options, whole_number
from kortbord.core.text import Text
from kortbord.games.garbage.contracts import Part, read_contract
from kortbord.games.garbage.needs import Contract
from kortbord.games.garbage.options import JOKER_SWAP, LAY_OFF
from kortbord.games.garbage.scoring import card_points
from kortbord.games.garbage.state import State

MAX_TOTAL = 1_000_000


def read_start(start: object, players: int, options: Options) -> Json | None:
    if start is None:
        return None
    rounds = len(options["contracts"])
    if isinstance(start, Mapping) and start.keys() == {"round", "totals"} and isinstance(start["totals"], list | tuple):
        number = whole_number(start["round"], 1, rounds)
        totals = [whole_number(total, -MAX_TOTAL, MAX_TOTAL) for total in start["totals"]]
        if number is not None and len(totals) == players and None not in totals:
            return {"round": number, "totals": totals}
    raise BadSetup(
        Text(
            "start needs a round from 1 to {rounds}, and totals: {players} whole numbers within a million",
            rounds=rounds,
            players=players,
        )
    )


def setup(players: int, options: Options, start: Json | None) -> State:
    state = State()
    public, house = state.public, state.public.house
    public.players = players
    house.rounds = len(options["contracts"])
    house.decks = options["decks"]
    house.cut_bonus = options["cut_bonus"]
    house.cut_slip = options["cut_slip"]
    house.turn_limit = options["turn_limit"]
    house.buys = options["buys"]
    house.lay_off = LAY_OFF.code(options["lay_off"])
    house.joker_swap = JOKER_SWAP.code(options["joker_swap"])
    house.points[:] = card_points(options)
    half_jokers = options["joker_limit"] == "half"
    house.contracts[: house.rounds] = [_contract(written, half_jokers) for written in options["contracts"]]
    if start:
        public.round = start["round"] - 1
        for player, total in zip(public.seats, start["totals"], strict=False):
            player.total = total
    return state


@lru_cache(maxsize=256)
def _contract(written: str, half_jokers: bool) -> Contract:
    contract = Contract(half_jokers=half_jokers)
    for index, (kind, size) in enumerate(read_contract(written)):
        contract.kinds[index], contract.sizes[index] = kind, size
        contract.size += size
    return contract


def parts_of(view: State, round_index: int | None = None) -> Sequence[Part]:
    """A round's contract; this round's unless told."""
    public = view.public
    return _parts(bytes(public.house.contracts[public.round if round_index is None else round_index]))


@lru_cache(maxsize=256)
def _parts(memory: bytes) -> Sequence[Part]:
    contract = Contract.from_buffer_copy(memory)
    return tuple(Part(kind, size) for kind, size in zip(contract.kinds, contract.sizes, strict=True) if size)
