"""The few words that a picture and a text both add to a panel's own."""

from civcore.engine import Panel, Phrase, Row

_OF_LIMIT = Phrase("value-of-limit", "{value} of {limit}")
_OWN = Phrase("own-panel", "{title} (you)")


def heading(panel: Panel, viewer: int | None) -> str:
    """Return a panel's title, which says so if the panel is the viewer's own."""
    is_own = viewer is not None and panel.id == f"seat:{viewer}"
    return str(_OWN(title=panel.title) if is_own else panel.title)


def amount(row: Row) -> str:
    """Return a row's number with its limit, or nothing if it has no number."""
    if row.value is None:
        return ""
    return str(row.value if row.limit is None else _OF_LIMIT(value=row.value, limit=row.limit))


def sources(row: Row) -> list[str]:
    """Return a row's terms, with a comma after each but the last."""
    terms = [f"{term.source} {term.amount}" for term in row.terms]
    return [f"{each}," for each in terms[:-1]] + terms[-1:]
