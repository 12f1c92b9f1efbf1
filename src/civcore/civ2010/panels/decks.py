"""The decks and face-down piles."""

from collections.abc import Iterator

from civcore.engine import DeckView, Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.view import View
from ..model.ruleset import Context
from .shorthand import card, filled, listed

_DECKS = Phrase("row-decks", "Decks")
_DECK = Phrase("item-deck", "{deck:words} x{count}")
_TITLE = Phrase("panel-deck", "Deck: {deck:words}")
_SIZE = Phrase("row-deck-size", "Face down in the deck")
_DISCARDS = Phrase("row-deck-discards", "Discarded")
_RECYCLED = Phrase("row-deck-recycles", "The discards are drawn again once the deck runs out.")
_IN_THE_BOX = Phrase("row-deck-contents", "The whole deck")

_TOLD_ELSEWHERE = ("unit", "wonder")


def drawable(g: Context, deck: DeckView) -> int:
    """Return how many more cards can be drawn from a deck."""
    return deck.size + len(deck.discards) * g.state.decks[deck.name].recycles


def row(g: Context, view: View) -> Row:
    """Return the decks with their sizes, apart from those that the market sells from."""
    items = [
        Item(g.say(_DECK, deck=deck.name, count=deck.size), f"deck:{deck.name}")
        for deck in view.decks
        if g.state.decks[deck.name].kind not in _TOLD_ELSEWHERE
    ]
    return listed(g, _DECKS, items)


def about(g: Context, view: View, name: str) -> Panel | None:
    """Return a panel about a deck, or None if there is none of that name."""
    for deck in view.decks:
        if deck.name == name:
            title = g.say(_TITLE, deck=name)
            return Panel(id=f"deck:{name}", title=title, rows=tuple(_rows(g, deck)))
    return None


def _rows(g: Context, deck: DeckView) -> Iterator[Row]:
    yield number(g, _SIZE, deck.size)
    kind, full = g.state.decks[deck.name].kind, g.rules.decks.get(deck.name)
    yield from filled(listed(g, _DISCARDS, [card(g, f"{kind}:{face}") for face in deck.discards]))
    if drawable(g, deck) > deck.size:
        yield Row(label=g.say(_RECYCLED))
    if full:
        yield from filled(listed(g, _IN_THE_BOX, [card(g, f"{kind}:{face}") for face in full.pool]))
