"""The twelve culture events. One with two timings is played for one of them only."""

from civcore.civ2010 import CultureEvent
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import Age, during

from .. import outcomes as do


def _migration(id: str, age: Age, *, policies: int, steps: int) -> CultureEvent:
    """Return a card that either switches policies or shifts a figure."""
    return CultureEvent(
        id=id,
        age=age,
        copies=2,
        source="community",
        effects=(
            during("city-management", do.SwitchPolicies(up_to=policies)),
            during("movement", do.ShiftFigure(steps=steps)),
        ),
    )


CULTURE_EVENTS = (
    CultureEvent(
        id="barbarian-encampment",
        age="ancient",
        copies=2,
        reconstructed=("effects",),
        effects=(during("start-of-turn", do.PlaceVillage()),),
    ),
    _migration("migrants", "ancient", policies=1, steps=2),
    _migration("colonists", "medieval", policies=2, steps=4),
    CultureEvent(
        id="roaming-horde",
        age="medieval",
        copies=2,
        source="community",
        effects=(during("movement", do.LooseBarbarians(rank=2, range=4)),),
    ),
    _migration("immigrants", "modern", policies=3, steps=6),
    CultureEvent(
        id="supply-drop",
        age="modern",
        copies=2,
        source="community",
        effects=(
            during("start-of-turn", base.Gain(trade=7)),
            during("city-management", do.ExtraAction()),
        ),
    ),
)
