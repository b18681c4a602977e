"""Refusals that know their HTTP status. Any other `KortbordError` is a 400."""

from kortbord.core.errors import KortbordError
from kortbord.store.errors import StoreError


class Refusal(KortbordError):
    status = 400


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class Stale(Conflict):
    """A message about a version that has passed."""


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unreadable(Refusal):
    """A stored table that is damaged."""

    status = 500


class Unavailable(Refusal):
    status = 503


def status_of(error: KortbordError) -> int:
    if isinstance(error, StoreError):
        return Unavailable.status
    return error.status if isinstance(error, Refusal) else Refusal.status
