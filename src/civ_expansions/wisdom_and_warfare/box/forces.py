"""The unit cards, which replace the base game's. Each keeps the id of the card of its strength."""

from civcore.civ2010 import Unit


def _unit(unit_type: str, *, strength: int, health: int, copies: int) -> Unit:
    return Unit(
        id=f"{unit_type}-{strength}",
        unit_type=unit_type,
        strength=strength,
        health=health,
        copies=copies,
        reconstructed=("strength", "health", "copies"),
    )


UNITS = (
    *[
        unit
        for unit_type in ("infantry", "mounted", "artillery")
        for unit in (
            _unit(unit_type, strength=1, health=3, copies=5),
            _unit(unit_type, strength=2, health=2, copies=5),
            _unit(unit_type, strength=3, health=1, copies=5),
        )
    ],
    _unit("aircraft", strength=5, health=7, copies=2),
    _unit("aircraft", strength=6, health=6, copies=4),
    _unit("aircraft", strength=7, health=5, copies=2),
)
