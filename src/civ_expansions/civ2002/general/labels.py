"""Words for pieces and for what changes hands."""

from civcore.engine import Message, Phrase, title

from ..model.ruleset import Context
from ..model.state import Bundle
from .pieces import piece_of


def piece_name(g: Context, seat: int, number: int) -> str:
    """Such as "Settler 3 in Gaul"."""
    piece = piece_of(g, seat, number)
    if piece is None:
        return f"piece {number}"
    carried = f", aboard fleet {piece.aboard}" if piece.aboard else ""
    words = Phrase("piece", "{kind:name} {number} in {space:name}" + carried)
    return g.say(words, kind=piece.kind, number=number, space=piece.space).text


def piece_label(g: Context, phrase: Phrase, seat: int, number: int, **params: object) -> Message:
    """Word a phrase in which ``{name}`` is one of a player's pieces."""
    return g.say(phrase, piece=number, name=piece_name(g, seat, number), **params)


def piece_concerns(g: Context, seat: int, number: int) -> list[str]:
    """What an action on a piece points at: the space where it stands."""
    piece = piece_of(g, seat, number)
    return [] if piece is None else [f"space:{piece.space}"]


def bundle_words(g: Context, seat: int, bundle: Bundle) -> str:
    """What a player would hand over, as a list."""
    names, explored = g.rules.names, g.state.explored
    items = [
        *([f"{bundle.gold} gold"] if bundle.gold else []),
        *(f"the loan of the {names[str(explored[r])]} card of {title(r)}" for r in bundle.loans),
        *(f"the settlement in {title(region)}" for region in bundle.settlements),
        *(piece_name(g, seat, number) for number in bundle.pieces),
        *(names[ref] for ref in bundle.titles),
    ]
    return "; ".join(items) or "nothing"
