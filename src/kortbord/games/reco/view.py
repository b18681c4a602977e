"""A position of R-Eco as data for screens and scripts."""

from collections.abc import Sequence
from functools import lru_cache

from kortbord.core.events import Json
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.session import repeat
from kortbord.games.reco import kernels
from kortbord.games.reco.actions import FIRST_DUMP, HAND_LIMIT, LOADS_A_MATERIAL
from kortbord.games.reco.cards import MATERIALS, Pile, names_in, reward_pile, size_of, value_of
from kortbord.games.reco.notation import cards_of
from kortbord.games.reco.rules import FACTORY_CAPACITY, excess
from kortbord.games.reco.scoring import REWARDS_THAT_COUNT, clean_bonus, material_points
from kortbord.games.reco.state import PHASES, State


def show_public(view: State) -> Json:
    public = view.public
    players = public.players
    factories, rewards, points = [], [], []
    for material, factory in enumerate(public.factories[:]):
        taken = factory.rewards_taken
        factories.append(_show_factory(players, material, factory.cards, factory.depot, taken))
        won, worth = _winnings(players, bytes(factory.takers)[:taken])
        rewards.append(won)
        points.append(worth)
    counts = [(player.cards, player.dumped) for player in public.seats[:players]]
    dumpers = sum([dumped > 0 for _, dumped in counts])
    return {
        "phase": PHASES[public.phase],
        "excess": max(0, excess(public)),
        "stock": public.stock,
        "discards": size_of(public.discards),
        "capacity": FACTORY_CAPACITY,
        "hand_limit": HAND_LIMIT,
        "factories": factories,
        "players": [
            {
                "cards": cards,
                "dumped": dumped,
                "rewards": _by_material(rewards, seat),
                "points": _by_material(points, seat),
                "bonus": clean_bonus(dumped, dumpers),
            }
            for seat, (cards, dumped) in enumerate(counts)
        ],
    }


def _by_material(columns: Sequence[Sequence[object]], seat: int) -> Json:
    plastic, glass, metal, paper = columns
    return {"plastic": plastic[seat], "glass": glass[seat], "metal": metal[seat], "paper": paper[seat]}


# Most of a table is the same from one move to the next, and a server shows it after every move.
@lru_cache(maxsize=16_384)
def _show_factory(players: int, material: int, cards: Pile, depot: Pile, rewards_taken: int) -> Json:
    return {
        "material": MATERIALS[material],
        "cards": names_in(cards),
        "value": value_of(cards, material),
        "rewards": reward_pile(players)[rewards_taken:],
        "depot": names_in(depot),
    }


@lru_cache(maxsize=16_384)
def _winnings(players: int, takers: bytes) -> tuple[list[list[int]], list[int]]:
    """Each seat's rewards of a material and their points, given the seat that took each reward."""
    rewards: list[list[int]] = [[] for _ in range(players)]
    for seat, reward in zip(takers, reward_pile(players), strict=False):
        rewards[seat].append(reward)
    return rewards, [material_points(len(won), sum(won)) for won in rewards]


def show_private(view: State, seat: int | None) -> Json:
    hand, dumped = (0, 0) if seat is None else (view.hands[seat], view.dumps[seat])
    return {"hand": names_in(hand), "dumped": names_in(dumped)}


def known_cards(view: State, seat: int) -> list[str]:
    return list(names_in(view.public.seats[seat].held))


def show_choice(view: State, actions: Sequence[int]) -> Json:
    """A delivery's whole result, found by playing it on a copy."""
    cards = cards_of(actions)
    if actions[0] >= FIRST_DUMP:
        return {"kind": "dump", "cards": list(names_in(cards))}
    after = clone(view)
    native(repeat, kernels)(after, actions[0])
    public, material = view.public, actions[0] // LOADS_A_MATERIAL
    factory, player = public.factories[material], after.public.seats[public.active]
    rewards_taken = after.public.factories[material].rewards_taken
    rewarded = rewards_taken > factory.rewards_taken
    dumps = max(0, player.cards - HAND_LIMIT)
    return {
        "kind": "play",
        "cards": list(names_in(cards)),
        "material": MATERIALS[material],
        "value": value_of(factory.cards + cards, material),
        "reward": public.rewards[factory.rewards_taken] if rewarded else None,
        "counts": rewarded and player.reward_counts[material] >= REWARDS_THAT_COUNT,
        "takes": list(names_in(factory.depot)),
        "dumps": dumps,
        "loses_bonus": dumps > 0 and not player.dumped,
        "ends_game": rewards_taken == public.reward_count,
    }


def guide(view: State, seat: int) -> Json:
    """Five cards need no sorting out."""
    return {}
