"""Kernels: small typed functions that are plain Python until `native` compiles them.

A kernel works on integers, tuples and structs, calls only other kernels, and allocates nothing. Python may call one
directly, which is how refusals and the score pad use the rules without a compiler. A kernel that serves every game
takes the game's module as its first argument: Numba then compiles it, and names it, once for each game.
"""

import os
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, overload

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
R = TypeVar("R")

INTERPRETED = os.environ.get("NUMBA_DISABLE_JIT", "0") != "0"

# Numba takes long to import, so it hears of these only when something is first compiled.
unregistered: list[tuple[Callable[..., Any], bool]] = []


def kernel(function: F) -> F:
    unregistered.append((function, False))
    return function


def hot_kernel(function: F) -> F:
    """A kernel that nearly every step runs. It is compiled into its callers, which costs compile time."""
    unregistered.append((function, True))
    return function


@overload
def native(function: Callable[P, R], /, *, nogil: bool = False) -> Callable[P, R]: ...
@overload
def native(function: Callable[Concatenate[Any, P], R], game: Any, /, *, nogil: bool = False) -> Callable[P, R]: ...
@cache
def native(function: Callable[..., R], game: Any = None, /, *, nogil: bool = False) -> Callable[..., R]:
    """`function` as machine code, compiled for its annotations or read from the cache.

    `game` is the module that becomes the first argument; a type variable then stands for its `State`. Nothing is
    checked at the call, so whatever comes from a user must be checked first. `nogil` is for long calls.
    """
    modules = () if game is None else (cast(ModuleType, game),)
    if not INTERPRETED:
        from kortbord.core.compiler import compile_kernel

        function = compile_kernel(function, modules, nogil)
    return partial(function, *modules) if modules else function
