"""The house rules of Garbage."""

from kortbord.core.options import Choice, Flag, Number, Preset
from kortbord.core.text import Text
from kortbord.games.garbage.contracts import STANDARD, Contracts

CONTRACTS = Contracts(
    "contracts",
    STANDARD,
    Text("Contracts"),
    Text("What you need to go down, round by round: 1 to 3 melds of 3 or more cards, at most 11 cards in all."),
)
LAY_OFF = Choice(
    "lay_off",
    "any",
    Text("Adding to melds"),
    Text("Which melds you may add to once you are down, and when."),
    {
        "any": Text("Any meld, at once"),
        "others": Text("Your own melds only in the turn you go down"),
        "later": Text("Not in the turn you go down"),
    },
)
JOKER_LIMIT = Choice(
    "joker_limit",
    "none",
    Text("Jokers in a meld"),
    Text("How many jokers a meld may have when you go down. Adding is not limited."),
    {"none": Text("All but one card"), "half": Text("At most half")},
)
JOKER_SWAP = Choice(
    "joker_swap",
    "none",
    Text("Swapping jokers"),
    Text("Once down, give a meld the card that its joker stands for, and take the joker."),
    {"none": Text("Never"), "runs": Text("In runs"), "all": Text("In sets and runs")},
)

OPTIONS = (
    CONTRACTS,
    Number(
        "buys",
        0,
        Text("Buys a round"),
        Text("Before a player draws, others may buy the top discard, with a penalty card. It takes three players."),
        low=0,
        high=3,
        needs_players=(3, Text("With two players nobody can buy: the only discard on offer would be your own.")),
    ),
    JOKER_SWAP,
    JOKER_LIMIT,
    LAY_OFF,
    Number("decks", 2, Text("Decks"), Text("Each deck has 52 cards and two jokers."), low=2, high=3),
    Flag(
        "face_values",
        False,
        Text("Number cards count their number"),
        Text("Otherwise 2 to 10 count 5 each."),
    ),
    Number("court_points", 10, Text("Points for J, Q and K"), Text("For each left in hand."), low=0, high=100),
    Number("ace_points", 15, Text("Points for an ace"), Text("For each left in hand."), low=0, high=100),
    Number("joker_points", 20, Text("Points for a joker"), Text("For each left in hand."), low=0, high=100),
    Number(
        "cut_bonus",
        50,
        Text("Bonus for an exact cut"),
        Text("Taken off the dealer's total. With 0 there is no cut."),
        low=0,
        high=100,
    ),
    Number(
        "cut_slip",
        2,
        Text("Slip of the cut"),
        Text("On a screen, the dealer's hand slips by up to this many cards either way."),
        low=0,
        high=5,
    ),
    Number(
        "turn_limit",
        60,
        Text("Turns in a round"),
        Text("When every player has had this many turns, the round ends and all hands are scored."),
        low=1,
        high=200,
    ),
)

PRESETS = (
    Preset("standard", Text("The standard game"), {}),
    Preset("short", Text("A short game, about 15 minutes"), {"contracts": STANDARD[:3]}),
    Preset("buying", Text("With buying and joker swaps"), {"buys": 3, "joker_swap": "all"}),
)
