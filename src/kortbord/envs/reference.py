"""The reference of actions and features: `python -m kortbord.envs.reference > docs/features.md`."""

from collections.abc import Iterable, Iterator

from kortbord.core.features import Block
from kortbord.core.info import GameInfo
from kortbord.envs.observing import bounds
from kortbord.envs.setting import features_of
from kortbord.games import GAMES

_INTRODUCTION = """\
# Actions and features

`python -m kortbord.envs.reference > docs/features.md` writes this page from each game's `features.py`.
[Training](training.md) is the guide.

An observation is one row of `int8`: a game's blocks, in the order below. An offset counts from the start of its block,
and `kortbord.envs.feature_slices(game, players)` has the places in the whole row. A value beyond its range counts as
the end of the range."""
_NAMES_SHOWN = 4


def reference() -> str:
    return "\n\n".join([_INTRODUCTION, *(part for info in GAMES.values() for part in _game(info))]) + "\n"


def _game(info: GameInfo) -> Iterator[str]:
    game = features_of(info)
    yield f"## {info.title}"
    yield f"Actions and features that list cards have the order {game.ORDER}."
    sizes = [len(bounds(info, players)[0]) for players in info.players]
    yield _table(["Players", *info.players], [["Numbers in an observation", *sizes]])
    yield f"### {info.title}: {game.kernels.ACTIONS} actions"
    yield _table(["Actions", "Names", "Meaning"], _actions(info))
    for block in game.BLOCKS:
        yield f"### {info.title}: the `{block.name}` block"
        yield f"{block.meaning}. It has {block.size} numbers."
        yield _table(["Feature", "Offset", "Size", "Range", "Meaning"], _features(block))


def _actions(info: GameInfo) -> Iterator[list[object]]:
    game = features_of(info)
    ends = [first for first, _ in game.ACTION_GROUPS[1:]] + [game.kernels.ACTIONS]
    for (first, meaning), end in zip(game.ACTION_GROUPS, ends, strict=True):
        names = [f"`{info.rules.action_name(action)}`" for action in range(first, end)]
        shown = names if len(names) <= _NAMES_SHOWN else [*names[:2], "...", names[-1]]
        yield [f"{first} to {end - 1}", ", ".join(shown), meaning]


def _features(block: Block) -> Iterator[list[object]]:
    for name, (feature, meaning) in block.features.items():
        yield [f"`{name}`", feature.start, feature.size, f"{feature.low} to {feature.high}", meaning]


def _table(headings: list[object], rows: Iterable[list[object]]) -> str:
    heading, *body = ("| " + " | ".join(map(str, row)) + " |" for row in (headings, *rows))
    return "\n".join([heading, "|---" * len(headings) + "|", *body])


if __name__ == "__main__":
    print(reference(), end="")
