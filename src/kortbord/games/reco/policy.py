"""R-Eco as `core.policy.Policy`: a move is worth its reward, the hand that it leaves, and what it offers the others."""

import math

from kortbord.core.chance import Dice
from kortbord.core.kernel import kernel
from kortbord.core.network import Facts, Network
from kortbord.core.policy import Shortlist, Sight, draft, propose
from kortbord.core.weights import Weights
from kortbord.games.reco import kernels
from kortbord.games.reco import policy_weights as w
from kortbord.games.reco.actions import CARDS_OF, FIRST_DUMP, HAND_LIMIT, LOADS_A_MATERIAL, PLAYABLE, PLAYABLE_COUNT
from kortbord.games.reco.cards import KINDS, MATERIAL_COUNT, Pile, count_of, holds, pile_of, size_of, value_of
from kortbord.games.reco.knowledge import sample
from kortbord.games.reco.policy_weights import WEIGHTS
from kortbord.games.reco.rules import FACTORY_CAPACITY, excess
from kortbord.games.reco.scoring import clean_bonus, material_points, score
from kortbord.games.reco.state import DUMP, Public, State

__all__ = ["WEIGHTS", "State", "kernels"]

NETWORK = None
CARELESSNESS = 0.6
CANDIDATES = 8
REACH = math.inf
ROLLOUTS = 12_000
BLUR = 1.0
TRUST = 0.05
DOUBT = 0.15

# Places in the notes, which have a number for each material or seat
_NEXT_WORTH, _LATER_WORTH, _SCORES = 0, MATERIAL_COUNT, 2 * MATERIAL_COUNT


@kernel
def consider(state: State, weights: Weights, shortlist: Shortlist) -> None:
    public = state.public
    seat, notes = public.active, shortlist.notes
    for material in range(MATERIAL_COUNT):
        taken = public.factories[material].rewards_taken
        notes[_NEXT_WORTH + material] = reward_worth(public, weights, seat, material, taken)
        notes[_LATER_WORTH + material] = reward_worth(public, weights, seat, material, taken + 1)
    if public.phase == DUMP:
        consider_dumps(state, weights, shortlist)
        return
    for other in range(public.players):
        notes[_SCORES + other] = score(state, other)
    for material in range(MATERIAL_COUNT):
        if value_of(state.hands[seat], material):
            consider_loads(state, weights, shortlist, material)


@kernel
def consider_loads(state: State, weights: Weights, shortlist: Shortlist, material: int) -> None:
    public, notes = state.public, shortlist.notes
    hand, factory = state.hands[public.active], public.factories[material]
    singles, doubles = count_of(hand, 2 * material), count_of(hand, 2 * material + 1)
    taken = factory.rewards_taken
    threat_now = threat(public, weights, notes, material, taken, value_of(factory.cards, material))
    for index in range(PLAYABLE_COUNT[singles, doubles]):
        action = material * LOADS_A_MATERIAL + PLAYABLE[singles, doubles, index]
        cards = int(CARDS_OF[action])
        kept = hand - cards + factory.depot
        dumps = max(0, size_of(kept) - HAND_LIMIT)
        load = factory.cards + cards
        merit = weights[w.SPENT] * size_of(cards) + weights[w.SPENT + 1] * count_of(cards, 2 * material + 1)
        rewarded = value_of(load, material) >= FACTORY_CAPACITY
        if rewarded:
            load = 0
            merit += notes[_NEXT_WORTH + material] + pace(public, weights, notes, material, dumps)
        if dumps:
            merit += dumping_cost(public, weights, dumps)
        value = value_of(load, material)
        refill = 1 + (value if public.refill_by_value else size_of(load))
        merit += weights[w.LEFT + value] + weights[w.BAIT + refill - 1]
        merit += threat_now - threat(public, weights, notes, material, taken + rewarded, value)
        propose(shortlist, merit + hand_worth(public, weights, notes, kept, material, value, refill), action)


@kernel
def consider_dumps(state: State, weights: Weights, shortlist: Shortlist) -> None:
    """A depot has at most four cards, so at most three are dumped."""
    public = state.public
    hand, count = state.hands[public.active], excess(public)
    for first in range(KINDS):
        if not count_of(hand, first):
            continue
        for second in range(first, KINDS if count > 1 else first + 1):
            for third in range(second, KINDS if count > 2 else second + 1):
                cards = pile_of(first) + (count > 1) * pile_of(second) + (count > 2) * pile_of(third)
                if holds(hand, cards):
                    if count > 1:
                        draft(shortlist, FIRST_DUMP + first)
                    if count > 2:
                        draft(shortlist, FIRST_DUMP + second)
                    merit = hand_worth(public, weights, shortlist.notes, hand - cards, MATERIAL_COUNT, 0, 0)
                    propose(shortlist, merit, FIRST_DUMP + third)


@kernel
def reward_points(public: Public, seat: int, material: int, reward: int) -> int:
    """By how much a reward raises a score at once."""
    count, total = public.seats[seat].reward_counts[material], public.seats[seat].reward_sums[material]
    return material_points(count + 1, total + reward) - material_points(count, total)


@kernel
def reward_worth(public: Public, weights: Weights, seat: int, material: int, place: int) -> float:
    if place >= public.reward_count:
        return 0.0
    reward, row = public.rewards[place], min(2, public.seats[seat].reward_counts[material])
    return reward_points(public, seat, material, reward) + weights[w.PROMISE + w.REWARD_VALUES * row + reward + 2]


@kernel
def dumpers(public: Public) -> int:
    count = 0
    for seat in range(public.players):
        count += public.seats[seat].dumped > 0
    return count


@kernel
def dumping_cost(public: Public, weights: Weights, dumps: int) -> float:
    stain = 0.0 if public.seats[public.active].dumped else weights[w.STAIN] + weights[w.STAIN + 1] * dumpers(public)
    return stain + weights[w.DUMPED] * dumps


@kernel
def pace(public: Public, weights: Weights, notes: Weights, material: int, dumps: int) -> float:
    """A reward brings the end nearer, which suits the leader."""
    seat, taken = public.active, public.factories[material].rewards_taken
    first_dump = dumps > 0 and not public.seats[seat].dumped
    mine = notes[_SCORES + seat] + reward_points(public, seat, material, public.rewards[taken]) - dumps
    lead = 20.0
    for other in range(public.players):
        if other != seat:
            lead = min(lead, mine - notes[_SCORES + other] - first_dump * clean_bonus(public.seats[other].dumped, 1))
    lead -= first_dump * dumpers(public)
    left = public.reward_count - taken - 1
    if not left:
        return weights[w.ENDING + (lead >= 0) + (lead > 0)]
    return lead * weights[w.HASTE + (left > 2)]


@kernel
def threat(public: Public, weights: Weights, notes: Weights, material: int, place: int, value: int) -> float:
    """How much the others stand to gain from a factory that holds `value` and has the reward at `place` on top."""
    total, other = 0.0, public.active
    for distance in range(public.players - 1):
        other = other + 1 if other + 1 < public.players else 0
        short = max(0, FACTORY_CAPACITY - value - value_of(public.seats[other].held, material))
        hurt = weights[w.RIVAL + distance] + weights[w.DUEL] * (public.players == 2)
        hurt += weights[w.ENVY] * (notes[_SCORES + other] - notes[_SCORES + public.active])
        total += hurt * weights[w.REACH + short] * max(0.0, reward_worth(public, weights, other, material, place))
    return total


@kernel
def hand_worth(
    public: Public, weights: Weights, notes: Weights, hand: Pile, played: int, played_value: int, refill: int
) -> float:
    """What a hand promises for the next turn. The factory just `played` to has a new value and depot."""
    size = min(HAND_LIMIT, size_of(hand))
    worth, ways_out = weights[w.HAND_SIZE + size], 0
    for material in range(MATERIAL_COUNT):
        factory, fresh = public.factories[material], material == played
        value = value_of(hand, material)
        cards = count_of(hand, 2 * material) + count_of(hand, 2 * material + 1)
        ways_out += (cards > 0) & (size - cards + (refill if fresh else size_of(factory.depot)) <= HAND_LIMIT)
        short = FACTORY_CAPACITY - value - (played_value if fresh else value_of(factory.cards, material))
        emptied = fresh & (played_value == 0)
        reward = notes[(_LATER_WORTH if emptied else _NEXT_WORTH) + material]
        later = 0.0 if emptied else max(0.0, notes[_LATER_WORTH + material])
        value = min(value, FACTORY_CAPACITY)
        keen = weights[w.KEEN + value] + weights[w.READY] * (short <= 0) + weights[w.READY + 1] * (short == 1)
        worth += weights[w.HOLD + value] + keen * max(0.0, reward) + weights[w.LATER + value] * later
        worth += weights[w.STUCK] * (short <= 0) * min(0.0, reward)
    return worth + weights[w.WAYS_OUT + ways_out]


@kernel
def reconsider(
    view: State, weights: Weights, network: Network, shortlist: Shortlist, sight: Sight, trial: State
) -> None:
    """A rollout is cheap here and says much, so the search needs no network."""


@kernel
def imagine(view: State, weights: Weights, scratch: Facts, world: State, dice: Dice) -> None:
    sample(view, view.public.active, world, dice)


@kernel
def spread(state: State) -> float:
    return 0.0
