"""Figures and units."""

from ..model.components import FigureType, Unit, UnitType

FIGURES = (
    FigureType(id="army", cost=4, copies=6, source="rulebook"),
    FigureType(id="scout", cost=6, copies=2, source="rulebook"),
)


UNIT_TYPES = (
    UnitType(
        id="infantry",
        costs=(5, 7, 9, 11),
        trumps=("mounted",),
        ranks=("Spearman", "Pikeman", "Rifleman", "Modern Infantry"),
        source="community",
    ),
    UnitType(
        id="mounted",
        costs=(5, 7, 9, 11),
        trumps=("artillery",),
        ranks=("Horseman", "Knight", "Cavalry", "Tank"),
        source="community",
    ),
    UnitType(
        id="artillery",
        costs=(5, 7, 9, 11),
        trumps=("infantry",),
        ranks=("Archer", "Catapult", "Cannon", "Mobile Artillery"),
        source="community",
    ),
    UnitType(id="aircraft", costs=(12,), basic=False, source="rulebook"),
)


def _unit(unit_type: str, *, strength: int, copies: int) -> Unit:
    """Return a unit card, whose id is its type and its strength."""
    return Unit(
        id=f"{unit_type}-{strength}",
        unit_type=unit_type,
        strength=strength,
        copies=copies,
        source="community",
    )


UNITS = (
    _unit("infantry", strength=1, copies=3),
    _unit("infantry", strength=2, copies=9),
    _unit("infantry", strength=3, copies=3),
    _unit("mounted", strength=1, copies=3),
    _unit("mounted", strength=2, copies=9),
    _unit("mounted", strength=3, copies=3),
    _unit("artillery", strength=1, copies=3),
    _unit("artillery", strength=2, copies=9),
    _unit("artillery", strength=3, copies=3),
    _unit("aircraft", strength=5, copies=3),
    _unit("aircraft", strength=6, copies=3),
    _unit("aircraft", strength=7, copies=2),
)
