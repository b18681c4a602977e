"""Games that stand where a test needs them. Seat 0 is the one to be played in the browser."""

from kortbord import new_game
from kortbord.games.garbage.contracts import STANDARD

NAMES = ["Ingrid", "Bestefar", "Åse", "Jonas", "Maja", "Kristoffer", "Nora", "Emil"]
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def garbage(contract, hands, draws="", moves=(), **options):
    """A first round with these hands, where seat 0 has eleven cards and the others ten."""
    hands = [hand.split() for hand in hands]
    deal = [card for cards in zip(*hands, strict=False) for card in cards] + hands[0][10:]
    options = {"contracts": [contract, *STANDARD[1:]], "cut_bonus": 0} | options
    return played(new_game("garbage", NAMES[: len(hands)], seed=1, chance=deal + draws.split(), **options), moves)


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def ready_to_go_down(**options):
    """Two opponents are down. Seat 0 may take 8♣, after which it can go down and then add cards."""
    hands = [
        "Qh Qs Qd 5c 6c joker Kd 9h 6h 2d 3h",
        "Ks Kh Kc 5h joker 7h 8h 2s 10d Jc",
        "9s 9d 9c 10s Js Qs Ks 3d 6d 8c",
    ]
    moves = ["discard 3h"]
    moves += ["draw", "meld Ks Kh Kc / 5h joker 7h 8h", "discard 2s"]
    moves += ["draw", "meld 9s 9d 9c / 10s Js Qs Ks", "discard 8c"]
    return garbage("set3+run4", hands, "4d 7d", moves, **options)


def with_buying(moves=()):
    """Seat 0 can go down in several ways. Seat 1 can too, with a joker for the 6♥ that it also holds."""
    hands = [
        "Qh Qs Qd 4c 5c 6c 7c joker 9s 2d 3h",
        "Ks Kh Kc 5h joker 7h 8h 6h 10d Jc",
        "9s 9d 2c 10s Js 4h Ks 3d 6d 8c",
    ]
    return garbage("set3+run4", hands, "4d", moves, buys=2, joker_swap="runs")


def crowded(contract="set3+set3+set3", *, me_down=True):
    """Eight players with three melds each, and seat 0 to draw."""
    if contract.startswith("set"):
        melds = [[rank + suit for suit in suits] for suits in ("shd", "csh") for rank in RANKS[:12]]
    else:
        melds = [[rank + suit for rank in RANKS[low : low + 3]] for low in (0, 3, 6, 8, 1, 4) for suit in "shdc"]
    melds[4][1] = melds[13][2] = "joker"
    own = [melds[seat::8] for seat in range(8)]
    spare = ["Ks", "Kh", "Kd", "Kc"] * 2
    hands = [
        " ".join([*(card for meld in three for card in meld), last]) for three, last in zip(own, spare, strict=True)
    ]
    hands[0] += " Qd"
    game = garbage(contract, hands, decks=3)
    for seat, three in enumerate(own):
        if seat:
            game.play("draw")
        if seat or me_down:
            game.play("meld " + " / ".join(map(" ".join, three)))
        game.play(f"discard {spare[seat]}")
    return game


def seventeen_cards():
    """Seat 0 has bought three times, and has drawn."""
    game = new_game("garbage", NAMES[:4], seed=5, cut_bonus=0, buys=3, contracts=["run4+run4"])
    while len(game.view(0).hand) < 17:
        moves = game.legal_moves()
        wishes = ["buy"] * (game.turn == 0) + ["pass", "draw"]
        game.play(next((move for move in wishes if move in moves), moves[-1]))
    return game


def reco_where(wanted, players=4):
    """A game of R-Eco, well under way, where seat 0 has a delivery that `wanted` accepts."""
    for seed in range(1000):
        game = new_game("reco", NAMES[:players], seed=seed)
        while game.turn is not None:
            choices = game.view(game.turn).choices()
            if game.turn == 0 and len(game.moves) > 16 and any(c["kind"] == "play" and wanted(c) for c in choices):
                return game
            game.play(max(choices, key=lambda choice: len(choice["cards"]))["move"])
    raise AssertionError("No game had such a delivery")
