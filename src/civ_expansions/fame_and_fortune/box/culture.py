"""The culture events."""

from civcore.civ2010 import Ability, CultureEvent
from civcore.civ2010 import outcomes as base

from .. import outcomes as do


def culture_events(faq: bool) -> tuple[CultureEvent, ...]:
    """Return the events. The FAQ lets a flood pass under a hut, a village or a great person."""
    flood = do.Reshape(of=("grassland", "forest", "desert", "water"), to="water", under_markers=faq)
    gain_unit = base.FreeItem(kinds=("unit-type",))
    may_gain_unit = base.FreeItem(kinds=("unit-type",), optional=True)
    return (
        CultureEvent(
            id="counterfeiters",
            age="ancient",
            copies=2,
            source="community",
            effects=(Ability(timing="start-of-turn", do=(do.DiscardCoins(up_to=1),)),),
        ),
        CultureEvent(
            id="duty-and-honor",
            age="ancient",
            copies=2,
            source="community",
            effects=(Ability(timing="before-battle", do=(gain_unit,)),),
        ),
        CultureEvent(
            id="depression",
            age="medieval",
            copies=1,
            source="community",
            effects=(Ability(timing="start-of-turn", do=(do.DiscardCoins(up_to=2),)),),
        ),
        CultureEvent(
            id="flooding",
            age="medieval",
            copies=1,
            source="community",
            effects=(Ability(timing="start-of-turn", do=(flood,)),),
        ),
        CultureEvent(
            id="nationalism",
            age="medieval",
            copies=2,
            source="community",
            effects=(Ability(timing="before-battle", do=(gain_unit, may_gain_unit)),),
        ),
        CultureEvent(
            id="bank-scandal",
            age="modern",
            copies=1,
            source="community",
            effects=(Ability(timing="start-of-turn", do=(do.DiscardCoins(),)),),
        ),
        CultureEvent(
            id="patriotism",
            age="modern",
            copies=1,
            source="community",
            effects=(
                Ability(timing="before-battle", do=(gain_unit, may_gain_unit, may_gain_unit)),
            ),
        ),
    )
