"""What a view implies without saying it, for the map and the panels alike."""

from ..model.components import Icons, Marker
from ..model.ruleset import Ruleset
from ..model.state import DEFENDER
from .view import View


def face_ref(rules: Ruleset, deck: str, face: str) -> str:
    """Return which component a card of that deck is. A plugin's deck is not in the ruleset."""
    kind = rules.decks[deck].kind if deck in rules.decks else deck
    if face in rules.components.get(kind, ()):
        return rules.components[kind][face].ref
    return next(ref for ref, card in reversed([*rules.cards.items()]) if card.id == face)


def holder(view: View, square: str) -> int | None:
    """Return the one seat with figures on a square. Under attack, that is the defender."""
    if view.battle and view.battle.square == square:
        defender = view.battle.sides[DEFENDER]
        return None if defender.barbarian else defender.seat
    present = [
        seat
        for seat, player in enumerate(view.players)
        if any(figure.square == square for figure in player.figures)
    ]
    return present[0] if len(present) == 1 else None


def covering_icons(marker: Marker | None) -> Icons | None:
    """Return the icons with which a marker that stays hides those of its square, if it has any."""
    return getattr(marker, "icons", None) if marker and marker.stays else None
