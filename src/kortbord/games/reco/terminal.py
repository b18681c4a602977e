"""R-Eco in a terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from kortbord.core.events import Json
from kortbord.core.text import Text, joined, plural
from kortbord.core.view import View
from kortbord.games.reco.cards import MATERIAL_TITLES, MATERIALS

HELP = Text(
    "Deliver cards of one material and pick up its depot. A factory that reaches 4 pays its next reward.\n"
    "Rewards count once you have two of a material. Each card dumped is -1. The highest score wins.\n"
    "  play glass glass2     a 2 after the name marks a card of value 2\n"
    "  dump paper metal      when you hold more than 5 cards"
)

_COLOURS = dict(zip(MATERIALS, ("gold1", "pale_green3", "grey74", "sky_blue1"), strict=True))


def picture(view: View, names: Sequence[str], language: str) -> RenderableType:
    shown = view.to_dict()
    factories = _table(language, Text("Factory"), Text("Next rewards"), Text("Depot"))
    for factory in shown["factories"]:
        fill = "●" * factory["value"] + "○" * (shown["capacity"] - factory["value"])
        rewards = " ".join(map(str, factory["rewards"]))
        factories.add_row(_cards([factory["material"]], language), fill, rewards, _cards(factory["depot"], language))
    players = _table(language, Text("Cards"), Text("Dumped"), *MATERIAL_TITLES.values(), Text("Bonus"), Text("Score"))
    for seat, player in enumerate(shown["players"]):
        won = [" ".join(map(str, player["rewards"][material])) for material in MATERIALS]
        numbers = map(str, (player["cards"], player["dumped"], *won, player["bonus"], shown["scores"][seat]))
        players.add_row(Styled(("▶ " if seat == view.turn else "  ") + names[seat]), *numbers)
    hand = [Styled(Text("Your hand: ").render(language)) + _cards(shown["hand"], language)] if shown["hand"] else []
    return Group(factories, "", players, *hand)


def aside(event: Json, names: Sequence[str], language: str) -> RenderableType | None:
    """The recap says all there is to say between turns."""
    return None


def remark(choice: Json) -> Text | None:
    parts = []
    if choice.get("reward") is not None:
        parts.append(Text("reward {reward}", reward=choice["reward"]))
    if choice.get("dumps"):
        parts.append(plural("dump {count} card", "dump {count} cards", choice["dumps"]))
    if choice.get("ends_game"):
        parts.append(Text("ends the game"))
    return joined(parts) if parts else None


def _table(language: str, *headings: Text) -> Table:
    return Table("", *(heading.render(language) for heading in headings), box=None, header_style="dim", pad_edge=False)


def _cards(names: Iterable[str], language: str) -> Styled:
    """Named as they are typed."""
    chips = []
    for name in names:
        material = name.removesuffix("2")
        title = MATERIAL_TITLES[material].render(language) + name.removeprefix(material)
        chips.append(Styled(title, f"black on {_COLOURS[material]}" + (" bold" if name != material else "")))
    return Styled(" ").join(chips)
