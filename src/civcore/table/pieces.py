"""A save, cut up so that storing it again costs only what has changed.

Its head holds the position, and is written whole each time, compressed.
Its other parts only grow, or stay.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Raw

_LONG_PARTS = ("setup", "history", "events", "arranged")

Parts = dict[str, bytes]


class Piece(NamedTuple):
    """The bytes of a part from ``start`` on, in place of what earlier pieces had there."""

    part: str
    start: int
    data: bytes


def cut(save: bytes) -> tuple[bytes, Parts]:
    """Return a save's head, and its long parts by name."""
    fields = msgspec.json.decode(save, type=dict[str, Raw])
    parts = {name: bytes(fields.pop(name)) for name in _LONG_PARTS if name in fields}
    return zlib.compress(msgspec.json.encode(fields), 1), parts


def changes(old: Parts, new: Parts) -> list[Piece]:
    """Return the pieces that turn the old parts into the new."""
    pieces = []
    for name in _LONG_PARTS:
        before, after = old.get(name, b""), new.get(name, b"")
        if before != after:
            start = _first_difference(before, after)
            pieces.append(Piece(name, start, after[start:]))
    return pieces


def _first_difference(before: bytes, after: bytes) -> int:
    return bisect_left(
        range(len(before)), True, key=lambda n: not after.startswith(before[: n + 1])
    )


def gathered(pieces: Iterable[Piece]) -> Parts:
    """Return the parts that pieces make, given in the order of their starts."""
    parts: dict[str, bytearray] = {}
    for name, start, data in pieces:
        parts.setdefault(name, bytearray())[start:] = data
    return {name: bytes(data) for name, data in parts.items() if data}


def joined(head: bytes, parts: Parts) -> bytes:
    """Return the whole save."""
    if not parts:  # It was too damaged to be cut up.
        return head
    head = zlib.decompress(head)
    long = b"".join(b',"%s":%s' % (name.encode(), data) for name, data in parts.items())
    return head[:-1] + long + head[-1:]
