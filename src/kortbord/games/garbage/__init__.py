"""Garbage (Søppel): a contract rummy of eleven rounds, in which the lowest total wins.

docs/rules.md has the rules and rulings, and `options` the house rules.
"""

from kortbord.core.info import GameInfo
from kortbord.core.text import Text
from kortbord.games.garbage.contracts import describe_contract, read_contract
from kortbord.games.garbage.options import OPTIONS, PRESETS

INFO = GameInfo(
    name="garbage",
    title=Text("Garbage"),
    summary=Text("Collect sets and runs, and get rid of your cards, through eleven rounds."),
    players=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    lowest_wins=True,
    package=__name__,
    goals=lambda options: [describe_contract(read_contract(written)) for written in options["contracts"]],
)
