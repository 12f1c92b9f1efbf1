"""Holding a plugin's translations to its texts."""

from collections.abc import Iterable

from civcore.plugins.templates import catalogue_faults

_MOST_SHOWN = 40


def check_catalogues(game: str, lang: str, *, expansions: Iterable[object] = ()) -> None:
    """Raise AssertionError if a language lacks a text, or one's placeholders differ from English.

    It also does if two templates share a code, which is all that it checks for ``"en"``.
    """
    faults = [*catalogue_faults(game, list(expansions), lang)]
    if faults:
        more = [f"and {len(faults) - _MOST_SHOWN} more"] if len(faults) > _MOST_SHOWN else []
        raise AssertionError("\n".join([*faults[:_MOST_SHOWN], *more]))
