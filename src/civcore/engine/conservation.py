"""An edit or an altered save moves components about, and makes no new ones."""

from collections import Counter
from collections.abc import Callable

from .context import Context
from .secret_walk import secrets_in
from .validation import first_fault


def _outside_decks(g: Context) -> Counter[str]:
    decks = g.state.decks
    held = Counter(f"{decks[each.deck].kind}:{each.face}" for each in secrets_in(g.state))
    held.update(g.rules.face_up(g))
    return held


def _in_decks(g: Context) -> Counter[str]:
    decks = g.state.decks.values()
    return Counter(f"{deck.kind}:{face}" for deck in decks for face in deck.pool + deck.discards)


def admit(g: Context, earlier: Callable[[], Context]) -> str | None:
    """Say what is wrong with a position, having taken from the supply what was put on the table.

    There may be as many of a component as the box holds, or as the ``earlier`` position has:
    a game can give each player a set, and a plugin's rule can make copies.
    """
    if fault := first_fault(g):
        return fault
    outside, catalogue = _outside_decks(g), g.rules.catalogue
    counts = outside + _in_decks(g)
    suspects = [ref for ref in counts if ref in catalogue and counts[ref] > catalogue[ref].copies]
    if not suspects:
        return None
    old = earlier()
    old_counts = _outside_decks(old) + _in_decks(old)
    for ref in suspects:
        most = max(catalogue[ref].copies, old_counts[ref])
        surplus = counts[ref] - most
        # Only what has come onto the table is taken, so that an overfilled deck is not undone.
        taken = (g.rules.take_from_supply(g, ref) for _ in range(surplus))
        if surplus > outside[ref] or not all(taken):
            return f"there are too many copies of {ref}: the game has {most}"
    g._cache = {}
    return first_fault(g)
