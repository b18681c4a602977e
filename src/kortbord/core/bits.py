"""Sets of small numbers as the bits of an integer. Bit 63 stays clear, so that Python and compiled code agree."""

from collections.abc import Iterator

from kortbord.core.kernel import kernel


def popcount(mask: int) -> int:
    """One instruction when compiled."""
    return int(mask).bit_count()


def lowest(mask: int) -> int:
    """The smallest member of a mask that is not empty. One instruction when compiled."""
    return int(mask & -mask).bit_length() - 1


@kernel
def has(mask: int, member: int) -> bool:
    return mask >> member & 1 == 1


@kernel
def rest(mask: int) -> int:
    """The mask without its smallest member."""
    return mask & (mask - 1)


def members(mask: int) -> Iterator[int]:
    while mask:
        yield lowest(mask)
        mask = rest(mask)
