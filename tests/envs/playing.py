"""Tables and walks that the environments' tests share."""

import random

import kortbord

QUICK = {"reco": {}, "garbage": {"contracts": ["set3+set3", "run4"], "turn_limit": 8}}
HOUSE_RULES = {
    "reco": {"refill": "value", "singles": 19},
    "garbage": QUICK["garbage"] | {"buys": 3, "joker_swap": "all", "decks": 3, "face_values": True},
}
EDGES = [(name, players) for name, info in kortbord.GAMES.items() for players in (info.players[0], info.players[-1])]


def positions(name, players, seed, **options):
    """One game at each of its steps, the last position too. Half-good play gets to melds and swaps."""
    game, choice = kortbord.new_game(name, players, seed=seed, **options), random.Random(seed)
    bots = [kortbord.bot(level, seed=seed) for level in ("random", "normal")]
    while game.turn is not None:
        for action in choice.choice(bots).actions(game.view(game.turn)):
            yield game
            game.step(action)
    yield game


def signed_scores(game):
    return [-score if game.info.lowest_wins else score for score in game.scores]


def expected_returns(game, reward):
    scores, players = signed_scores(game), len(game.players)
    return {
        "score": scores,
        "lead": [score - (sum(scores) - score) / (players - 1) for score in scores],
        "win": [(seat in game.winners) / len(game.winners) for seat in range(players)],
    }[reward]
