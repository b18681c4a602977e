"""Questions to Garbage's referee as people put them, in English or Norwegian. The verdicts are the engine's."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from kortbord.core.errors import IllegalMove, UnreadableMove
from kortbord.core.notation import words_of
from kortbord.core.options import Options
from kortbord.core.text import Text, joined, plural, quoted
from kortbord.games.garbage import referee
from kortbord.games.garbage.cards import ACE, JOKER, NAMES, POSITIONS, RANK_NAMES, RANKS, names_of, rank_of, read_card
from kortbord.games.garbage.contracts import KIND_NAMES, RUN, Part, describe_contract, read_contract

MAX_LENGTH = 1000


def _spelt(spellings: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


def _any_of(words: Mapping[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_RANKS = {rank.lower(): rank for rank in RANK_NAMES} | _spelt(
    {"A": "e ace ess", "10": "t ten", "J": "kn jack knekt", "Q": "d queen dame", "K": "king konge"}
)
_SUIT_LETTERS = _spelt({"s": "s", "h": "h", "d": "d r", "c": "c k"})
_SUIT_WORDS = _spelt(
    {
        "s": "♠ ♤ spade spades spar",
        "h": "♥ ♡ ❤ heart hearts hjerter",
        "d": "♦ ♢ diamond diamonds ruter",
        "c": "♣ ♧ club clubs kløver",
    }
)
_RANK, _SUIT = _any_of(_RANKS), _any_of(_SUIT_WORDS)
_CARD = re.compile(
    rf"""(?P<joker>joker|\*|🃏)
    | (?P<rank>{_RANK}) (?: \s?(?:of\s|i\s)? (?P<suit>{_SUIT}) | (?:\s(?!k))?(?P<letter>{_any_of(_SUIT_LETTERS)}) )
    | (?P<suit_first>{_SUIT}) \s? (?P<rank_last>{_RANK})""",
    re.VERBOSE,
)
_BETWEEN_CARDS = re.compile(r"[\s;/+\[\]\"']*")

_COUNTS = _spelt({"1": "1 a one en ett et", "2": "2 two to", "3": "3 three tre"})
_PART = re.compile(
    rf"(?:(?P<count>{_any_of(_COUNTS)})\s?[x×]?\s?)?(?P<kind>sett?|run|serie)[sr]?\s?(?:of|på|av|med)?\s?(?P<size>\d+)\b"
    r"\s?(?:\+|&|and\b|og\b)?\s?"
)
_ROUND = re.compile(r"(?:round|runde)?\s?(\d+)(?:\s|$)")


class Meld(Struct):
    """One meld of a contract, as far as a hand has it."""

    title: Text
    cards: list[str | None]  # None where one is missing
    stands_for: list[str] | None  # known once the contract is met


class HandVerdict(Struct):
    text: Text
    hand: list[str]
    missing: int
    move: str | None
    melds: list[Meld]
    spare: list[str]


class MeldVerdict(Struct):
    legal: bool
    text: Text
    cards: list[str]
    stands_for: list[str] | None


def read_cards(typed: str) -> list[str]:
    """Card names from `7h, 10♦ joker`, `7♥7♠`, `queen of hearts` or `spar dame`."""
    line, cards, at, word_at = _line(typed), [], 0, 0
    while (at := _skip(line, at)) < len(line):
        if not line[at - 1 : at].isalnum():
            word_at = at
        match = _CARD.match(line, at)
        if match is None:
            word = quoted(line[word_at:].split()[0])
            raise UnreadableMove(Text("{card} is no card. Cards are like As, 10h, Qd, 7c and joker", card=word))
        cards.append(_card_name(match))
        at = match.end()
    return cards


def split_contract(typed: str, options: Options) -> tuple[str, str]:
    """The contract that the text begins with, such as `3`, `set3+run4` or `two sets of 3`, and the rest of the text."""
    line, parts = _line(typed), []
    while match := _PART.match(line):
        parts += int(_COUNTS[match["count"] or "1"]) * [match["kind"] + match["size"]]
        line = line[match.end() :]
    if parts:
        written = "+".join(parts)
    elif match := _ROUND.match(line):
        written, line = referee.contract_of(match[1], options), line[match.end() :]
    else:
        written, _, line = line.partition(" ")
    read_contract(written)
    return written, line


def whole_contract(typed: str, options: Options) -> str:
    contract, rest = split_contract(typed, options)
    if rest:
        read_contract(typed)  # which refuses it
    return contract


def read_hand(typed: str, options: Options) -> list[str]:
    """Like `read_cards`, if the table's decks have that many of each."""
    return names_of(referee.read_hand(read_cards(typed), options))


def judge_hand(contract: str, hand: Sequence[str], options: Options) -> HandVerdict:
    """This needs the game's compiled code."""
    verdict, parts = referee.judge(contract, hand, options), read_contract(contract)
    melds, groups = verdict.melds, iter(verdict.groups)
    if verdict.missing:
        held = [part["have"] for part in verdict.progress] or [0] * len(parts)
        melds = [{"cards": next(groups)[:count] if count else []} for count in held]
        text = plural("{count} card is missing.", "{count} cards are missing.", verdict.missing)
    else:
        text = Text("The hand meets the contract.")
    shown = [
        Meld(describe_contract([part]), _with_gaps(part, meld["cards"]), meld.get("stands_for"))
        for meld, part in zip(melds, parts, strict=True)
    ]
    spare = Counter(hand) - Counter(card for meld in shown for card in meld.cards if card)
    return HandVerdict(text, list(hand), verdict.missing, verdict.move, shown, list(spare.elements()))


def judge_melds(typed: str, options: Options) -> list[MeldVerdict]:
    """A verdict on each meld. They have `/` between them."""
    read_hand(typed, options)
    return [_judge_meld(cards, options) for group in _line(typed).split("/") if (cards := read_cards(group))]


def _with_gaps(part: Part, cards: list[str]) -> list[str | None]:
    """The part's places. An unfinished run comes from low to high, and is open where its ranks skip."""
    places: list[str | None] = []
    first = None  # the rank of the first place
    for name in cards:
        if part.kind == RUN and (card := read_card(name)) != JOKER:
            rank = rank_of(card) or (RANKS if places or cards == [name] else ACE)
            first = rank - len(places) if first is None else first
            places += [None] * (rank - first - len(places))
        places.append(name)
    below = max(0, (first or 0) + part.size - POSITIONS)
    return [*[None] * below, *places, *[None] * (part.size - below - len(places))]


def _judge_meld(cards: list[str], options: Options) -> MeldVerdict:
    try:
        meld = referee.check_meld(cards, options)
    except IllegalMove as fault:
        return MeldVerdict(False, joined([fault.text, ""], "."), cards, None)
    shape = describe_contract([Part(KIND_NAMES.index(meld["kind"]), len(cards))])
    return MeldVerdict(True, Text("That is {meld}.", meld=shape), meld["cards"], meld["stands_for"])


def _line(typed: str) -> str:
    if len(typed) > MAX_LENGTH:
        raise UnreadableMove(Text("A hand is at most {limit} cards", limit=referee.MOST_CARDS))
    return " ".join(words_of(typed))


def _skip(line: str, at: int) -> int:
    match = _BETWEEN_CARDS.match(line, at)
    return match.end() if match else at


def _card_name(match: re.Match[str]) -> str:
    if match["joker"]:
        return NAMES[JOKER]
    suit = match["suit"] or match["suit_first"] or match["letter"]
    return _RANKS[match["rank"] or match["rank_last"]] + (_SUIT_WORDS | _SUIT_LETTERS)[suit]
