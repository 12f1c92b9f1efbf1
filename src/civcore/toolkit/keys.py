"""Keys that are declared once, so that a misspelt one is an error and not a quiet zero."""

from enum import StrEnum
from typing import Self

from civcore.engine import Context, Fragment, Message, unknown
from civcore.engine.errors import PluginError
from civcore.engine.messages import NAMING
from civcore.engine.tagged import kebab


class Key(StrEnum):
    """A set of keys, each with the words that a card's description uses for it.

    A quantity may also give the value at which it starts, as a number or a count's key::

        class Own(Key):
            POLICY_LIMIT = "policy-limit", "social policies allowed", "cities"

    List the class in ``civcore_domains``. A key is a string, so a pack spells it as its value.
    """

    wording: str
    start: int | str

    def __new__(cls, value: str, wording: str = "", start: int | str = 0) -> Self:
        key = str.__new__(cls, value)
        key._value_, key.wording, key.start = value, wording, start
        return key

    def in_words(self) -> Message:
        """Return its wording as a message, for the middle of a description."""
        said = self.wording or self.value.replace("-", " ")
        template = said.replace("{", "{{").replace("}", "}}")
        code = f"{kebab(type(self).__name__)}-{self.value}"
        return Fragment(code, template)()


def declared_key(domain: str, value: str) -> Key | None:
    """Return the key that a pack or a save spells so, in the game that is wording something."""
    naming = NAMING.get()
    found = naming and naming.declared(domain, value)
    return found if isinstance(found, Key) else None


def require_known(g: Context, domain: str, key: object) -> None:
    """Raise PluginError, naming the nearest known key, unless ``key`` is in the domain.

    A plugin adds keys and domains of its own through ``civcore_domains``.
    """
    domains = g.rules.domains
    if domain not in domains:
        raise PluginError(unknown("domain", domain, domains))
    if key not in domains[domain]:
        raise PluginError(unknown(domain, key, domains[domain]))


class OncePerTurn:
    """Something that a player may do once a turn, or once for each thing that it is ``about``.

    It keeps marks in ``Player.used``, a tuple of strings that the game empties each turn.
    """

    def __init__(self, name: str) -> None:
        self._prefix = f"{name}:" if name else ""
        self._name = name

    def mark(self, *about: object) -> str:
        """Return the mark as saves hold it: the name and what it is about, joined by colons."""
        return self._prefix + ":".join(map(str, about)) if about else self._name

    def is_used(self, g: Context, seat: int, *about: object) -> bool:
        """Say whether the seat has done it this turn."""
        used = g.state.players[seat].used
        return bool(used) and self.mark(*about) in used

    def use(self, g: Context, seat: int, *about: object) -> None:
        """Note that the seat has done it."""
        g.state.players[seat].used += (self.mark(*about),)

    def restore(self, g: Context, seat: int, *about: object) -> None:
        """Let the seat do it again this turn."""
        player, mark = g.state.players[seat], self.mark(*about)
        player.used = tuple([each for each in player.used if each != mark])
