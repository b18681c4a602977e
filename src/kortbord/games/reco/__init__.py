"""R-Eco, by Susumu Kawasaki: deliver waste to four factories for rewards, and try not to dump any.

docs/rules.md has the rules and rulings.
"""

from kortbord.core.info import GameInfo
from kortbord.core.options import Choice, Number, Preset
from kortbord.core.text import Text

REFILL = Choice(
    "refill",
    "cards",
    Text("Refilling a depot"),
    Text("How many cards a depot gets after a delivery. Several published editions go by value."),
    {
        "cards": Text("One more than the cards in the factory"),
        "value": Text("One more than the value in the factory"),
    },
)
SINGLES = Number(
    "singles",
    22,
    Text("Value-1 cards of each material"),
    Text("The Amigo edition has 19."),
    low=19,
    high=22,
)

INFO = GameInfo(
    name="reco",
    title=Text("R-Eco"),
    summary=Text("Deliver waste to the factories for rewards, and try not to dump any."),
    players=range(2, 6),
    options=(REFILL, SINGLES),
    presets=(
        Preset("standard", Text("The standard game"), {}),
        Preset("value", Text("Refill by value"), {"refill": "value"}),
    ),
    lowest_wins=False,
    package=__name__,
)
