"""Random games by the million, under random house rules, checking the invariants after every move.

`make soak` runs this with bounds checks on. The arguments are the numbers of games of R-Eco and of Garbage.
"""

import sys
from random import Random

import kortbord
from kortbord.core.chance import Dice, roll, scramble, seeded_slot
from kortbord.core.kernel import native
from kortbord.core.layout import overwrite
from kortbord.core.rules import CHANCE, OVER, Actions, Kernels, S
from tests.games.tables import census, random_options

TABLES = 1000
MOST_STEPS = 1_000_000


def play_checked(game: Kernels[S], opening: S, state: S, view: S, world: S, actions: Actions, dice: Dice) -> int:
    """The number of steps, or -1 at the first broken invariant."""
    overwrite(state, opening)
    game.kernels.begin(state)
    seed = scramble(dice.seed, dice.rolls)
    for step in range(MOST_STEPS):
        if state.public.turn == CHANCE:
            game.kernels.resolve(state, seeded_slot(seed, state.public.shuffle, game.kernels.chance_slots(state)))
            continue
        if not game.is_sound(state):
            return -1
        if state.public.turn == OVER:
            return step
        if roll(dice, 50) == 0:
            game.kernels.observe(state, state.public.turn, view)
            game.kernels.sample(view, state.public.turn, world, dice)
            if not game.is_sound(world):
                return -1
        game.kernels.list_actions(state, actions)
        if not actions.count:
            return -1
        game.kernels.apply(state, actions.items[roll(dice, actions.count)] + 0)
    return -1


def soak(name, games, tables=TABLES):
    info, random = kortbord.GAMES[name], Random(name)
    play = native(play_checked, census(name))
    scratch = [*(info.rules.kernels.State() for _ in range(3)), Actions(), Dice(seed=1)]
    steps = 0
    for table in range(tables):
        options = info.resolve(random_options(info, random, rounds=11) if table % 4 else {})
        opening = info.rules.setup(players := random.choice(info.players), options, None)
        for _ in range(games // tables):
            taken = play(opening, *scratch)
            assert taken >= 0, f"an invariant broke with {players} players and {options}"
            steps += taken
    return steps


if __name__ == "__main__":
    for name, games in zip(kortbord.GAMES, map(int, sys.argv[1:] or (1_000_000, 20_000)), strict=True):
        print(f"{name}: {games:,} games, {soak(name, games):,} steps, no invariant broken")
