"""Where compiled kernels are kept.

Numba notices an edit only in the file of the function that it caches, and would go on running the old code of the
kernels that it calls. So each function gets a folder that is named after all the source that it can reach.
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from platformdirs import user_cache_path

from kortbord.core.kernel import INTERPRETED

_SETTINGS = ("NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_OPT")
# Not `ast`: in Python 3.11, two threads that parse at once can raise a SystemError.
_IMPORT = re.compile(r"^from (\S+) import (\([^)]*\)|.*)", re.MULTILINE)


def cache_folder(function: Callable[..., object], modules: Iterable[ModuleType]) -> Path:
    names = [function.__module__, *(module.__name__ for module in modules)]
    digest = hashlib.sha256(repr((function.__qualname__, names, _toolchain())).encode())
    for name in sorted(_reachable(names)):
        digest.update(_source(name))
    root = os.environ.get("KORTBORD_CACHE") or user_cache_path("kortbord", appauthor=False)
    return Path(root, "kernels", f"{function.__name__}-{digest.hexdigest()[:20]}")


def is_compiled(function: Callable[..., object], *modules: ModuleType) -> bool:
    """Whether `native` would be quick. This does not import Numba."""
    return INTERPRETED or any(cache_folder(function, modules).glob("*/*.nbc"))


@cache
def _toolchain() -> tuple[object, ...]:
    numba = find_spec("numba")
    installed = os.stat(numba.origin).st_mtime if numba and numba.origin else None
    compiler = Path(__file__).with_name("compiler.py")
    return sys.version, str(compiler), compiler.read_bytes(), installed, [os.environ.get(name) for name in _SETTINGS]


def _reachable(names: list[str]) -> set[str]:
    found: set[str] = set()
    while names:
        if (name := names.pop()) not in found:
            found.add(name)
            names.extend(_imports(name))
    return found


@cache
def _imports(name: str) -> list[str]:
    """What a module takes from Kortbord or its own package. `from a import b` may mean the module `a.b`."""
    return [
        f"{module}{suffix}"
        for module, names in _IMPORT.findall(_source(name).decode())
        if module.partition(".")[0] in ("kortbord", name.partition(".")[0])
        for suffix in ["", *(f".{word}" for word in re.findall(r"\w+", names) if word.islower())]
    ]


@cache
def _source(name: str) -> bytes:
    """Empty for a package, which holds no kernels, and for a name that is no module."""
    path = getattr(sys.modules.get(name), "__file__", None)
    return Path(path).read_bytes() if path and not hasattr(sys.modules[name], "__path__") else b""
