"""The only module that knows Numba."""

import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numba
import numpy as np
from filelock import FileLock
from numba import types
from numba.core import cgutils
from numba.extending import NativeValue, lower_builtin, register_jitable, type_callable, unbox

from kortbord.core import kernel
from kortbord.core.bits import lowest, popcount
from kortbord.core.cache import cache_folder
from kortbord.core.layout import Array, Struct, overwrite, wipe

# Kernels allocate nothing, so they need no reference counting; and they never divide by zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}
_lock = threading.Lock()


def compile_kernel(function: Callable[..., Any], modules: tuple[ModuleType, ...], nogil: bool) -> Callable[..., Any]:
    """The compiled function itself, without the dispatcher that would look at each argument's type on each call."""
    hints = get_type_hints(function)
    parameters = [hint for name, hint in hints.items() if name != "return"][len(modules) :]
    signature = (*map(types.Module, modules), *(_numba_type(hint, modules) for hint in parameters))
    folder = cache_folder(function, modules)
    folder.mkdir(parents=True, exist_ok=True)
    with _lock, FileLock(folder / "lock"):  # a second process waits for the first one's result
        while kernel.unregistered:
            register_jitable(**_OPTIONS)(kernel.unregistered.pop())
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher = numba.njit(cache=True, nogil=nogil, **_OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = users_folder
        compiled: Callable[..., Any] = dispatcher.compile(signature)
    _dispatchers.append(dispatcher)
    return compiled


_dispatchers: list[object] = []  # they own the machine code


def _numba_type(hint: Any, modules: tuple[ModuleType, ...]) -> Any:
    if isinstance(hint, TypeVar):
        hint = modules[0].State
    if get_origin(hint) is Array:  # passed as a contiguous NumPy array of the item's type
        return _numba_type(get_args(hint)[0], modules)[::1]
    if get_origin(hint) is np.ndarray:  # such as np.ndarray[tuple[int, int], np.dtype[np.int8]], contiguous
        shape, dtype = get_args(hint)
        return types.Array(numba.from_dtype(get_args(dtype)[0]), len(get_args(shape)), "C")
    return numba.from_dtype(np.dtype(hint)) if issubclass(hint, Struct) else _SCALARS[hint]


@unbox(types.Module)  # type: ignore[untyped-decorator]
def _unbox_module(module_type: Any, value: Any, context: Any) -> Any:
    """A module is known when its kernel is compiled, so nothing is left to pass."""
    return NativeValue(context.context.get_dummy_value())


def _instruction(function: Callable[..., Any], result: Any, *parameters: Any) -> Any:
    """Have compiled code use the decorated LLVM instructions in place of `function`."""
    typers = [lambda first: result, lambda first, second: result]
    type_callable(function)(lambda context: typers[len(parameters) - 1])
    return lower_builtin(function, *parameters)


@_instruction(popcount, types.int64, types.int64)  # type: ignore[untyped-decorator]
def _popcount(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@_instruction(lowest, types.int64, types.int64)  # type: ignore[untyped-decorator]
def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


@_instruction(overwrite, types.none, types.Record, types.Record)  # type: ignore[untyped-decorator]
def _overwrite(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    cgutils.raw_memmove(builder, *arguments, cgutils.intp_t(signature.args[0].size), 1)
    return context.get_dummy_value()


@_instruction(wipe, types.none, types.Record)  # type: ignore[untyped-decorator]
def _wipe(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    cgutils.memset(builder, arguments[0], cgutils.intp_t(signature.args[0].size), 0)
    return context.get_dummy_value()
