"""The save format, and the one place where older formats are brought up to date."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from .codec import UNREADABLE
from .errors import SaveError
from .ruleset import Ruleset, Setup

FORMAT = 1
MAX_SAVE_BYTES = 64 * 1024 * 1024

MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each older format, what changes its decoded JSON in place into the next format."""


class Arranged(Struct, frozen=True, forbid_unknown_fields=True):
    """A position that no action led to, from which a replay goes on, and the events told of it."""

    after: Annotated[int, Meta(ge=0)]
    """How many records of the history it follows."""
    position: Raw
    events: Raw


class Save(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A saved game. The position, history and events need the set-up's ruleset to be read."""

    format: int
    setup: Setup
    seed: str
    decisions: tuple[Annotated[int, Meta(ge=0)], ...]
    digest: str = ""
    """Of the ruleset and the position. It guards against accidents, not against forgery."""
    notes: dict[str, str] = {}
    position: Raw
    history: Raw
    events: Raw
    arranged: list[Arranged] | UnsetType = UNSET


class _Header(Struct):
    format: int


def read_save(data: bytes | str) -> Save:
    """Read a save's outline, in the current format."""
    if not isinstance(data, bytes | bytearray | str):
        raise SaveError(f"a save is bytes of JSON, not {type(data).__name__}")
    if len(data) > MAX_SAVE_BYTES:
        raise SaveError(f"a save may not exceed {MAX_SAVE_BYTES >> 20} MiB")
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        save = _current(text) or msgspec.json.decode(_migrated(text), type=Save)
    except UNREADABLE as error:
        raise SaveError(f"not a civcore save: {error}") from None
    for name, log in (("history", save.history), ("events", save.events)):
        if memoryview(log)[0] != ord("["):
            raise SaveError(f"not a civcore save: its {name} must be an array")
    return save


def _current(text: str) -> Save | None:
    try:
        save = msgspec.json.decode(text, type=Save)
    except msgspec.ValidationError:
        return None
    return save if save.format == FORMAT else None


def _migrated(text: str) -> str:
    version = msgspec.json.decode(text, type=_Header).format
    if version > FORMAT:
        raise SaveError(
            f"this save has format {version}, newer than format {FORMAT}: upgrade civcore"
        )
    plain = msgspec.json.decode(text)
    for older in range(version, FORMAT):
        if older not in MIGRATIONS:
            raise SaveError(f"not a civcore save: there is no format {older}")
        MIGRATIONS[older](plain)
    return msgspec.json.encode({**plain, "format": FORMAT}).decode()


def digest(rules: Ruleset, position: bytes | Raw) -> str:
    return blake2b(position, key=rules._fingerprint, digest_size=16).hexdigest()
