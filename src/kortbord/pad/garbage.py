"""Garbage's sheet.

Place `3.0` is what seat 0 had left after round 3: `{"cards": [...]}`, with none for going out, or `{"total": 35}`.
Place `3.cut` is true if that round's dealer cut exactly.
"""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from kortbord.core.events import Json
from kortbord.core.notation import words_of
from kortbord.core.text import Text, joined, plural
from kortbord.games.garbage.contracts import KIND_NAMES, Part, read_contract
from kortbord.games.garbage.scoring import HAND_SIZE, cards_dealt, dealer_of
from kortbord.pad.decks import Decks, fit_together, possible_totals
from kortbord.pad.errors import Impossible
from kortbord.pad.sheet import Pad, Sheet, points, shaped

CUT = "cut"
OUT: Json = {"cards": []}
CARDS_A_BUY = 2
_TOTAL = re.compile(r"-?[0-9]{1,9}")


class Hand(Struct, forbid_unknown_fields=True):
    """One of these. `typed` is a total, or cards."""

    cards: Annotated[list[str], Meta(max_length=200)] | None = None
    total: Annotated[int, Meta(gt=-(10**9), lt=10**9)] | None = None
    typed: Annotated[str, Meta(max_length=500)] | None = None


class GarbageSheet(Sheet):
    def __init__(self, pad: Pad) -> None:
        super().__init__(pad)
        self.rounds = range(1, len(self.options["contracts"]) + 1)
        self.decks = Decks(self.options)
        buys = self.options["buys"] if len(self.seats) > 2 else 0
        self.full_hands = [HAND_SIZE + CARDS_A_BUY * bought for bought in range(buys + 1)]  # of one who is not down
        self.most_cards = self.full_hands[-1]

    @cached_property
    def round(self) -> int:
        """The first round that lacks a hand; one past the last when the match is over."""
        return next((number for number in self.rounds if None in self._hands(number)), self.rounds.stop)

    @property
    def finished(self) -> bool:
        return self.round not in self.rounds

    @property
    def scores(self) -> list[int]:
        return self._totals[-1]

    @property
    def progress(self) -> Text:
        return Text("Round {round} of {rounds}", round=min(self.round, len(self.rounds)), rounds=len(self.rounds))

    def start(self) -> Json:
        if self.finished:
            raise Impossible(Text("The match is over, so there is nothing to go on with."))
        if any(_round_of(place) == self.round for place in self.entries):
            raise Impossible(Text("Round {round} has begun on the pad. Finish it or clear it first.", round=self.round))
        return {"round": self.round, "totals": self.scores}

    def places(self) -> dict[str, Text]:
        places = {f"{number}.{seat}": self._title(number, seat) for number in self.rounds for seat in self.seats}
        cuts = self.rounds if self.options["cut_bonus"] else ()
        return places | {f"{number}.{CUT}": Text("The cut in round {round}", round=number) for number in cuts}

    def read(self, place: str, written: object) -> Any:
        if place.endswith(CUT):
            return shaped(written, bool) or None
        match shaped(written, Hand):
            case Hand(cards=None, total=None, typed=str(typed)):
                words = words_of(typed.replace("−", "-"))
                if len(words) == 1 and _TOTAL.fullmatch(words[0]):
                    return self._read_total(int(words[0]))
                return self._read_cards(words) if words else None
            case Hand(cards=None, total=int(total), typed=None):
                return self._read_total(total)
            case Hand(cards=list(cards), total=None, typed=None):
                return self._read_cards(cards)
        raise Impossible(Text("Give the cards or their total."))

    def describe(self, place: str) -> Text:
        if place.endswith(CUT):
            return Text("an exact cut")
        hand = self.entries[place]
        return Text("that this player went out") if hand == OUT else points(self._points(hand))

    def check(self, changed: Collection[str]) -> None:
        for place in self.entries:
            # A tick that is ahead only because the round before it was cleared is kept, and counts when its time comes.
            if _round_of(place) > self.round and (place in changed or not place.endswith(CUT)):
                raise Impossible(
                    Text(
                        "Round {round} needs every hand, since round {later} has an entry.",
                        round=self.round,
                        later=_round_of(place),
                    )
                )
        for number in sorted(set(map(_round_of, changed))):
            self._check_round(number)

    def doubts(self, changed: Collection[str]) -> Iterator[Text]:
        for number in sorted({_round_of(place) for place in changed if not place.endswith(CUT)}):
            hands = self._hands(number)
            for seat, hand in enumerate(hands):
                if hand and hand != OUT and f"{number}.{seat}" in changed:
                    yield from self._doubt_size(number, seat, hand)
            if None not in hands and OUT not in hands:
                yield Text(
                    "Nobody went out. That happens only when everyone has had {turns} turns.",
                    turns=self.options["turn_limit"],
                )

    def show(self) -> Json:
        goals = self.info.goals(self.options)
        return {
            "round": None if self.finished else self.round,
            "cut": {"cards": cards_dealt(len(self.seats)), "bonus": self.options["cut_bonus"]},
            "keypad": self.decks.keypad(),
            "values": {name: self.decks.value(name) for name in self._named_cards()},
            "rounds": [
                {
                    "goal": goals[number - 1],
                    "parts": [{"kind": KIND_NAMES[kind], "size": size} for kind, size in self._contract(number)],
                    "dealer": dealer_of(number, len(self.seats)),
                    "points": [hand and self._points(hand) for hand in self._hands(number)],
                    "totals": self._totals[number] if number < self.round else None,
                }
                for number in self.rounds
            ],
        }

    @cached_property
    def _totals(self) -> list[list[int]]:
        """Before the first round, after each whole one, and with what there is of the one in play."""
        rows = [[0] * len(self.seats)]
        for number in self.rounds[: self.round]:
            hands = self._hands(number)
            row = [total + (self._points(hand) if hand else 0) for total, hand in zip(rows[-1], hands, strict=True)]
            if f"{number}.{CUT}" in self.entries:
                row[dealer_of(number, len(self.seats))] -= self.options["cut_bonus"]
            rows.append(row)
        return rows

    def _read_total(self, total: int) -> Json:
        totals = possible_totals(self.decks.without([]), range(1, self.most_cards + 1))
        if total in totals:
            return {"total": total}
        if total == 0:
            return OUT
        if total > totals[-1]:
            raise Impossible(Text("No hand counts {total}. The most is {most}.", total=total, most=totals[-1]))
        below, above = [0, *(low for low in totals if low < total)][-1], min(high for high in totals if high > total)
        raise Impossible(
            Text("No hand counts {total}. The nearest are {below} and {above}.", total=total, below=below, above=above)
        )

    def _read_cards(self, written: list[str]) -> Json:
        cards = [self.decks.read(word) for word in written]
        self.decks.without(cards)
        if len(cards) > self.most_cards:
            raise Impossible(
                Text(
                    "That is {count} cards, and a hand ends with at most {most}.",
                    count=len(cards),
                    most=self.most_cards,
                )
            )
        return {"cards": cards}

    def _check_round(self, number: int) -> None:
        hands = {name: hand for name, hand in zip(self.names, self._hands(number), strict=True) if hand}
        out = [name for name, hand in hands.items() if hand == OUT]
        if len(out) > 1:
            raise Impossible(Text("{first} and {second} cannot both have gone out.", first=out[0], second=out[1]))
        supply = self.decks.without([card for hand in hands.values() for card in hand.get("cards", ())])
        totals = {name: hand["total"] for name, hand in hands.items() if "total" in hand}
        if not fit_together(supply, list(totals.values()), self.most_cards):
            entered = joined(f"{name} {self._points(hand)}" for name, hand in hands.items() if hand != OUT)
            raise Impossible(Text("The decks cannot make these hands at the same time: {hands}.", hands=entered))

    def _doubt_size(self, number: int, seat: int, hand: Json) -> Iterator[Text]:
        """Going down takes the contract's cards from a hand, so some sizes are never seen in a round."""
        most_when_down = self.most_cards - sum(part.size for part in self._contract(number))
        sizes = sorted({*range(1, most_when_down + 1), *self.full_hands})
        if "cards" in hand:
            fits, shown = len(hand["cards"]) in sizes, plural("{count} card", "{count} cards", len(hand["cards"]))
        else:
            fits, shown = hand["total"] in possible_totals(self.decks.without([]), sizes), points(hand["total"])
        if fits:
            return
        *fewer, most = self.full_hands
        full = Text("{first} or {last}", first=joined(fewer), last=most) if fewer else most
        values = {"name": self.names[seat], "hand": shown, "full": full}
        if most_when_down > 0:
            yield Text(
                "{name} has {hand}, but a hand in this round has {full} cards, or at most {most} once it is down.",
                most=most_when_down,
                **values,
            )
        else:
            yield Text("{name} has {hand}, but in this round all who did not go out have {full} cards.", **values)

    def _title(self, number: int, seat: int) -> Text:
        return Text("{name}, round {round}", name=self.names[seat], round=number)

    def _contract(self, number: int) -> tuple[Part, ...]:
        return read_contract(self.options["contracts"][number - 1])

    def _hands(self, number: int) -> list[Json | None]:
        return [self.entries.get(f"{number}.{seat}") for seat in self.seats]

    def _points(self, hand: Json) -> int:
        return self.decks.points(hand["cards"]) if "cards" in hand else int(hand["total"])

    def _named_cards(self) -> set[str]:
        hands = (hand for number in self.rounds for hand in self._hands(number) if hand)
        return {*self.decks.keypad(), *(card for hand in hands for card in hand.get("cards", ()))}


def _round_of(place: str) -> int:
    return int(place.partition(".")[0])


SHEET = GarbageSheet
