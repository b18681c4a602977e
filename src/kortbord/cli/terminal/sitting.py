"""One sitting at the terminal: bots move, people are asked, and the game is saved as it goes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from kortbord.bots import Bot, hint
from kortbord.cli.console import console, printable, say
from kortbord.cli.terminal.saving import new_save_file, save
from kortbord.cli.terminal.screen import Screen
from kortbord.core.errors import KortbordError
from kortbord.core.events import Json
from kortbord.core.game import Game
from kortbord.core.text import Text

with suppress(ImportError):  # Windows edits lines without it
    import readline  # noqa: F401

_WAYS_OFFERED = 3
_CLEAR_SCROLLBACK = "\x1b[3J"
_COMMANDS = Text(
    "Type a move, or its number in the list. Also:\n"
    "  hint          what a good player would do, and why\n"
    "  undo          take back your move, if it showed no new card\n"
    "  save FILE     save a copy; the game also saves itself as you play\n"
    "  quit          stop, and go on another time"
)


class Sitting:
    def __init__(self, game: Game, bots: Sequence[Bot | None], path: Path | None) -> None:
        self.game = game
        self.bots = bots
        self.path = path
        self.screen = Screen(game)
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.looking = self.people[0] if len(self.people) == 1 else None  # whose cards are on the screen
        self.told = dict.fromkeys([None, *self.people], len(game.events) if game.moves else 0)

    def run(self) -> None:
        game = self.game
        if self.people:
            self.screen.tell(Text("Type help for the rules and commands."), "dim")
        try:
            while game.turn is not None:
                if bot := self.bots[game.turn]:
                    game.play(bot.choose(game.view(game.turn)))
                else:
                    self._save()
                    self._take_turn(game.turn)
        except (EOFError, KeyboardInterrupt):
            self._hide_cards()
            self.screen.tell(Text("\nTo go on: kortbord play --resume {path}", path=self._save()))
            return
        self._hide_cards()
        self._catch_up(self.looking)
        self.screen.table(None)
        self.screen.result()
        if self.people:
            self.screen.tell(Text("To see where it was won and lost: kortbord review {path}", path=self._save()), "dim")

    def _take_turn(self, seat: int) -> None:
        if seat != self.looking:
            self._hide_cards()
            input(say(Text("Pass the keyboard to {name}, and press Enter. ", name=self.screen.names[seat])))
            self.looking = seat
        self._catch_up(seat)
        self.screen.table(seat)
        choices = self.game.view(seat).choices(_WAYS_OFFERED)
        self.screen.menu(choices)
        numbered = {str(number): choice["move"] for number, choice in enumerate(choices, 1)}
        moves = len(self.game.moves)
        while len(self.game.moves) == moves:
            typed = input(f"{self.screen.names[seat]}> ").strip()
            word, _, rest = typed.partition(" ")
            try:
                if command := self._commands().get(word.lower()):
                    command(rest.strip())
                elif typed:
                    self.game.play(numbered.get(typed) or self._with_verb(typed, choices))
            except KortbordError as error:
                self.screen.tell(error.text, "red")

    def _with_verb(self, typed: str, choices: Sequence[Json]) -> str:
        """Cards alone will do, where only one kind of move could take them."""
        moves = []
        for verb in {choice["move"].split()[0] for choice in choices}:
            with suppress(KortbordError):
                self.game.copy().play(f"{verb} {typed}")
                moves.append(f"{verb} {typed}")
        return moves[0] if len(moves) == 1 else typed

    def _commands(self) -> dict[str, Callable[[str], None]]:
        words: dict[str, Callable[[str], None]] = {
            "help hjelp ?": self._help,
            "hint tips": self._hint,
            "undo angre": self._undo,
            "save lagre": self._save_copy,
            "quit exit q avslutt": self._quit,
        }
        return {word: command for names, command in words.items() for word in names.split()}

    def _help(self, _: str) -> None:
        self.screen.tell(self.screen.artist.HELP)
        self.screen.tell(_COMMANDS)

    def _hint(self, _: str) -> None:
        advice = hint(self.game.view(self.game.turn))
        move = self.game.info.rules.describe_move(advice.move)
        self.screen.tell(Text("Hint: {move}. {reason}", move=move, reason=advice.reason), "cyan")

    def _undo(self, _: str) -> None:
        self.game.undo()
        self.told = {seat: min(told, len(self.game.events)) for seat, told in self.told.items()}

    def _save_copy(self, typed: str) -> None:
        try:
            path = Path(typed.strip("\"'")).expanduser() if typed else None
            if path and path.exists() and not (self.path and path.samefile(self.path)):
                raise KortbordError(Text("{path} exists already. Choose another name", path=_shown(path)))
            if path:
                save(self.game, path)
        except (OSError, ValueError, RuntimeError) as error:
            raise error if isinstance(error, KortbordError) else KortbordError(_not_saved(error)) from None
        self.screen.tell(Text("Saved in {path}", path=_shown(path) if path else self._save()))

    def _quit(self, _: str) -> None:
        raise EOFError

    def _save(self) -> str:
        """Save to the game's own file, and return its name. A full disk is no reason to stop playing."""
        try:
            self.path = self.path or new_save_file(self.game)
            save(self.game, self.path)
        except OSError as error:
            self.screen.tell(_not_saved(error), "red")
        return _shown(self.path) if self.path else "FILE"

    def _catch_up(self, seat: int | None) -> None:
        events = self.game.events
        start = self.told[seat] if seat is not None or not self.people else min(self.told[seat] for seat in self.people)
        self.screen.recap(event.seen_by(seat) for event in events[start:])
        self.told[seat] = len(events)

    def _hide_cards(self) -> None:
        if len(self.people) > 1 and self.looking is not None:
            self.looking = None
            if console().is_terminal:
                console().clear()
                console().file.write(_CLEAR_SCROLLBACK)


def _not_saved(error: Exception) -> Text:
    return Text("The game could not be saved: {reason}", reason=getattr(error, "strerror", None) or error)


def _shown(path: Path) -> str:
    name = printable(str(path), 1000)
    return f'"{name}"' if " " in name else name
