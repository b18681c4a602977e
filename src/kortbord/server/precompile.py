"""The child process that compiles one game into the cache, printing how far it has come."""

import sys

from kortbord import bots
from kortbord.games import game_info

if __name__ == "__main__":
    bots.prepare(game_info(sys.argv[1]), lambda done: print(round(done, 2), flush=True))
