"""Flat, fixed-size records that Python and compiled code both read as `state.public.turn`.

A struct is declared once, by its annotations. To Python it is a ctypes structure, to Numba a record over the same
bytes, and to mypy an ordinary class.
"""

import ctypes
from collections.abc import Iterator, Sequence
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Protocol,
    Self,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

T = TypeVar("T")

Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Float32 = Annotated[float, ctypes.c_float]
UInt32 = Annotated[int, ctypes.c_uint32]


class Array(Protocol[T]):
    """A field of fixed length, declared as `Annotated[Array[Int8], 100]`. Only Python may slice it."""

    @overload
    def __getitem__(self, index: int, /) -> T: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[T]: ...
    @overload
    def __setitem__(self, index: int, value: T, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, values: Sequence[T], /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


if TYPE_CHECKING:

    class Struct:
        def __init__(self, **fields: object) -> None: ...
        def __buffer__(self, flags: int, /) -> memoryview: ...
        @classmethod
        def from_buffer(cls, source: Any, offset: int = 0, /) -> Self: ...
        @classmethod
        def from_buffer_copy(cls, source: Any, /) -> Self: ...

else:
    Struct = ctypes.Structure


S = TypeVar("S", bound=Struct)


def struct(cls: type[S]) -> type[S]:
    """Lay out a `Struct` from its annotations. A plain `int` has 64 bits, and a new struct is all zeros."""
    hints = get_type_hints(cls, include_extras=True)
    cls._fields_ = [(name, _c_type(hint)) for name, hint in hints.items()]  # type: ignore[attr-defined]
    return cls


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool}.get(hint, hint)
    inner, detail = get_args(hint)
    return _c_type(get_args(inner)[0]) * detail if get_origin(inner) is Array else detail


def clone(source: S) -> S:
    """A new struct with the same bytes. Kernels allocate nothing, so they `overwrite` one instead."""
    return type(source).from_buffer_copy(source)


def overwrite(target: S, source: S) -> None:
    memoryview(target).cast("B")[:] = bytes(source)


def wipe(target: Struct) -> None:
    overwrite(target, type(target)())


def store_word(target: Any, index: int, word: int) -> None:
    """Set eight bytes of a NumPy array at once, the word's lowest first."""
    target[index : index + 8].view("<i8")[0] = word
