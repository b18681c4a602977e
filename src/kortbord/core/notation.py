"""What every game's notation needs."""

import unicodedata

from kortbord.core.kernel import native
from kortbord.core.rules import Actions, Kernels, S
from kortbord.core.session import list_actions

_NOISE = str.maketrans({",": " ", "\ufe0e": "", "\ufe0f": "", "\ufeff": "", "\u200b": ""})  # as pasted from a phone


def words_of(written: str) -> list[str]:
    """Typed text as lower-case words, whatever the spaces and commas between them."""
    return unicodedata.normalize("NFKC", written).translate(_NOISE).lower().split()


def legal_actions(kernels: Kernels[S], view: S) -> list[int]:
    actions = Actions()
    native(list_actions, kernels)(view, actions)
    return actions.items[: actions.count]
