"""The record: a game as its options, chance outcomes and moves. docs/api.md describes the format."""

import json
from typing import Any

import msgspec

from kortbord.core.errors import BadRecord
from kortbord.core.text import Text, quoted

FORMAT = 1
MAX_RECORD_BYTES = 5_000_000


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    format: int
    game: str
    players: list[str]
    options: dict[str, Any] = {}
    start: dict[str, Any] | None = None
    chance: list[str]
    moves: list[str]


class _Header(msgspec.Struct):
    format: int


def read_record(text: str | bytes) -> Record:
    """The record's fields, with their types checked. Only a replay shows whether it is a game."""
    if not isinstance(text, str | bytes):
        raise BadRecord(Text("A record is text, not {value}", value=quoted(text)))
    data = text[: MAX_RECORD_BYTES + 1]
    data = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(Text("A record is at most {megabytes} MB", megabytes=MAX_RECORD_BYTES // 1_000_000))
    try:
        fields = json.loads(data)  # which takes bytes in any Unicode encoding, with or without a byte order mark
        if (version := msgspec.convert(fields, _Header).format) != FORMAT:
            raise BadRecord(
                Text("The record has format {found}; this Kortbord reads {known}", found=quoted(version), known=FORMAT)
            )
        return msgspec.convert(fields, Record)
    except BadRecord:
        raise
    except UnicodeDecodeError as error:
        raise BadRecord(Text("The record is not Unicode text at byte {at}. Save it as UTF-8", at=error.start)) from None
    except msgspec.ValidationError as error:
        raise BadRecord(Text("The record has a bad field: {detail}", detail=quoted(str(error), 120)[1:-1])) from None
    except (ValueError, RecursionError) as error:
        raise BadRecord(Text("The record is not JSON: {detail}", detail=quoted(str(error), 120)[1:-1])) from None


def write_record(record: Record) -> str:
    return msgspec.json.encode(record).decode()
