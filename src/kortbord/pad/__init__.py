"""The score pad, for games played with real cards. It scores with the engine's own code, and needs no compiler.

A `Pad` is what is stored. Each game's module here has a `SHEET`, which reads a pad by that game's rules.
"""

from kortbord.pad.editing import Change, edit, new_pad, rename
from kortbord.pad.errors import Clash, Doubt, Impossible
from kortbord.pad.sheet import Pad, Sheet, sheet_of

__all__ = ["Change", "Clash", "Doubt", "Impossible", "Pad", "Sheet", "edit", "new_pad", "rename", "sheet_of"]
