"""R-Eco's moves as text: `play glass glass2`, `dump paper metal`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from kortbord.core.errors import IllegalMove, UnreadableMove
from kortbord.core.notation import legal_actions, words_of
from kortbord.core.text import Text, joined, plural, quoted
from kortbord.games.reco import kernels
from kortbord.games.reco.actions import CARDS_OF, FIRST_DUMP, HAND_LIMIT, PLAY_OF
from kortbord.games.reco.cards import NAMES, Pile, cards_in, holds, labels, less, names_in, pile_of
from kortbord.games.reco.rules import excess
from kortbord.games.reco.state import DUMP, State

_NORWEGIAN = ("plast", "plast2", "glass", "glass2", "metall", "metall2", "papir", "papir2")
_CARDS = {name: card for names in (NAMES, _NORWEGIAN) for card, name in enumerate(names)}
_VERBS = {"play": "play", "spill": "play", "lever": "play", "dump": "dump"}
_MOST_CARDS = 2 * HAND_LIMIT  # more than any hand


def read_outcome(written: str) -> int | None:
    return _CARDS.get(written.strip().lower())


def read_card(written: str) -> int:
    card = read_outcome(written)
    if card is None:
        raise UnreadableMove(Text("{card} is no card. The cards: {cards}", card=quoted(written), cards=joined(NAMES)))
    return card


def read_move(view: State, written: str) -> list[int]:
    verb, cards = _parse(written)
    if view.public.phase == DUMP and (verb != "dump" or len(cards) != excess(view.public)):
        raise IllegalMove(plural("You must dump {count} card", "You must dump {count} cards", excess(view.public)))
    if view.public.phase != DUMP and verb == "dump":
        raise IllegalMove(Text("You dump only when you hold more than 5 cards"))
    if verb == "play" and len({card // 2 for card in cards}) > 1:
        raise IllegalMove(Text("Play cards of one material only"))
    pile, hand = sum(map(pile_of, cards)), view.hands[view.public.active]
    if not holds(hand, pile):
        raise IllegalMove(Text("Your hand lacks {cards}", cards=labels(names_in(less(pile, hand)))))
    return [PLAY_OF[pile]] if verb == "play" else [FIRST_DUMP + card for card in cards]


@lru_cache(maxsize=1024)
def _parse(written: str) -> tuple[str, tuple[int, ...]]:
    verb, *names = words_of(re.sub(r"(?<=[a-zA-Z])\s+2\b", "2", written)) or [""]
    if verb not in _VERBS or not names:
        raise UnreadableMove(
            Text("{move} is no move. A move is like: play glass glass2, or: dump paper", move=quoted(written))
        )
    if len(names) > _MOST_CARDS:
        raise IllegalMove(Text("You do not hold that many cards"))
    return _VERBS[verb], tuple(map(read_card, names))


def cards_of(actions: Sequence[int]) -> Pile:
    return sum(map(CARDS_OF.item, actions))


def write_move(view: State, actions: Sequence[int]) -> str:
    return _written(*actions)


@lru_cache(maxsize=1024)
def _written(*actions: int) -> str:
    names = [name for action in actions for name in names_in(cards_of([action]))]
    return " ".join(["play" if actions[0] < FIRST_DUMP else "dump", *names])


def list_moves(view: State, limit: int) -> list[list[int]]:
    if view.public.phase != DUMP:
        return [[action] for action in legal_actions(kernels, view)]
    dumps = [FIRST_DUMP + card for card in cards_in(view.hands[view.public.active])]
    return [list(actions) for actions in dict.fromkeys(combinations(dumps, excess(view.public)))]


def arrange(view: State, cards: Sequence[str], limit: int) -> list[list[int]]:
    return [read_move(view, " ".join(["dump" if view.public.phase == DUMP else "play", *cards]))]


def describe_move(move: str) -> Text:
    verb, *names = move.split()
    return Text("Deliver {cards}", cards=labels(names)) if verb == "play" else Text("Dump {cards}", cards=labels(names))
