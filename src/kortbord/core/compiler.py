"""The only module that knows Numba."""

import ctypes
import operator
import threading
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numba
import numpy as np
from filelock import FileLock
from numba import types
from numba.core import cgutils
from numba.extending import NativeValue, lower_builtin, models, register_jitable, register_model, type_callable, unbox

from kortbord.core import kernel
from kortbord.core.bits import lowest, popcount
from kortbord.core.cache import cache_folder
from kortbord.core.layout import Array, Struct, overwrite, store_word, wipe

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
            callee, hot = kernel.unregistered.pop()
            register_jitable(forceinline=hot, **_OPTIONS)(callee)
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
    return _field_type(hint) if issubclass(hint, Struct) else _SCALARS[hint]


@cache
def _field_type(c_type: Any) -> Any:
    if issubclass(c_type, ctypes.Array):
        array_type = types.NestedArray if issubclass(c_type._type_, ctypes.Array) else FieldArray
        return array_type(_field_type(c_type._type_), (c_type._length_,))
    return StructType(c_type) if issubclass(c_type, Struct) else numba.from_dtype(np.dtype(c_type))


class StructType(types.Record):  # type: ignore[misc]
    """A record that is known by its class's name, in every process, and is passed as a buffer.

    Numba's own records take 140 ns each to pass, and get symbol names that two cache files could share by accident.
    """

    def __init__(self, struct: Any) -> None:
        fields = [
            (name, {"type": _field_type(c_type), "offset": getattr(struct, name).offset})
            for name, c_type in struct._fields_
        ]
        super().__init__(fields, ctypes.sizeof(struct), aligned=True)
        self.name = f"{struct.__module__}.{struct.__qualname__}"

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        return self.name, ()


class FieldArray(types.NestedArray):  # type: ignore[misc]
    """An array in a struct. Kernels never index from the end, so no index is tested for being negative."""


register_model(StructType)(models.RecordModel)
register_model(FieldArray)(models.NestedArrayModel)


def _index_unsigned(operation: Callable[..., Any], *value_type: Any) -> None:
    @lower_builtin(operation, FieldArray, types.Integer, *value_type)  # type: ignore[untyped-decorator]
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        field, index_type, *value_types = signature.args
        index = context.cast(builder, arguments[1], index_type, types.intp)
        unsigned = signature.replace(args=(types.Array(field.dtype, 1, "C"), types.uintp, *value_types))
        return context.get_function(operation, unsigned)(builder, (arguments[0], index, *arguments[2:]))


_index_unsigned(operator.getitem)
_index_unsigned(operator.setitem, types.Any)


@unbox(StructType)  # type: ignore[untyped-decorator]
def _unbox_struct(struct_type: Any, value: Any, context: Any) -> Any:
    """The caller's reference keeps the bytes alive, and a struct never moves, so the buffer is released at once."""
    api, builder = context.pyapi, context.builder
    buffer = api.alloca_buffer()
    failed = cgutils.is_not_null(builder, api.get_buffer(value, buffer))
    address = builder.load(builder.bitcast(buffer, context.context.get_value_type(struct_type).as_pointer()))
    api.release_buffer(buffer)
    return NativeValue(address, is_error=failed)


@unbox(types.Module)  # type: ignore[untyped-decorator]
def _unbox_module(module_type: Any, value: Any, context: Any) -> Any:
    """A module is known when its kernel is compiled, so nothing is left to pass."""
    return NativeValue(context.context.get_dummy_value())


def _instruction(function: Callable[..., Any], result: Any, *parameters: Any) -> Any:
    """Have compiled code use the decorated LLVM instructions in place of `function`."""
    typers = [lambda first: result, lambda first, second: result, lambda first, second, third: result]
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


@_instruction(store_word, types.none, types.Array, types.int64, types.int64)  # type: ignore[untyped-decorator]
def _store_word(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    target, index, word = arguments
    first = builder.gep(context.make_array(signature.args[0])(context, builder, target).data, [index])
    builder.store(word, builder.bitcast(first, word.type.as_pointer()), align=1)
    return context.get_dummy_value()
