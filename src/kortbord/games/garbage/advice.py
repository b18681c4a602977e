"""Why a move of Garbage is good, in words. Each reason is a fact of the position."""

from collections.abc import Sequence

from kortbord.core.bits import has, members
from kortbord.core.layout import clone
from kortbord.core.text import Text, joined, plural
from kortbord.games.garbage.actions import BUY, CUT, DISCARD, LAY, SWAP, TAKE
from kortbord.games.garbage.cards import JOKER, label, labels
from kortbord.games.garbage.hands import Cards, held, minus, plus, store
from kortbord.games.garbage.legal import table_takes
from kortbord.games.garbage.moves import list_moves
from kortbord.games.garbage.policy_signs import beside, read_signs, same_rank
from kortbord.games.garbage.progress import plan_for
from kortbord.games.garbage.rules import top_discard
from kortbord.games.garbage.state import State


def reason(view: State, actions: Sequence[int]) -> Text:
    public, action = view.public, actions[0]
    if action >= CUT:
        return Text(
            "That is just what the deal needs, and an exact cut takes {bonus} off", bonus=public.house.cut_bonus
        )
    if action < DISCARD:
        return _picking_up(view) if action in (TAKE, BUY) else _leaving(view)
    if len(actions) == 2 and actions[1] >= SWAP:
        return Text("You get a joker for it")
    if public.seats[public.turn].cards == (len(actions) if len(actions) > 2 else 1):
        return Text("It empties your hand, and ends the round")
    if len(actions) > 2:
        return Text("You have the contract, and cards on the table do not count against you")
    if action >= LAY:
        return Text("It is one card less to get rid of")
    return _discarding(view, action - DISCARD)


def missed_chance(view: State, played: Sequence[int], advised: Sequence[int]) -> list[int] | None:
    """The best way to go down, if the seat could have and discarded instead.

    It is no miss to keep the contract in hand where the expert would have too.
    """
    public, hand = view.public, _hand(view)
    if not DISCARD <= played[0] < LAY or public.seats[public.turn].down or _short(view, hand):
        return None
    if advised[0] < LAY and not _short(view, minus(hand, played[0] - DISCARD)):
        return None
    return list_moves(view, 1)[0]


def hand_label(hand: Sequence[str]) -> Text:
    return joined(map(label, hand), " ")


def _hand(view: State) -> Cards:
    return held(view.hands[view.public.turn])


def _short(view: State, hand: Cards) -> int:
    """How many cards the seat would lack with another hand."""
    other = clone(view)
    store(other.hands[view.public.turn], hand)
    return plan_for(other, view.public.turn)[0]


def _fits(view: State, card: int) -> bool:
    adds, swaps = table_takes(view.public, view.public.turn)
    return has(adds | swaps, card)


def _picking_up(view: State) -> Text:
    public, hand = view.public, _hand(view)
    card, signs = top_discard(public), read_signs(view, public.turn)
    name = labels([card])
    if _fits(view, card):
        return Text("{card} fits on the table", card=name)
    if not public.seats[public.turn].down and (short := _short(view, plus(hand, card))) < _short(view, hand):
        if not short:
            return Text("{card} completes your contract", card=name)
        return plural("With {card} you lack {count} card", "With {card} you lack {count} cards", short, card=name)
    if card == JOKER:
        return Text("A joker stands for any card")
    if has(signs.fits, card):
        return Text("{card} fits a meld on the table, for later", card=name)
    near = beside(1 << card)
    if mates := hand.once & (same_rank(1 << card) & signs.sets | (near | beside(near)) & ~(1 << card) & signs.runs):
        return Text("{card} goes with your {cards}", card=name, cards=labels(members(mates)))
    points = public.house.points[card]
    return plural(
        "{card} counts {count} point if it stays", "{card} counts {count} points if it stays", points, card=name
    )


def _leaving(view: State) -> Text:
    public, hand = view.public, _hand(view)
    card = top_discard(public)
    if public.seats[public.turn].down:
        if not _fits(view, card):
            return Text("You cannot add {card} anywhere now", card=labels([card]))
    elif _short(view, plus(hand, card)) == _short(view, hand):
        return Text("{card} brings you no nearer to the contract", card=labels([card]))
    if public.turn != public.active:
        return Text("{card} would help, but comes with a penalty card", card=labels([card]))
    return Text("{card} would help, but an unseen card may help more", card=labels([card]))


def _discarding(view: State, card: int) -> Text:
    public, hand = view.public, _hand(view)
    points = public.house.points[card]
    if public.seats[public.turn].down:
        if not _fits(view, card):
            return plural(
                "You cannot add it anywhere now, and it counts {count} point",
                "You cannot add it anywhere now, and it counts {count} points",
                points,
            )
    elif not _short(view, minus(hand, card)):
        return Text("You could go down, but nobody can add to melds in your hand")
    elif _short(view, minus(hand, card)) == _short(view, hand):
        return plural(
            "You are as near to the contract without it, and it counts {count} point",
            "You are as near to the contract without it, and it counts {count} points",
            points,
        )
    return plural(
        "It would count {count} point if the round ended now",
        "It would count {count} points if the round ended now",
        points,
    )
