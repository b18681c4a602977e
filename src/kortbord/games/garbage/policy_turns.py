"""The Garbage heuristic: what to pick up, and what to part with."""

from kortbord.core.bits import has, lowest, rest
from kortbord.core.kernel import kernel
from kortbord.core.policy import Shortlist, draft, propose
from kortbord.core.weights import Weights
from kortbord.games.garbage import policy_weights as w
from kortbord.games.garbage.actions import ADD, BUY, CUT, DISCARD, DRAW, LAY, PASS, SWAP, TAKE
from kortbord.games.garbage.adding import next_addition
from kortbord.games.garbage.cards import JOKER, JOKER_BIT, NATURALS, rank_mask, rank_of
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, SET
from kortbord.games.garbage.hands import Cards, count_in, held, kinds_in, minus, plus
from kortbord.games.garbage.legal import ALLOWED, LAY_OFF_LATER, swapping_refusal, table_takes
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.policy_melding import can_get_rid_of, consider_melds, waiting
from kortbord.games.garbage.policy_plans import weigh_plans
from kortbord.games.garbage.policy_signs import Signs, beside, point_scale, points_saved, read_signs, same_rank
from kortbord.games.garbage.rounds import next_seat
from kortbord.games.garbage.rules import top_discard
from kortbord.games.garbage.scoring import HAND_SIZE, cards_dealt
from kortbord.games.garbage.solver import missing
from kortbord.games.garbage.state import BUYING, CUTTING, PLAYING, Public, State

_CERTAIN = 100.0
_POINTLESS = -0.45  # picking up a card with less merit is not worth a thought


@kernel
def consider(state: State, weights: Weights, shortlist: Shortlist) -> None:
    public = state.public
    if public.phase == CUTTING:
        propose(shortlist, 0.0, CUT + cards_dealt(public.players) - 1)
        return
    seat = public.turn
    hand, down = held(state.hands[seat]), public.seats[seat].down
    if public.phase == PLAYING and down and consider_table(state, shortlist):
        return
    signs = read_signs(state, seat)
    if public.phase != PLAYING:
        merit = take_when_down(public, weights, hand, signs) if down else take(public, weights, hand, signs, shortlist)
        if merit < _CERTAIN:
            propose(shortlist, 0.0, PASS if public.phase == BUYING else DRAW)
        if merit > _POINTLESS:
            propose(shortlist, merit, BUY if public.phase == BUYING else TAKE)
    elif down:
        discard_when_down(public, weights, hand, signs, weights[w.KEEP_JOKER + signs.urgency], shortlist)
    else:
        needs = needs_of(public.house.contracts[public.round])
        short = missing(hand, needs, MAX_CONTRACT_CARDS)
        if short:
            discard(public, weights, hand, short, signs, shortlist)
        else:
            left = consider_melds(public, hand, needs, signs.fits, shortlist)
            if count_in(left, NATURALS) > 1 and public.house.lay_off != LAY_OFF_LATER:
                merit = shortlist.moves[0].merit + waiting(public, weights, hand, left, signs)
                discard_when_down(public, weights, left, signs, merit, shortlist)


@kernel
def take(public: Public, weights: Weights, hand: Cards, signs: Signs, shortlist: Shortlist) -> float:
    """The merit of taking or buying the top discard, before going down."""
    card, buying = top_discard(public), public.phase == BUYING
    contract = public.house.contracts[public.round]
    needs = needs_of(contract)
    short = missing(hand, needs, MAX_CONTRACT_CARDS)
    distance = min(max(short, 1), 3) - 1
    merit = weights[w.TAKE + distance] + weights[w.TAKE_FITS + distance] * has(signs.fits | JOKER_BIT, card)
    merit += weights[w.TAKE_KIND] * (signs.sets > 0) + weights[w.TAKE_KIND + 1] * (signs.runs > 0)
    merit += weights[w.TAKE_POINTS + w.URGENCIES * distance + signs.urgency] * points_saved(public, card)
    if not short and not buying and can_get_rid_of(public, hand, card, signs.fits, shortlist):
        return _CERTAIN
    near = beside(hand.once)
    if short and has(same_rank(hand.once) & signs.sets | (near | beside(near)) & signs.runs | JOKER_BIT, card):
        cards = plus(hand, card)
        nearer = missing(cards, needs, short - 1) < short
        if nearer and short == 1 and not buying:
            return _CERTAIN
        needed = 2.0
        if card != JOKER:
            weigh_plans(cards, needs, short - nearer + 1, signs, weights, shortlist.notes, False)
            needed = shortlist.notes[card]
        merit += weights[w.TAKE_NEARER] * nearer + weights[w.TAKE_NEEDED] * needed
    if buying:
        merit += weights[w.BUY + signs.urgency] + weights[w.BUY_SIZE] * (contract.size - 8)
        merit += weights[w.BUY_DISTANCE] * short
    return merit


@kernel
def take_when_down(public: Public, weights: Weights, hand: Cards, signs: Signs) -> float:
    card = top_discard(public)
    adds, swaps = table_takes(public, public.turn)
    if has(adds | swaps, card):
        return _CERTAIN
    if has(beside(signs.run_ends & kinds_in(hand) & adds), card) or (hand.jokers and has(beside(signs.run_ends), card)):
        return 1.0  # it fits once another card is added
    merit = weights[w.DOWN_TAKE] + weights[w.DOWN_TAKE + 1] * has(beside(signs.run_ends), card)
    return merit + weights[w.DOWN_TAKE_POINTS + signs.urgency] * points_saved(public, card)


@kernel
def consider_table(state: State, shortlist: Shortlist) -> bool:
    """Propose the next swap or addition. True if there is nothing else to think about."""
    public = state.public
    hand = held(state.hands[public.active])
    adds, swaps = table_takes(public, public.active)
    if hand.once & swaps and has(adds, JOKER):
        for number in range(public.meld_count):
            meld = public.melds[number]
            if meld.swaps & hand.once and swapping_refusal(public, meld) == ALLOWED:
                draft(shortlist, LAY + lowest(meld.swaps & hand.once))
                propose(shortlist, 0.0, SWAP + number)
                return True
    if not kinds_in(hand) & adds:
        return False
    card, target = next_addition(state)
    draft(shortlist, LAY + card)
    propose(shortlist, 0.0, target)
    bridges = hand.once & beside(public.melds[(target - ADD) // 2].takes[(target - ADD) % 2])
    if public.melds[(target - ADD) // 2].kind == SET:
        bridges = 0
    return card != JOKER or bridges != 0 or public.seats[public.active].cards <= hand.jokers + 1


@kernel
def risk(weights: Weights, wanted: int, safe: int, live: int, signs: Signs, card: int) -> float:
    """How likely the others are to profit by a discard, by the weights at these places."""
    bit, rank = 1 << card, rank_mask(rank_of(card))
    return (
        weights[wanted] * has(signs.next_sets, card)
        + weights[wanted + 1] * has(signs.next_runs, card)
        + weights[wanted + 2] * has(signs.others_want, card)
        - weights[safe] * (signs.next_spurned & signs.sets & rank != 0)
        - weights[safe + 1] * has(signs.next_spurned, card)
        - weights[safe + 2] * (signs.next_spurned & signs.runs & beside(bit) != 0)
        + weights[live] * count_in(signs.unseen, rank & signs.sets)
        + weights[live + 1] * count_in(signs.unseen, beside(bit) & signs.runs)
    )


@kernel
def feeding(public: Public, weights: Weights, signs: Signs) -> float:
    """The cost of discarding a card that fits on the table."""
    player = public.seats[next_seat(public, public.active)]
    return weights[w.FEEDS + min(player.cards, 3) - 1] if player.down else 0.0


@kernel
def discard(public: Public, weights: Weights, hand: Cards, short: int, signs: Signs, shortlist: Shortlist) -> None:
    """Before going down."""
    contract = public.house.contracts[public.round]
    needs = needs_of(contract)
    weigh_plans(hand, needs, short + 1, signs, weights, shortlist.notes, False)
    distance = min(short, 3) - 1
    per_point = weights[w.POINTS + w.URGENCIES * distance + signs.urgency]
    per_point += weights[w.CROWD] * max(0, signs.others_down - 1)
    lateness = min(20, public.turns // public.players)
    per_point += (weights[w.LATE] + weights[w.LATE + 1] * (contract.size >= HAND_SIZE)) * lateness
    per_point *= point_scale(public)
    fitting = weights[w.FITS + distance] + feeding(public, weights, signs)
    set_size = needs[0].size if needs[0].kind == SET else MAX_CONTRACT_CARDS + 1
    cards = hand.once
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        needed = shortlist.notes[card]
        merit = per_point * public.house.points[card] - (weights[w.NEEDED] + weights[w.NEEDED + 1] * needed) * needed
        merit -= fitting * has(signs.fits, card) + weights[w.SPARE + 1] * has(beside(signs.run_ends), card)
        merit -= weights[w.SPARE] * (count_in(hand, rank_mask(rank_of(card))) > set_size)
        propose(shortlist, merit - risk(weights, w.WANTED, w.SAFE, w.LIVE, signs, card), DISCARD + card)


@kernel
def discard_when_down(
    public: Public, weights: Weights, hand: Cards, signs: Signs, best: float, shortlist: Shortlist
) -> None:
    """If the shortlist has a way to add a joker or to go down, these put it off, and the best gets merit `best`."""
    ceiling = -_CERTAIN
    puts_off = shortlist.count
    per_point = weights[w.DOWN_POINTS + signs.urgency] * point_scale(public)
    fitting = 1.0 + feeding(public, weights, signs)
    near = beside(signs.run_ends)
    cards = hand.once
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        others = minus(hand, card).once
        merit = per_point * public.house.points[card] - fitting * has(signs.fits, card)
        merit -= weights[w.DOWN_NEAR] * has(near, card) + weights[w.DOWN_NEAR + 1] * has(beside(near), card)
        merit -= weights[w.DOWN_MATE] * has(same_rank(others) & signs.sets, card)
        merit -= weights[w.DOWN_MATE + 1] * has(beside(others) & signs.runs, card)
        merit -= risk(weights, w.DOWN_WANTED, w.DOWN_SAFE, w.DOWN_LIVE, signs, card)
        shortlist.notes[card] = merit
        ceiling = max(ceiling, merit)
    shift = best - ceiling if puts_off else 0.0
    cards = hand.once
    while cards:
        propose(shortlist, shortlist.notes[lowest(cards)] + shift, DISCARD + lowest(cards))
        cards = rest(cards)
    if not shortlist.count:
        propose(shortlist, 0.0, DISCARD + JOKER)
