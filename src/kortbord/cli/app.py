"""The command line's front door: it picks the language, finds the command, and turns bad input into a plain message."""

import io
import sys
from importlib import import_module

import typer

from kortbord.cli.console import printable, say, take_language
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text

# Each is a module of this package, with a function of the same name and its `HELP`.
COMMANDS = ("serve", "play", "replay", "review", "referee", "arena", "backup", "compile")
BAD_INPUT = 2


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a pipe on Windows has no ♥, and that is no reason to stop
    try:
        arguments = take_language(sys.argv[1:])
        _build_app()(arguments, prog_name="kortbord")
    except KortbordError as error:
        _fail(say(error.text))
    except OSError as error:
        if error.filename is None:
            raise
        _fail(f"{printable(str(error.filename), 200)}: {error.strerror}")


def _build_app() -> typer.Typer:
    app = typer.Typer(
        help=say(Text("R-Eco and Garbage: play in the browser or the terminal, keep score, and test bots.")),
        epilog=say(Text("Every command takes --lang nb or --lang en.")),
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    for name in COMMANDS:
        module = import_module(f"kortbord.cli.{name}")
        app.command(name, help=say(module.HELP), short_help=say(module.HELP))(getattr(module, name))
    return app


def _fail(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(BAD_INPUT)
