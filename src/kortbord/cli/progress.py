"""A progress bar on standard error, for the commands that take a while."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kortbord.cli.console import console, say
from kortbord.core.text import Text


@contextmanager
def progress_bar(title: Text) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share done. Nothing is drawn unless standard error is a terminal."""
    from rich.progress import Progress

    screen = console(stderr=True)
    with Progress(
        console=screen, transient=True, refresh_per_second=4, redirect_stdout=False, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task(say(title), total=1)
        yield lambda share: bar.update(task, completed=share)
