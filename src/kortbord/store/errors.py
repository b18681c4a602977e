"""What can go wrong with the data folder."""

from kortbord.core.errors import KortbordError


class StoreError(KortbordError):
    """The database cannot be opened, read or written. Nothing was changed."""
