"""Reading gettext catalogues. Only a call for another language imports this, and Babel with it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from gettext import c2py
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from .errors import PluginError


class Entry(NamedTuple):
    """An English template or name, and its translation."""

    english: str
    translated: str


@lru_cache(maxsize=64)
def read(path: Path, modified: int) -> dict[str, Entry]:
    """Return a catalogue's finished entries, by their context."""
    try:
        text = path.read_text("utf-8-sig")
        catalogue = read_po(text.splitlines(), abort_invalid=True)
    except (OSError, ValueError, PoFileError) as error:
        raise PluginError(f"the catalogue {path} cannot be read: {error}") from None
    return {
        each.context: Entry(str(each.id), each.string)
        for each in catalogue
        if each.context and each.string and isinstance(each.string, str) and not each.fuzzy
    }


class Language:
    """The catalogues of one language, with its rules for plurals and lists."""

    def __init__(self, code: str, paths: Iterable[Path]) -> None:
        self.code = code
        try:
            self._locale = Locale.parse(code, sep="-")
        except (ValueError, UnknownLocaleError) as error:
            raise PluginError(f"a catalogue is named for no language: {error}") from None
        self.plural: Callable[[int], int] = c2py(get_plural(self._locale).plural_expr)
        """Gives the index of the form that a number takes."""
        self._entries: dict[str, list[Entry]] = {}
        for path in paths:
            for key, entry in read(path, _modified(path)).items():
                self._entries.setdefault(key, []).insert(0, entry)
        self.contractions = self._pairs("contractions")
        self.elisions = self._pairs("elisions")

    def find(self, key: str, english: str | None) -> str | None:
        """Return the latest translation under a key, unless it is of other English."""
        for entry in self._entries.get(key, ()):
            if english in (None, entry.english):
                return entry.translated
        return None

    def english(self, key: str) -> str | None:
        """Return the English that is translated under a key."""
        return self._entries[key][0].english if key in self._entries else None

    def _pairs(self, rule: str) -> list[tuple[str, str]]:
        pairs = [
            each.partition(">") for each in (self.find(f"grammar:{rule}", None) or "").split(",")
        ]
        return [(before.strip(), after.strip()) for before, arrow, after in pairs if arrow]

    def join(self, members: Sequence[str], conjunction: str) -> str:
        style: Any = "standard" if conjunction == "and" else "or"
        return format_list(members, style, self._locale)


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError as error:
        raise PluginError(f"the catalogue {path} cannot be read: {error.strerror}") from None
