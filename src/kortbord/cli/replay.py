"""`kortbord replay`"""

import json

from kortbord.cli.console import load_game
from kortbord.cli.flags import Json, RecordFile
from kortbord.core.text import Text

HELP = Text("Check a saved game, and show it move by move.")


def replay(file: RecordFile, as_json: Json = False) -> None:
    game = load_game(file)
    if as_json:
        print(json.dumps({"finished": game.turn is None, "scores": game.scores, "winners": game.winners}))
        return
    from kortbord.cli.terminal.screen import Screen

    screen = Screen(game)
    # An unfinished game may go on, so its secrets stay hidden.
    screen.recap(event.seen_by(event.public.get("seat") if game.turn is None else None) for event in game.events)
    screen.table(None)
    screen.result()
