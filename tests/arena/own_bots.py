"""Users' bots, good and bad."""

import os
import random
import time
from pathlib import Path

import kortbord


class Easy:
    def __init__(self, seed):
        self.choose = kortbord.bot("easy", seed=seed).choose


class Chatty:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_moves)


class Raising:
    def choose(self, view):
        return view.legal_moves[0] if len(view.hand) < 5 else str(1 / 0)


class Cheating:
    def choose(self, view):
        return "play glass2 glass2 glass2 glass2"


class Silent:
    def choose(self, view):
        pass


class Dying:
    def choose(self, view):
        os._exit(1)


class Stalling:
    """Plays twelve games, then says so and thinks for ever."""

    games = 0

    def __init__(self):
        Stalling.games += 1
        if Stalling.games > 12:
            Path("stalled").touch()
            time.sleep(600)

    def choose(self, view):
        return view.legal_moves[0]
