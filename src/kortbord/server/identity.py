"""Who is asking. There are no accounts: a person is whoever knows a secret, of which only the hash is kept."""

import re
import secrets
from dataclasses import dataclass
from hashlib import sha256


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """The unguessable part of a link."""
    return secrets.token_hex(10)


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{20}", text) is not None


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Visitor:
    person: str | None = None  # the hash of a browser's cookie; None for a script
    token: str | None = None  # the hash of a script's token
    is_owner: bool = False
    language: str = "en"
    address: str = ""
