"""`kortbord referee`: does a hand of real cards meet a Garbage contract, and is a meld legal?"""

import json
from collections.abc import Sequence
from typing import Annotated

import typer

from kortbord.cli import flags
from kortbord.cli.console import prepare, say
from kortbord.core.errors import KortbordError
from kortbord.core.options import Options
from kortbord.core.text import Text
from kortbord.games.garbage import INFO

HELP = Text("Judge a Garbage hand: does it meet the contract, or how many cards are missing?")

Words = Annotated[
    list[str],
    typer.Argument(
        metavar="CONTRACT CARD...",
        help=say(Text("A round's number or a contract such as set3+run4, then cards such as 7h 10s Qd joker.")),
    ),
]
Meld = Annotated[
    bool, typer.Option("--meld", help=say(Text("Give no contract, and hear whether the cards are a legal meld.")))
]


def referee(words: Words, rules: flags.Rules = None, meld: Meld = False, as_json: flags.Json = False) -> None:
    judge = _judge_melds if meld else _judge_hand
    answer, lines = judge(" ".join(words), INFO.parse_rules(rules or []))
    print(json.dumps(answer) if as_json else "\n".join(lines))


def _judge_hand(typed: str, options: Options) -> tuple[object, list[str]]:
    from kortbord.pad.referee import judge_hand, read_hand, split_contract

    contract, cards = split_contract(typed, options)
    hand = read_hand(cards, options)
    if not hand:
        raise KortbordError(Text("Give the cards after the contract, as in: kortbord referee 1 7h 7s joker"))
    prepare(INFO)
    verdict = judge_hand(contract, hand, options)
    rows = [(say(meld.title).capitalize(), _shown(meld.cards, meld.stands_for)) for meld in verdict.melds]
    if verdict.spare:
        rows.append((say(Text("Left over")), _shown(verdict.spare)))
    width = max(len(title) for title, _ in rows)
    lines = [say(verdict.text), *(f"  {title:{width}}  {cards}" for title, cards in rows)]
    return {"missing": verdict.missing, "move": verdict.move}, lines


def _judge_melds(typed: str, options: Options) -> tuple[object, list[str]]:
    from kortbord.pad.referee import judge_melds

    verdicts = judge_melds(typed, options)
    if not verdicts:
        raise KortbordError(Text("Give the meld's cards, as in: kortbord referee --meld 5h 6h joker"))
    lines = [f"{_shown(meld.cards, meld.stands_for)}: " * meld.legal + say(meld.text) for meld in verdicts]
    faults = [say(meld.text) for meld in verdicts if not meld.legal]
    return {"legal": not faults, "reason": " ".join(faults) or None}, lines


def _shown(cards: Sequence[str | None], stands_for: Sequence[str] | None = None) -> str:
    """Such as `5♥ joker=6♥ 7♥`, or `5♥ _ 7♥` where a card is missing."""
    from kortbord.games.garbage.cards import JOKER, NAMES, label

    def shown(at: int, card: str | None) -> str:
        if card == NAMES[JOKER] and stands_for:
            return f"{card}={label(stands_for[at]) if stands_for[at] in NAMES else stands_for[at]}"
        return label(card) if card else "_"

    return " ".join(shown(at, card) for at, card in enumerate(cards))
