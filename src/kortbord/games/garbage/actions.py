"""Garbage's actions.

Going down is one LAY for each card: the melds in the contract's order, and runs from low to high, which fixes what
each joker stands for. Adding or swapping is a LAY for the card, then an action for its target.
"""

from kortbord.games.garbage.cards import KINDS, NAMES
from kortbord.games.garbage.melds import LOW
from kortbord.games.garbage.state import MAX_CARDS, MAX_MELDS

PLAIN_NAMES = ("draw", "take", "buy", "pass")
DRAW, TAKE, BUY, PASS = range(len(PLAIN_NAMES))
DISCARD = len(PLAIN_NAMES)  # + card
LAY = DISCARD + KINDS  # + card
ADD = LAY + KINDS  # + 2 * meld + end
SWAP = ADD + 2 * MAX_MELDS  # + meld
CUT = SWAP + MAX_MELDS  # + aim - 1
ACTIONS = CUT + MAX_CARDS


def action_name(action: int) -> str:
    if action < DISCARD:
        return PLAIN_NAMES[action]
    if action < LAY:
        return f"discard {NAMES[action - DISCARD]}"
    if action < ADD:
        return f"lay {NAMES[action - LAY]}"
    if action < SWAP:
        meld, end = divmod(action - ADD, 2)
        return f"add to {meld + 1}{' low' if end == LOW else ''}"
    return f"swap in {action - SWAP + 1}" if action < CUT else f"cut {action - CUT + 1}"
