"""Views and events as plain text, for any game."""

from collections.abc import Mapping
from typing import Any


def picture(view: Mapping[str, Any]) -> str:
    """A line for each field, and for each factory, player or meld."""
    lines = []
    for name, value in view.items():
        if value and isinstance(value, list) and isinstance(value[0], Mapping):
            lines += [f"{name}:", *(f"  {_fields(item)}" for item in value)]
        else:
            lines.append(f"{name}: {words(value)}")
    return "\n".join(lines)


def words(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"({_fields(value)})"
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(words, value))}]"
    return "-" if value is None else str(value)


def _fields(item: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} {words(value)}" for name, value in item.items())
