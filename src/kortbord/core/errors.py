"""Every refusal is a `ValueError` that can speak the reader's language."""

from kortbord.core.text import Text


class KortbordError(ValueError):
    """Bad input. `str(error)` is English; `error.text.render("nb")` is bokmål."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class BadSetup(KortbordError):
    """An unknown game, bot or seat, or a number of players or an option that is not among the choices."""


class BadRecord(KortbordError):
    """A record that is no game."""


class IllegalMove(KortbordError):
    """A move that cannot be played now."""


class UnreadableMove(IllegalMove):
    """Text that is no move."""


class AmbiguousMove(IllegalMove):
    """Text that could mean more than one legal move."""
