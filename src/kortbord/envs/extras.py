"""Optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports that only an optional extra can satisfy."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'This needs the extra kortbord[{name}]. In Kortbord\'s folder, run: pip install ".[{name}]"',
            name=error.name,
        ) from error
