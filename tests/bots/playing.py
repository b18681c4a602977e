"""Games between built-in bots."""

import kortbord

SHORT = {"reco": {}, "garbage": {"contracts": ["set3+run4", "run3+run3"], "buys": 2, "joker_swap": "all"}}


def quick_bot(level, seed=1):
    return kortbord.bot(level, seed=seed, **({"rollouts": 24} if level == "expert" else {}))


def positions(game, levels):
    """Plays the game to its end, and stops before each move."""
    bots = [quick_bot(level, seat) for seat, level in enumerate(levels)]
    while game.turn is not None:
        view = game.view(game.turn)
        yield view
        game.play(bots[game.turn].choose(view))


def finished(name, levels, seed=1):
    game = kortbord.new_game(name, len(levels), seed=seed, **SHORT[name])
    for _ in positions(game, levels):
        pass
    return game
