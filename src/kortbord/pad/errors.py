"""Why an edit was not taken."""

from kortbord.core.errors import KortbordError


class Impossible(KortbordError):
    """No cards could have given this."""


class Doubt(KortbordError):
    """The cards allow it, but only after a misdeal or a rare ending. It is taken if the writer insists."""


class Clash(KortbordError):
    """Someone else has written in the same place since the writer last saw it."""
