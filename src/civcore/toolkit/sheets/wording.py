"""The few words that a picture and a text both add to a panel's own."""

from civcore.engine import Fragment, Panel, Phrase, Row
from civcore.engine.translating import Words

TITLE = Phrase("word-as-title", "{word:name}")
"""An id, such as a menu's group, as a heading."""
_OF_LIMIT = Phrase("value-of-limit", "{value} of {limit}")
_OWN = Phrase("own-panel", "{title} (you)")
_LABELLED = Fragment("labelled", "{label}: {content}")


def heading(words: Words, panel: Panel, viewer: int | None) -> str:
    """Return a panel's title, which says so if the panel is the viewer's own."""
    is_own = viewer is not None and panel.id == f"seat:{viewer}"
    return words.say(_OWN(title=panel.title) if is_own else panel.title)


def amount(words: Words, row: Row) -> str:
    """Return a row's number with its limit, or nothing if it has no number."""
    if row.value is None or row.limit is None:
        return "" if row.value is None else str(row.value)
    return words.say(_OF_LIMIT(value=row.value, limit=row.limit))


def sources(words: Words, row: Row) -> list[str]:
    """Return a row's terms, with a comma after each but the last."""
    terms = [f"{words.say(term.source)} {term.amount}" for term in row.terms]
    return [f"{each}," for each in terms[:-1]] + terms[-1:]


def labelled(words: Words, label: str, content: str) -> str:
    """Return both with the language's colon between them, or whichever is not empty."""
    if not (label and content):
        return label or content
    return words.say(_LABELLED(label=label, content=content))
