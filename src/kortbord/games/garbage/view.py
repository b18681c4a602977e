"""A position of Garbage as data for screens and scripts."""

from collections.abc import Sequence
from functools import lru_cache

from kortbord.core.bits import has
from kortbord.core.events import Json
from kortbord.games.garbage.actions import CUT, DISCARD, PLAIN_NAMES
from kortbord.games.garbage.arranging import show_meld
from kortbord.games.garbage.cards import JOKER, NAMES, NO_CARD, names_of
from kortbord.games.garbage.contracts import write_contract
from kortbord.games.garbage.hands import Hand, held, listed
from kortbord.games.garbage.legal import table_takes
from kortbord.games.garbage.melds import Meld
from kortbord.games.garbage.notation import melds_of, table_move
from kortbord.games.garbage.rules import top_discard
from kortbord.games.garbage.scoring import cards_dealt, dealer_of
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.state import CUTTING, PHASES, State


def show_public(view: State) -> Json:
    public = view.public
    house, players = public.house, public.players
    shown = {
        "phase": PHASES[public.phase],
        "round": public.round + 1,
        "rounds": house.rounds,
        "contract": write_contract(parts_of(view)),
        "dealer": dealer_of(public.round + 1, players),
        "active": public.active,
        "turns_left": house.turn_limit - public.turns // players,
        "stock": public.stock,
        "discards": public.discard_count,
        "discard": _name(top_discard(public)),
        "players": [{"cards": seat.cards, "down": seat.down, "buys": seat.buys} for seat in public.seats[:players]],
        "melds": [_show_laid(index + 1, bytes(meld)) for index, meld in enumerate(public.melds[: public.meld_count])],
    }
    if public.phase == CUTTING:
        shown["cut"] = {"needed": cards_dealt(players), "deck": public.stock}
    return shown


def show_private(view: State, seat: int | None) -> Json:
    return {
        "hand": () if seat is None else _show_hand(bytes(view.hands[seat])),
        "drawn": _name(view.drawn) if seat == view.public.active else None,
    }


def known_cards(view: State, seat: int) -> list[str]:
    return list(_show_hand(bytes(view.public.seats[seat].known)))


# Most hands and melds are the same from one move to the next, and a server shows them after every move.
@lru_cache(maxsize=8192)
def _show_hand(memory: bytes) -> tuple[str, ...]:
    return tuple(names_of(listed(held(Hand.from_buffer_copy(memory)))))


@lru_cache(maxsize=8192)
def _show_laid(number: int, memory: bytes) -> Json:
    meld = Meld.from_buffer_copy(memory)
    return {"number": number, "owner": meld.owner, **show_meld(meld.kind, meld.cards[: meld.size], meld.place)}


def show_choice(view: State, actions: Sequence[int]) -> Json:
    if len(actions) > 2:
        melds = [
            show_meld(part.kind, cards) for part, cards in zip(parts_of(view), melds_of(view, actions), strict=True)
        ]
        return {"kind": "meld", "cards": [card for meld in melds for card in meld["cards"]], "melds": melds}
    if len(actions) == 2:
        verb, card, number, end = table_move(view, actions)
        return {"kind": verb, "cards": [NAMES[card]], "meld": number, "end": end}
    [action] = actions
    if action < DISCARD:
        return {"kind": PLAIN_NAMES[action]}
    if action >= CUT:
        return {"kind": "cut", "aim": action - CUT + 1}
    return {"kind": "discard", "cards": [NAMES[action - DISCARD]], "caution": _caution(view, action - DISCARD)}


def _caution(view: State, card: int) -> str | None:
    """Why to think twice before discarding the card. The last card goes out either way."""
    public = view.public
    if public.seats[public.active].cards == 1:
        return None
    if card == JOKER:
        return "joker"
    return "fits" if has(table_takes(public, public.active)[0], card) else None


def _name(card: int) -> str | None:
    return None if card == NO_CARD else NAMES[card]
