"""Writes docs/house-rules.md from the games' declarations: `python -m scripts.house_rules_page`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kortbord.core.info import GameInfo
from kortbord.core.options import Choice, Option
from kortbord.games import GAMES
from kortbord.store.house_rules import MOST_OWN

PAGE = Path(__file__).parents[1] / "docs" / "house-rules.md"
OPENING = f"""\
<!-- Written by `python -m scripts.house_rules_page`. Change that script or the declarations, not this file. -->
# House rules

An option works everywhere: at a table, in the terminal, on the score pad, in the arena and in training. A record names
them all. [Rules](rules.md) has the standard games, and the finer points of how the options play.

| Where | How |
|---|---|
| Browser | The form for a new table or score pad. Pick a preset, or change the rules and save them by name |
| Command line | `kortbord play garbage --rule buys=3 --rule contracts=set3+set3,run7` |
| Python | `kortbord.new_game("garbage", players=4, buys=3, contracts=["set3+set3", "run7"])` |
| Table protocol | `"options": {{"buys": 3}}` in `POST /api/tables` |

An unknown option, or a value that is not among the choices, is refused with the choices before the game starts.

Saved sets are kept by the server, for the browser that saved them: at most {MOST_OWN} for each game.
"""


def page() -> str:
    return "\n".join([OPENING, *(line for info in GAMES.values() for line in section(info))])


def section(info: GameInfo) -> Iterator[str]:
    yield f"## {info.title}\n"
    yield "| Option | Meaning | Choices | Default |\n|---|---|---|---|"
    for option in info.options:
        yield f"| `{option.name}` | **{option.label}.** {option.help} | {choices(option)} | {default(option)} |"
    yield "\n| Preset | Options |\n|---|---|"
    for preset in info.presets:
        options = ", ".join(f"`{name}={typed(value)}`" for name, value in preset.options.items())
        yield f"| {preset.title} | {options or 'The defaults'} |"
    yield ""


def choices(option: Option[Any]) -> str:
    if isinstance(option, Choice):
        return "<br>".join(f"`{value}`: {words}" for value, words in option.values.items())
    return str(option.choices())


def default(option: Option[Any]) -> str:
    values = option.default if isinstance(option.default, tuple) else [option.default]
    return ", ".join(f"`{typed(value)}`" for value in values)


def typed(value: object) -> str:
    return ",".join(value) if isinstance(value, tuple) else str(value).lower()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
