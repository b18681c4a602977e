"""From a typed move to its actions, or to the reason why not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kortbord.core.bits import has
from kortbord.core.errors import AmbiguousMove, IllegalMove, UnreadableMove
from kortbord.core.notation import words_of
from kortbord.core.text import Text, joined, quoted
from kortbord.games.garbage.actions import ADD, CUT, DISCARD, LAY, PLAIN_NAMES, SWAP
from kortbord.games.garbage.arranging import arrange_contract
from kortbord.games.garbage.cards import JOKER, labels, read_card
from kortbord.games.garbage.contracts import SET
from kortbord.games.garbage.hands import count_in, held
from kortbord.games.garbage.legal import (
    ALLOWED,
    LAY_OFF_LATER,
    NO_SET_SWAPS,
    NO_SWAPS,
    NOT_DOWN,
    NOT_THIS_TURN,
    OWN_MELD,
    adding_refusal,
    swapping_refusal,
    table_refusal,
)
from kortbord.games.garbage.melds import HIGH, LOW
from kortbord.games.garbage.setup import parts_of
from kortbord.games.garbage.state import BUYING, CUTTING, DRAWING, PLAYING, Public, State

# Each verb's phase, the form of its move, and what it is also called in bokmål
_VERBS = {
    "cut": (CUTTING, "cut 41", "kutt"),
    "draw": (DRAWING, "draw", "trekk"),
    "take": (DRAWING, "take", "ta"),
    "buy": (BUYING, "buy", "kjøp"),
    "pass": (BUYING, "pass", "pass"),
    "meld": (PLAYING, "meld 7h 7s joker / 4c 5c 6c 7c", "ned"),
    "add": (PLAYING, "add 8c 2", "på"),
    "swap": (PLAYING, "swap 5h 2", "bytt"),
    "discard": (PLAYING, "discard Kd", "kast"),
}
_VERB_OF = {word: verb for verb, (_, _, norwegian) in _VERBS.items() for word in (verb, norwegian)}
_ENDS = {"low": LOW, "lav": LOW, "high": HIGH, "høy": HIGH}
_NUMBER = re.compile(r"[0-9]{1,9}")
_REASONS = {
    NOT_DOWN: Text("You must go down first"),
    NOT_THIS_TURN: Text("At this table, nothing is added or swapped in the turn you go down"),
    OWN_MELD: Text("At this table, you add to your own melds only in the turn you go down"),
    NO_SWAPS: Text("Jokers are not swapped at this table"),
    NO_SET_SWAPS: Text("At this table, jokers are swapped only in runs"),
}


def read_move(view: State, written: str) -> list[int]:
    verb, words = _split(written)
    public = view.public
    if _VERBS[verb][0] != public.phase:
        raise IllegalMove(_out_of_phase(public, verb))
    match verb, words:
        case "draw" | "take" | "buy" | "pass", []:
            return [PLAIN_NAMES.index(verb)]
        case "cut", [aim] if _NUMBER.fullmatch(aim):
            if not 1 <= int(aim) <= public.stock:
                raise IllegalMove(Text("Aim at 1 to {cards} cards", cards=public.stock))
            return [CUT + int(aim) - 1]
        case "discard", [card]:
            return [DISCARD + held_cards(view, [card])[0]]
        case "meld", [_, *_]:
            return _go_down(view, words)
        case "add" | "swap", [card, *target]:
            end = _ENDS[target.pop()] if verb == "add" and target and target[-1] in _ENDS else None
            if len(target) <= 1 and all(map(_NUMBER.fullmatch, target)):
                return _use_table(view, verb, card, int(target[0]) if target else None, end)
    raise UnreadableMove(Text("{move} is no move. Write it like: {form}", move=quoted(written), form=_VERBS[verb][1]))


def held_cards(view: State, names: Sequence[str]) -> list[int]:
    """The named cards, if the seat to move holds them all."""
    cards = [read_card(name) for name in names]
    hand = held(view.hands[view.public.turn])
    for card in cards:
        count = hand.jokers if card == JOKER else count_in(hand, 1 << card)
        if count == 0:
            raise IllegalMove(Text("You have no {card}", card=labels([card])))
        if count < cards.count(card):
            raise IllegalMove(Text("You have only {count} of {card}", count=count, card=labels([card])))
    return cards


@lru_cache(maxsize=1024)
def _split(written: str) -> tuple[str, tuple[str, ...]]:
    first, *words = " ".join(words_of(written)).removeprefix("legg ").replace("/", " / ").split() or [""]
    if first not in _VERB_OF:
        raise UnreadableMove(Text("{move} is no move. The moves: {verbs}", move=quoted(written), verbs=joined(_VERBS)))
    return _VERB_OF[first], tuple(words)


def _out_of_phase(public: Public, verb: str) -> Text:
    if public.phase == CUTTING:
        return Text("The dealer must cut first")
    if public.phase == BUYING:
        return Text("Answer buy or pass")
    if _VERBS[verb][0] == CUTTING:
        return Text("The cards are already dealt")
    if _VERBS[verb][0] == BUYING:
        return Text("No card is on offer")
    if public.phase == DRAWING:
        return Text("First draw a card, or take the discard")
    return Text("You have already drawn") if public.turns else Text("The starter does not draw in the first turn")


def _go_down(view: State, words: Sequence[str]) -> list[int]:
    public = view.public
    if public.seats[public.active].down:
        raise IllegalMove(Text("You are already down, and no further melds are laid"))
    groups = [[read_card(name) for name in group.split()] for group in " ".join(words).split("/") if group.strip()]
    held_cards(view, [word for word in words if word != "/"])
    melds = arrange_contract(groups, parts_of(view), public.house.contracts[public.round].half_jokers)
    actions = [LAY + card for meld in melds for card in meld.core]
    for number, (below, _, above) in enumerate(melds, public.meld_count):
        if (below or above) and public.house.lay_off == LAY_OFF_LATER:
            raise IllegalMove(Text("At this table, melds are laid at their exact size"))
        for end, cards in ((LOW, below[::-1]), (HIGH, above)):
            actions += [action for card in cards for action in (LAY + card, ADD + 2 * number + end)]
    return actions


def _use_table(view: State, verb: str, name: str, number: int | None, end: int | None) -> list[int]:
    """The meld's number may be left out where only one will do."""
    public = view.public
    if (reason := table_refusal(public, public.active)) != ALLOWED:
        raise IllegalMove(_REASONS[reason])
    [card] = held_cards(view, [name])
    if number is None:
        numbers = [index for index in range(public.meld_count) if _targets(public, verb, card, index, end)[1]]
        if len(numbers) > 1:
            raise AmbiguousMove(Text("Say which meld: {numbers}", numbers=joined(index + 1 for index in numbers)))
        if not numbers:
            raise IllegalMove(Text("{card} fits no meld", card=labels([card])))
        number = numbers[0] + 1
    if not 1 <= number <= public.meld_count:
        raise IllegalMove(Text("The melds are numbered 1 to {last}", last=public.meld_count))
    reason, targets = _targets(public, verb, card, number - 1, end)
    if len(targets) == 1:
        return [LAY + card, targets[0]]
    if reason != ALLOWED:
        raise IllegalMove(_REASONS[reason])
    meld = public.melds[number - 1]
    cards = {"card": labels([card]), "meld": labels(meld.cards[: meld.size])}
    if targets:
        raise AmbiguousMove(Text("{card} fits both ends of {meld}: say low or high", **cards))
    if verb == "swap":
        raise IllegalMove(Text("No joker in {meld} stands for {card}", **cards))
    if _targets(public, verb, card, number - 1, None)[1]:
        raise IllegalMove(Text("{card} fits only the other end of {meld}", **cards))
    raise IllegalMove(Text("{card} does not fit {meld}", **cards))


def _targets(public: Public, verb: str, card: int, index: int, end: int | None) -> tuple[int, list[int]]:
    """A house rule's objection to the meld, and the actions that put the card there."""
    meld = public.melds[index]
    if verb == "swap":
        reason = swapping_refusal(public, meld)
        targets = [SWAP + index] if has(meld.swaps, card) else []
    else:
        reason = adding_refusal(public, public.active, meld)
        ends = (HIGH, LOW) if end is None or meld.kind == SET else (end,)
        targets = [ADD + 2 * index + end for end in ends if has(meld.takes[end], card)]
    return reason, targets if reason == ALLOWED else []
