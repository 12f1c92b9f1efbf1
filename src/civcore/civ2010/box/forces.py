"""Figures and units."""

from ..model.components import FigureType, Unit, UnitType

FIGURES = (
    FigureType(id="army", cost=4, copies=6, source="rulebook"),
    FigureType(id="scout", cost=6, copies=2, source="rulebook"),
)


def _ranked(id: str, trumps: str, *ranks: str) -> UnitType:
    return UnitType(id=id, costs=(5, 7, 9, 11), trumps=(trumps,), ranks=ranks, source="community")


UNIT_TYPES = (
    _ranked("infantry", "mounted", "Spearman", "Pikeman", "Rifleman", "Modern Infantry"),
    _ranked("mounted", "artillery", "Horseman", "Knight", "Cavalry", "Tank"),
    _ranked("artillery", "infantry", "Archer", "Catapult", "Cannon", "Mobile Artillery"),
    UnitType(id="aircraft", costs=(12,), basic=False, source="rulebook"),
)

_BASIC = {1: 3, 2: 9, 3: 3}
_COPIES_BY_STRENGTH = {
    "infantry": _BASIC,
    "mounted": _BASIC,
    "artillery": _BASIC,
    "aircraft": {5: 3, 6: 3, 7: 2},
}

UNITS = tuple(
    Unit(
        id=f"{kind}-{strength}",
        unit_type=kind,
        strength=strength,
        copies=copies,
        source="community",
    )
    for kind, deck in _COPIES_BY_STRENGTH.items()
    for strength, copies in deck.items()
)
