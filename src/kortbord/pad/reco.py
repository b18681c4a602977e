"""R-Eco's sheet. Place `0` is what seat 0 ended with: `{"rewards": {"glass": [0, 3]}, "dumped": 2}`."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from kortbord.core.events import Json
from kortbord.core.text import Text, joined, quoted
from kortbord.games.reco import REFILL
from kortbord.games.reco.actions import HAND_LIMIT
from kortbord.games.reco.cards import MATERIAL_TITLES, MATERIALS, all_cards, reward_pile, size_of
from kortbord.games.reco.rules import OPENING_HAND
from kortbord.games.reco.scoring import REWARDS_THAT_COUNT, Tally, tally
from kortbord.pad.errors import Impossible
from kortbord.pad.sheet import Pad, Sheet, points, shaped


class Holding(Struct, forbid_unknown_fields=True):
    rewards: dict[str, Annotated[list[Annotated[int, Meta(gt=-1000, lt=1000)]], Meta(max_length=50)]] = {}
    dumped: Annotated[int, Meta(ge=0, lt=10**9)] = 0


class RecoSheet(Sheet):
    def __init__(self, pad: Pad) -> None:
        super().__init__(pad)
        self.pile = reward_pile(len(self.seats))
        self.cards = size_of(all_cards(self.options["singles"]))
        self.holdings = [Holding(**self.entries.get(str(seat), {})) for seat in self.seats]

    @cached_property
    def tallies(self) -> list[Tally]:
        return tally([held.rewards for held in self.holdings], [held.dumped for held in self.holdings])

    @property
    def scores(self) -> list[int]:
        return [tallied.score for tallied in self.tallies]

    @property
    def finished(self) -> bool:
        return len(self.entries) == len(self.seats)

    def places(self) -> dict[str, Text]:
        return {str(seat): joined([name]) for seat, name in enumerate(self.names)}

    def read(self, place: str, written: object) -> Any:
        held = shaped(written, Holding)
        for material, rewards in held.rewards.items():
            if material not in MATERIALS:
                raise Impossible(
                    Text(
                        "There is no factory {name}. The choices: {choices}",
                        name=quoted(material),
                        choices=joined(MATERIALS),
                    )
                )
            if strangers := set(rewards) - set(self.pile):
                raise Impossible(Text("No reward is worth {value}.", value=min(strangers)))
        rewards_held = {
            name: sorted(held.rewards[name], key=self.pile.index) for name in MATERIALS if held.rewards.get(name)
        }
        return {"rewards": rewards_held, "dumped": held.dumped}

    def describe(self, place: str) -> Text:
        return points(self.scores[int(place)])

    def check(self, changed: Collection[str]) -> None:
        for material in MATERIALS:
            self._check_pile(material)
        if len(emptied := self._emptied()) > 1:
            raise Impossible(
                Text(
                    "The game ends with a factory's last reward, so {first} and {second} cannot both be empty.",
                    first=MATERIAL_TITLES[emptied[0]],
                    second=MATERIAL_TITLES[emptied[1]],
                )
            )
        # Whoever dumped last kept a full hand.
        if (dumped := sum(held.dumped for held in self.holdings)) > self.cards - HAND_LIMIT:
            raise Impossible(
                Text(
                    "That is {count} dumped cards, and at most {most} can be.",
                    count=dumped,
                    most=self.cards - HAND_LIMIT,
                )
            )

    def doubts(self, changed: Collection[str]) -> Iterator[Text]:
        if changed and self.finished and not self._emptied():
            yield Text("No factory's last reward is taken. A game ends so only if a player has no card to play.")

    def show(self) -> Json:
        return {
            "materials": MATERIALS,
            "pile": self.pile,
            "rewards_that_count": REWARDS_THAT_COUNT,
            "setup": [
                Text(
                    "Shuffle the {count} waste cards, and deal {hand} to each player.",
                    count=self.cards,
                    hand=OPENING_HAND,
                ),
                Text("Turn up one card in each factory's depot."),
                Text("{name} starts. A hand holds at most {limit} cards.", name=self.names[0], limit=HAND_LIMIT),
                joined([REFILL.label, REFILL.describe(self.options["refill"])], ": "),
            ],
            "tallies": [tallied._asdict() for tallied in self.tallies],
        }

    def _check_pile(self, material: str) -> None:
        taken, title = self._taken(material), MATERIAL_TITLES[material]
        if spare := taken - Counter(self.pile):
            value = min(spare)
            holders = joined(
                name
                for name, held in zip(self.names, self.holdings, strict=True)
                for _ in range(held.rewards.get(material, []).count(value))
            )
            raise Impossible(
                Text(
                    "The factory for {material} has only {count} of reward {value}, but it is entered for {names}.",
                    material=title,
                    count=self.pile.count(value),
                    value=value,
                    names=holders,
                )
            )
        if self.finished and (skipped := Counter(self.pile[: taken.total()]) - taken):
            raise Impossible(
                Text(
                    "Rewards are taken from the top, so someone has reward {value} for {material}.",
                    value=next(iter(skipped)),
                    material=title,
                )
            )

    def _taken(self, material: str) -> Counter[int]:
        return Counter(value for held in self.holdings for value in held.rewards.get(material, ()))

    def _emptied(self) -> list[str]:
        """The factories whose last reward someone holds."""
        return [material for material in MATERIALS if self.pile[-1] in self._taken(material)]


SHEET = RecoSheet
