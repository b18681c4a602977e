"""`kortbord compile`"""

from kortbord.cli.console import prepare
from kortbord.core.text import Text
from kortbord.games import GAMES

HELP = Text("Compile both games now, so that no first game has to wait.")


def compile() -> None:
    for info in GAMES.values():
        prepare(info)
