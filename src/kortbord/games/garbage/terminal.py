"""Garbage in a terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from kortbord.core.events import Json
from kortbord.core.text import Text, plural
from kortbord.core.view import View
from kortbord.games.garbage.cards import label
from kortbord.games.garbage.contracts import describe_contract, read_contract

HELP = Text(
    "Draw a card, go down with the round's contract when you can, add to melds, and discard. The lowest total wins.\n"
    "  draw, take                         from the stock, or the top discard\n"
    "  meld 7h 7s joker / 4c 5c 6c 7c     go down\n"
    "  add 8c 2, add joker 2 low          add to meld 2\n"
    "  discard Kd\n"
    "  cut 41, buy, pass, swap 5h 2       when the table's rules call for it\n"
    "Suits: s ♠, h ♥, d ♦, c ♣."
)

_STYLES = {"s": "black", "c": "black", "h": "red3", "d": "red3", "r": "dark_magenta"}  # by a name's last letter


def picture(view: View, names: Sequence[str], language: str) -> RenderableType:
    shown, guide = view.to_dict(), view.guide()
    contract = describe_contract(read_contract(shown["contract"]))
    title = Text(
        "Round {round} of {rounds}: {contract}", round=shown["round"], rounds=shown["rounds"], contract=contract
    )
    table = _table(language, Text("Cards"), Text("Total"), Text("Melds"))
    for seat, player in enumerate(shown["players"]):
        melds = [
            Styled(f"{meld['number']}: ") + _cards(meld["cards"]) for meld in shown["melds"] if meld["owner"] == seat
        ]
        marker = "▶ " if seat == view.turn else "  "
        table.add_row(
            Styled(marker + names[seat]), str(player["cards"]), str(shown["scores"][seat]), Styled("  ").join(melds)
        )
    lines: list[RenderableType] = [Styled(title.render(language), "bold"), table]
    if "cut" in shown:
        return Group(*lines, Text("An exact cut is {needed} cards.", needed=shown["cut"]["needed"]).render(language))
    piles = Text("Stock: {stock}   Discard: ", stock=shown["stock"]).render(language)
    lines.append(Styled(piles) + (_cards([shown["discard"]]) if shown["discard"] else "–"))
    if guide.get("groups"):
        hand = Styled(Text("Your hand: ").render(language)) + Styled("   ").join(map(_cards, guide["groups"]))
        lines.append(hand)
        if guide["missing"]:
            short = plural("{count} card short of going down", "{count} cards short of going down", guide["missing"])
            lines.append(Styled(short.render(language), "dim"))
    return Group(*lines)


def aside(event: Json, names: Sequence[str], language: str) -> RenderableType | None:
    if event["type"] != "round_end":
        return None
    table = _table(language, Text("Points"), Text("Total"), Text("Left in hand"))
    for name, points, total, hand in zip(names, event["points"], event["totals"], event["hands"], strict=True):
        table.add_row(Styled(name), str(points), str(total), _cards(hand) if hand else Text("Out!").render(language))
    return Group(Styled(Text("End of round {round}", round=event["round"]).render(language), "bold"), table, "")


def remark(choice: Json) -> Text | None:
    return Text("could be added") if choice.get("caution") == "fits" else None


def _table(language: str, first: Text, second: Text, cards: Text) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column()
    for heading in (first, second):
        table.add_column(heading.render(language), justify="right")
    table.add_column(cards.render(language))
    return table


def _cards(names: Iterable[str]) -> Styled:
    return Styled(" ").join(Styled(label(name), f"bold {_STYLES[name[-1]]} on grey100") for name in names)
