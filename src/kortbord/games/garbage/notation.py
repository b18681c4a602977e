"""Garbage's moves and chance outcomes as we write them."""

from collections.abc import Sequence

from kortbord.core.bits import has
from kortbord.core.text import Text
from kortbord.games.garbage.actions import ACTIONS, ADD, LAY, SWAP, action_name
from kortbord.games.garbage.cards import NAMES, find_card, label, names_of
from kortbord.games.garbage.melds import HIGH, LOW
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.state import MAX_SLIP, State

OUTCOMES = (*NAMES, *(f"{slip:+}" if slip else "0" for slip in range(-MAX_SLIP, MAX_SLIP + 1)))

_OUTCOME_OF = {name: outcome for outcome, name in enumerate(OUTCOMES)}
_ACTION_NAMES = [action_name(action) for action in range(ACTIONS)]


def read_outcome(written: str) -> int | None:
    return _OUTCOME_OF[written] if written in _OUTCOME_OF else find_card(written)


def write_move(view: State, actions: Sequence[int]) -> str:
    if len(actions) == 1:
        return _ACTION_NAMES[actions[0]]
    if len(actions) > 2:
        return "meld " + " / ".join(" ".join(names_of(cards)) for cards in melds_of(view, actions))
    verb, card, number, end = table_move(view, actions)
    return f"{verb} {NAMES[card]} {number}" + (f" {end}" if end else "")


def melds_of(view: State, actions: Sequence[int]) -> list[list[int]]:
    """The cards of each meld in a move that goes down, with any that make them longer than the contract."""
    remaining = iter(actions)
    melds = [[next(remaining) - LAY for _ in range(part.size)] for part in parts_of(view)]
    for lay, target in zip(remaining, remaining, strict=True):
        index, end = divmod(target - ADD, 2)
        cards = melds[index - view.public.meld_count]
        cards.insert(0 if end == LOW else len(cards), lay - LAY)
    return melds


def table_move(view: State, actions: Sequence[int]) -> tuple[str, int, int, str | None]:
    """An addition or swap: its verb, card and meld number, and its end where the card fits both."""
    card, target = actions[0] - LAY, actions[1]
    if target >= SWAP:
        return "swap", card, target - SWAP + 1, None
    index, end = divmod(target - ADD, 2)
    takes = view.public.melds[index].takes
    return "add", card, index + 1, ("low" if end == LOW else "high") if has(takes[LOW] & takes[HIGH], card) else None


def describe_move(move: str) -> Text:
    match move.split():
        case ["cut", aim]:
            return Text("Cut {aim} cards", aim=aim)
        case ["discard", card]:
            return Text("Discard {card}", card=label(card))
        case ["meld", *words]:
            return Text("Go down with {cards}", cards=" ".join(word if word == "/" else label(word) for word in words))
        case ["swap", card, number]:
            return Text("Swap {card} for the joker in meld {number}", card=label(card), number=number)
        case ["add", card, number]:
            return Text("Add {card} to meld {number}", card=label(card), number=number)
        case ["add", card, number, "low"]:
            return Text("Add {card} to the low end of meld {number}", card=label(card), number=number)
        case ["add", card, number, "high"]:
            return Text("Add {card} to the high end of meld {number}", card=label(card), number=number)
    plain = {"draw": Text("Draw a card"), "take": Text("Take the discard"), "buy": Text("Buy"), "pass": Text("Pass")}
    return plain[move]
