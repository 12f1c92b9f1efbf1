"""The pieces from which descriptions are put together: amounts, conditions and tiles."""

from collections.abc import Sequence
from functools import reduce

from civcore.engine import Fragment, Message
from civcore.toolkit import Key
from civcore.toolkit.keys import declared_key

from .keys import COUNTS, PERMISSIONS, PROHIBITIONS, QUANTITIES

_OWN_KEYS = {
    "count": COUNTS,
    "permission": PERMISSIONS,
    "prohibition": PROHIBITIONS,
    "quantity": QUANTITIES,
}
_AMOUNTS = {
    "production": Fragment("amount-of-production", "{amount} production"),
    "trade": Fragment("amount-of-trade", "{amount} trade"),
    "culture": Fragment("amount-of-culture", "{amount} culture"),
    "coins": Fragment("amount-of-coins", "{amount} {amount:coin|coins}"),
    "combat": Fragment("amount-of-combat", "{amount} combat"),
    "coin_tokens": Fragment("amount-of-coin-tokens", "{amount} coin {amount:token|tokens}"),
    "any_resources": Fragment(
        "amount-of-any-resources", "any {amount} {amount:resource|resources}"
    ),
}
_ALL_OF = Fragment("all-of", "{things:and}")
_NOTHING = Fragment("nothing-at-all", "nothing")
_BARE_KEY = Fragment("key-without-wording", "{key:words}")
_FOR_EACH = Fragment("for-each-of-your", "{what} for each of your {count}")
_FOR_EVERY = Fragment("for-every-so-many", "{what} for every {every} of your {count}")
_CONDITIONS = {
    (True, True): Fragment(
        "count-between", "your {count} number at least {at_least} and at most {at_most}"
    ),
    (True, False): Fragment("count-at-least", "your {count} number at least {at_least}"),
    (False, True): Fragment("count-at-most", "your {count} number at most {at_most}"),
    (False, False): Fragment("count-unbounded", "you have any number of {count}"),
}
"""By whether there is a lower bound, and an upper."""
_ROWS = Fragment("tile-rows", "{above} / {row}")
_ROW = Fragment("tile-row", "{squares:run}")
_MARKED = Fragment("tile-square-marked", "{square}+{mark:words}")


def amounts(**given: int) -> tuple[Message, ...]:
    """Return "3 trade" and the like for each amount that is not 0."""
    return tuple([_AMOUNTS[what](amount=amount) for what, amount in given.items() if amount])


def all_of(things: tuple[Message, ...]) -> Message:
    """Return "3 trade and 2 culture" and the like, or "nothing"."""
    if len(things) == 1:
        return things[0]
    return _ALL_OF(things=things) if things else _NOTHING()


def key_in_words(key: str, domain: str) -> Message | None:
    """Return the words for one of the game's keys or a plugin's ``Key``, if it has any."""
    found = key if isinstance(key, Key) else _OWN_KEYS[domain].get(key) or declared_key(domain, key)
    return found.in_words() if found and found.wording else None


def name_of(key: str, domain: str) -> Message:
    """Return what a quantity or a count is called."""
    return key_in_words(key, domain) or _BARE_KEY(key=str(key))


def for_every(what: Message, per: str | None, every: int) -> Message:
    """Return words such as "3 trade for every 2 of your coins"; without a ``per``, ``what``."""
    if per is None:
        return what
    if every == 1:
        return _FOR_EACH(what=what, count=name_of(per, "count"))
    return _FOR_EVERY(what=what, every=every, count=name_of(per, "count"))


def per_text(per: str | None, every: int) -> str:
    """Return words such as " for every 2 of your coins", or nothing without a ``per``.

    They stay English, where those of ``for_every`` are translated.
    """
    return for_every(Message(code="", text=""), per, every).text


def condition(count: str, at_least: int, at_most: int | None) -> Message:
    """Return words such as "your scouts on the map number at least 1"."""
    phrase = _CONDITIONS[bool(at_least), at_most is not None]
    return phrase(count=name_of(count, "count"), at_least=at_least, at_most=at_most)


def tile_rows(rows: Sequence[str]) -> Message:
    """Return a tile's rows as they are written, with the marks in words."""
    worded = [_ROW(squares=tuple(map(_tile_square, row.split()))) for row in rows]
    return reduce(lambda above, row: _ROWS(above=above, row=row), worded)


def _tile_square(written: str) -> str | Message:
    letter, *marks = written.split("+")
    square: str | Message = letter
    for mark in marks:
        square = _MARKED(square=square, mark=mark)
    return square
