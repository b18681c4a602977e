"""A package, because some libraries install a stray `tests` of their own, which would hide a plain folder."""
