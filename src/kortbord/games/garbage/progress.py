"""Help with a hand: how far it has come, how to group it, and what the table will take."""

from kortbord.core.bits import has, members, popcount
from kortbord.core.events import Json
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.games.garbage.actions import LAY
from kortbord.games.garbage.adding import next_addition
from kortbord.games.garbage.cards import JOKER, NATURALS, NO_CARD, card_at, names_of, rank_of, suit_of
from kortbord.games.garbage.contracts import KIND_NAMES, MAX_CONTRACT_CARDS, RUN, SET
from kortbord.games.garbage.hands import Cards, held, kinds_in, listed
from kortbord.games.garbage.legal import table_takes
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.notation import write_move
from kortbord.games.garbage.rules import may_buy, use_table
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.solver import Plan, best_plan
from kortbord.games.garbage.state import BUYING, DRAWING, PLAYING, State


def solve(view: State, seat: int) -> tuple[int, Plan]:
    needs = needs_of(view.public.house.contracts[view.public.round])
    once, twice, thrice, jokers = held(view.hands[seat])
    for used in range(jokers + 1):  # a plan that needs fewer jokers is the better one
        missing, plan = best_plan(Cards(once, twice, thrice, used), needs, MAX_CONTRACT_CARDS)
        if not missing:
            break
    return missing, plan


def plan_for(view: State, seat: int) -> tuple[int, Plan]:
    """How many cards the seat lacks for the contract, and its best plan."""
    return native(solve)(view, seat)


def guide(view: State, seat: int) -> Json:
    public = view.public
    hand, parts = held(view.hands[seat]), parts_of(view)
    loose = listed(hand)
    fits = kinds_in(hand) & table_takes(public, seat)[0]
    missing, groups, progress = 0, [], []
    if loose and not public.seats[seat].down:
        missing, plan = plan_for(view, seat)
        groups = _melds_in_hand(view, plan, loose)
        progress = [
            {"kind": KIND_NAMES[kind], "size": size, "have": min(size, len(cards))}
            for (kind, size), cards in zip(parts, groups, strict=True)
        ]
    by_suit = any(part.kind == RUN for part in parts) and not public.seats[seat].down
    loose.sort(key=lambda card: (card == JOKER, suit_of(card) if by_suit else 0, rank_of(card)))
    return {
        "groups": [names_of(cards) for cards in (*groups, loose) if cards],
        "progress": progress,
        "missing": missing,
        "fits": names_of(members(fits)),
        "add_all": _additions(view) if fits and seat == public.turn and public.phase == PLAYING else [],
        "may_buy": public.phase in (DRAWING, BUYING) and may_buy(public, seat) and _yet_to_answer(view, seat),
        "points": points_in(hand, public.house.points),
    }


def _yet_to_answer(view: State, seat: int) -> bool:
    public = view.public
    return (seat - public.active) % public.players >= (public.turn - public.active) % public.players


def _melds_in_hand(view: State, plan: Plan, loose: list[int]) -> list[list[int]]:
    """Move the plan's cards from `loose` into a group for each meld. Jokers go where they are nearest to finishing."""
    needs = [need for need in needs_of(view.public.house.contracts[view.public.round]) if need.size]
    slots: list[list[int]] = []
    for need, pick in reversed(list(zip(needs, plan, strict=False))):  # runs choose first, as in the solver
        place, naturals = pick >> JOKER, pick & NATURALS
        if need.kind == SET:
            cards = [card for card in loose if card != JOKER and rank_of(card) == place][: popcount(naturals)]
            cards += [NO_CARD] * (need.size - len(cards))
        else:
            cards = [card if has(naturals, card) else NO_CARD for card in map(card_at, range(place, place + need.size))]
        for card in cards:
            if card != NO_CARD:
                loose.remove(card)
        slots.insert(0, cards)
    for need, cards in sorted(zip(needs, slots, strict=True), key=lambda pair: pair[1].count(NO_CARD)):
        for _ in range(min(need.jokers, cards.count(NO_CARD), loose.count(JOKER))):
            cards[cards.index(NO_CARD)] = JOKER
            loose.remove(JOKER)
    for need, pick, cards in zip(needs, plan, slots, strict=False):
        if need.kind == SET and NO_CARD not in cards:  # a spare card of the rank belongs with its set
            cards += [card for card in loose if card != JOKER and rank_of(card) == pick >> JOKER]
            loose[:] = [card for card in loose if card not in cards[need.size :]]
    return [[card for card in cards if card != NO_CARD] for cards in slots]


def _additions(view: State) -> list[str]:
    state, moves = clone(view), []
    while not state.drafted and (addition := next_addition(state))[0] != NO_CARD:
        actions = LAY + addition[0], addition[1]
        moves.append(write_move(state, actions))
        for action in actions:
            use_table(state, action)
    return moves
