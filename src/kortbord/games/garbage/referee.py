"""Verdicts on real cards, by the same solver and rules as a game."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kortbord.core.errors import BadSetup, IllegalMove
from kortbord.core.events import Json
from kortbord.core.options import Options
from kortbord.core.text import Text, quoted
from kortbord.games.garbage import INFO
from kortbord.games.garbage.actions import LAY
from kortbord.games.garbage.arranging import arrange_meld, likely_kind, show_meld
from kortbord.games.garbage.cards import JOKER, JOKERS_A_DECK, labels, read_card
from kortbord.games.garbage.contracts import MIN_MELD, Part
from kortbord.games.garbage.hands import gather, store
from kortbord.games.garbage.notation import write_move
from kortbord.games.garbage.progress import guide, plan_for
from kortbord.games.garbage.setup import setup
from kortbord.games.garbage.view import show_choice
from kortbord.games.garbage.ways import best_ways

MOST_CARDS = 30


class Verdict(NamedTuple):
    missing: int  # the fewest further cards that complete the contract
    move: str | None  # the best way to go down
    melds: list[Json]  # that move's melds
    contract: str
    groups: list[list[str]]  # the hand, grouped to suit the contract
    progress: list[Json]


def judge(contract: int | str, cards: Iterable[str], options: Options) -> Verdict:
    """`contract` is a round's number, or written like `set3+run4`."""
    options = INFO.resolve(options)
    options = INFO.resolve(options | {"contracts": [contract_of(contract, options)]})
    hand = gather(read_hand(cards, options))
    state = setup(INFO.players[0], options, None)
    store(state.hands[0], hand)
    helped = guide(state, 0)
    ways = [[LAY + card for card in way] for way in best_ways(state, hand)[:1]]
    return Verdict(
        missing=plan_for(state, 0)[0],
        move=write_move(state, ways[0]) if ways else None,
        melds=show_choice(state, ways[0])["melds"] if ways else [],
        contract=options["contracts"][0],
        groups=helped["groups"],
        progress=helped["progress"],
    )


def check_meld(cards: Iterable[str], options: Options) -> Json:
    """The cards as a set or a run, or an `IllegalMove` that says why they are neither."""
    options = INFO.resolve(options)
    meld = read_hand(cards, options)
    kind = likely_kind(meld)
    below, core, above = arrange_meld(meld, Part(kind, max(MIN_MELD, len(meld))), options["joker_limit"] == "half")
    return show_meld(kind, below + core + above)


def read_hand(cards: Iterable[str], options: Options) -> list[int]:
    """The cards, if the table's decks have that many of each."""
    hand = [read_card(name) for name in cards]
    if len(hand) > MOST_CARDS:
        raise IllegalMove(Text("A hand is at most {limit} cards", limit=MOST_CARDS))
    for card, count in Counter(hand).items():
        copies = options["decks"] * (JOKERS_A_DECK if card == JOKER else 1)
        if count > copies:
            raise IllegalMove(Text("The decks have only {count} of {card}", count=copies, card=labels([card])))
    return hand


def contract_of(contract: int | str, options: Options) -> str:
    """The contract of a round's number; anything else is taken as written."""
    written = str(contract).strip()
    if not written.lstrip("-").isdecimal():
        return written
    numbered: dict[str, str] = {str(number): known for number, known in enumerate(options["contracts"], 1)}
    if written.lstrip("0") not in numbered:
        raise BadSetup(
            Text("There is no round {round}. The rounds are 1 to {last}", round=quoted(written), last=len(numbered))
        )
    return numbered[written.lstrip("0")]
