"""What the map calls a seat."""

from ..game.view import View
from ..model.ruleset import Ruleset


def seat_name(rules: Ruleset, view: View, seat: int) -> str:
    """Return the name of a seat's civilization."""
    return rules.civilizations[view.players[seat].civilization].name


def badge(rules: Ruleset, view: View, seat: int) -> str:
    """Return two characters that tell a seat's pieces apart without colour."""
    starts = [seat_name(rules, view, each)[:2] for each in range(rules.players)]
    return starts[seat] if starts.count(starts[seat]) == 1 else f"{starts[seat][0]}{seat}"
