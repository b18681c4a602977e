"""`kortbord review`"""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from kortbord.cli.console import console, language, load_game, say
from kortbord.cli.flags import Json, RecordFile
from kortbord.cli.progress import progress_bar
from kortbord.core.text import Text, joined, plural

if TYPE_CHECKING:
    from kortbord.bots.review import Finding, Review
    from kortbord.cli.terminal.screen import Screen
    from kortbord.core.game import Game

HELP = Text("Show where a finished game was won and lost.")

_BARS = " ▁▂▃▄▅▆▇█"
_MOST_MISSED = 10


def review(
    file: RecordFile,
    move: Annotated[
        int | None, typer.Option(metavar="N", help=say(Text("Show the table before this move, with all hands open.")))
    ] = None,
    step: Annotated[bool, typer.Option("--step", help=say(Text("Step through the game with all hands open.")))] = False,
    as_json: Json = False,
) -> None:
    from kortbord.bots.review import Review
    from kortbord.cli.terminal.screen import Screen

    game = load_game(file)
    analysis = Review(game)
    if step:
        _step_through(game, 1 if move is None else move)
    elif move is not None:
        _show_move(game, move)
    elif as_json:
        _finish(analysis)
        print(json.dumps(analysis.to_dict(language())))
    else:
        screen = Screen(game)
        screen.result()
        _finish(analysis)
        _show_chances(screen, analysis.chances)
        _show_findings(screen, analysis)


def _finish(analysis: "Review") -> None:
    with progress_bar(Text("Analysing")) as show:
        while not analysis.advance(0.2):
            show(analysis.progress)


def _heading(screen: "Screen", text: Text) -> None:
    console().print()
    screen.tell(text, "bold")


def _show_chances(screen: "Screen", chances: Sequence[Sequence[float]]) -> None:
    _heading(screen, Text("Chances of winning, from the first move to the last"))
    indent = max(map(len, screen.names))
    width = max(2, min(len(chances), console().width - indent - 2))
    moments = [chances[column * (len(chances) - 1) // (width - 1)] for column in range(width)]
    for seat, name in enumerate(screen.names):
        bars = "".join(_BARS[round(moment[seat] * (len(_BARS) - 1))] for moment in moments)
        console().print(f"{name:<{indent}} {bars}", soft_wrap=True)


def _show_findings(screen: "Screen", analysis: "Review") -> None:
    _heading(screen, Text("The costliest moves, judged on what each player knew"))
    for finding in analysis.mistakes:
        _show_finding(screen, finding)
    if not analysis.mistakes:
        screen.tell(Text("No move was clearly worse than another."))
    if analysis.missed:
        _heading(screen, Text("Missed chances to go down"))
    for finding in analysis.missed[:_MOST_MISSED]:
        _show_finding(screen, finding)
    if (more := len(analysis.missed) - _MOST_MISSED) > 0:
        screen.tell(plural("And {count} more chance.", "And {count} more chances.", more))
    console().print()
    screen.tell(Text("Add --move N to see a position, or --step to go through the game."), "dim")


def _show_finding(screen: "Screen", finding: "Finding") -> None:
    describe = screen.game.info.rules.describe_move
    played = _move_line(screen, finding.index + 1, finding.seat, finding.played)
    if finding.cost is not None:
        played = Text("{move} (−{cost} chance of winning)", move=played, cost=format(finding.cost, ".1%"))
    screen.tell(played)
    better = Text("Better: {move}. {reason}.", move=describe(finding.better), reason=finding.reason)
    screen.tell(joined(["", better], "    "), "green")


def _move_line(screen: "Screen", number: int, seat: int, move: str) -> Text:
    label = screen.game.info.rules.describe_move(move)
    return Text("Move {number}, {name}: {move}", number=number, name=screen.names[seat], move=label)


def _show_move(game: "Game", number: int) -> None:
    from kortbord.cli.terminal.screen import Screen
    from kortbord.core.errors import BadSetup

    if not 1 <= number <= len(game.moves):
        raise BadSetup(Text("The game has {count} moves, not {moves}", count=len(game.moves), moves=number))
    position = game.at(number - 1)
    screen = Screen(position)
    screen.table(None)
    advice = game.info.module("advice")
    for seat, name in enumerate(screen.names):
        screen.tell(joined([name, advice.hand_label(position.view(seat).hand)], ": "))
    screen.tell(_move_line(screen, number, position.turn or 0, game.moves[number - 1]), "bold")


def _step_through(game: "Game", number: int) -> None:
    prompt = say(Text("Enter: next move, b: back, a number: that move, q: quit")) + " > "
    while True:
        _show_move(game, number)
        try:
            answer = input(prompt).strip().lower()
        except EOFError:
            return
        if answer == "q" or (not answer and number == len(game.moves)):
            return
        wanted = int(answer) if answer.isdecimal() and len(answer) < 10 else number + {"": 1, "b": -1}.get(answer, 0)
        number = min(max(wanted, 1), len(game.moves))
