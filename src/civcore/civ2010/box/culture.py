"""The culture track and the culture events."""

from .. import outcomes as do
from ..model.components import CultureEvent, CultureSpace
from ..model.effects import Ability, AtOnce, Outcome, Substitute
from ..model.ids import Age

_GREAT_PERSON_SPACES = (3, 7, 12, 18)
_VICTORY_SPACE = 21


def _reward(number: int, age: Age) -> Outcome:
    """Return what a player gains on entering a space."""
    if number == _VICTORY_SPACE:
        return do.Win(victory="culture")
    if number in _GREAT_PERSON_SPACES:
        return do.GainGreatPerson()
    return do.DrawEvent(age=age)


def _section(age: Age, *, first: int, last: int, culture: int, trade: int) -> list[CultureSpace]:
    """Return the spaces of one age, which all cost the same."""
    return [
        CultureSpace(
            id=f"space-{number}",
            number=number,
            age=age,
            culture=culture,
            trade=trade,
            source="community",
            effects=(AtOnce(do=(_reward(number, age),)),),
        )
        for number in range(first, last + 1)
    ]


TRACK = (
    *_section("ancient", first=1, last=7, culture=3, trade=0),
    *_section("medieval", first=8, last=14, culture=5, trade=3),
    *_section("modern", first=15, last=21, culture=7, trade=6),
)

CULTURE_EVENTS = (
    CultureEvent(
        id="a-gift-from-afar",
        age="ancient",
        copies=3,
        source="community",
        effects=(
            Substitute(resources=("iron", "silk", "spy", "wheat"), do=(do.OpponentGains(coins=1),)),
        ),
    ),
    CultureEvent(
        id="bread-and-circuses",
        age="ancient",
        copies=2,
        source="community",
        effects=(
            Ability(timing="response", do=(do.Cancel(what=("culture-event",), aimed_at_you=True),)),
        ),
    ),
    CultureEvent(
        id="defection",
        age="ancient",
        copies=2,
        source="community",
        effects=(Ability(timing="any-movement", do=(do.KillFigures(range=4),)),),
    ),
    CultureEvent(
        id="disoriented",
        age="ancient",
        copies=1,
        source="community",
        effects=(Ability(timing="city-management", do=(do.PushFigures(steps=2),)),),
    ),
    CultureEvent(
        id="drought",
        age="ancient",
        copies=2,
        source="community",
        effects=(
            Ability(
                timing="start-of-turn",
                do=(do.ChangeTerrain(of=("grassland", "forest", "desert", "water"), to="desert"),),
            ),
        ),
    ),
    CultureEvent(
        id="exchange-of-ideas",
        age="ancient",
        copies=3,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.ExchangeTechs(max_level=1),)),),
    ),
    CultureEvent(
        id="sabotage",
        age="ancient",
        copies=2,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.DestroyBuildings(range=4),)),),
    ),
    CultureEvent(
        id="the-citizens-are-revolting-1",
        name="The Citizens Are Revolting",
        age="ancient",
        copies=1,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.InciteAnarchy(),)),),
    ),
    CultureEvent(
        id="we-love-the-despot-day",
        age="ancient",
        copies=3,
        source="community",
        effects=(Ability(timing="city-management", do=(do.AddProduction(amount=4),)),),
    ),
    CultureEvent(
        id="a-generous-gift",
        age="medieval",
        copies=3,
        source="community",
        effects=(Substitute(resources=("iron", "silk", "spy", "wheat")),),
    ),
    CultureEvent(
        id="catastrophe",
        age="medieval",
        copies=1,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.DestroyBuildings(range=6),)),),
    ),
    CultureEvent(
        id="deforestation",
        age="medieval",
        copies=2,
        source="community",
        effects=(
            Ability(timing="start-of-turn", do=(do.ChangeTerrain(of=("forest",), to="grassland"),)),
        ),
    ),
    CultureEvent(
        id="jousting-tourney",
        age="medieval",
        copies=2,
        source="community",
        effects=(Ability(timing="response", do=(do.Cancel(what=("culture-event",)),)),),
    ),
    CultureEvent(
        id="knowledge-shared",
        age="medieval",
        copies=3,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.ExchangeTechs(max_level=2),)),),
    ),
    CultureEvent(
        id="lost",
        age="medieval",
        copies=1,
        source="community",
        effects=(Ability(timing="city-management", do=(do.PushFigures(steps=3),)),),
    ),
    CultureEvent(
        id="mass-defection",
        age="medieval",
        copies=2,
        source="community",
        effects=(
            Ability(
                timing="any-movement", do=(do.KillFigures(up_to=2, range=6, or_great_person=True),)
            ),
        ),
    ),
    CultureEvent(
        id="the-citizens-are-revolting-2",
        name="The Citizens Are Revolting",
        age="medieval",
        copies=1,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.InciteAnarchy(),)),),
    ),
    CultureEvent(
        id="we-love-the-queen-day",
        age="medieval",
        copies=2,
        source="community",
        effects=(Ability(timing="city-management", do=(do.AddProduction(amount=6),)),),
    ),
    CultureEvent(
        id="a-princely-gift",
        age="modern",
        copies=2,
        source="community",
        effects=(Substitute(resources=("iron", "silk", "spy", "wheat", "uranium")),),
    ),
    CultureEvent(
        id="disaster",
        age="modern",
        copies=1,
        source="community",
        effects=(
            Ability(timing="start-of-turn", do=(do.DestroyBuildings(up_to=2, opposing=True),)),
        ),
    ),
    CultureEvent(
        id="out-of-position",
        age="modern",
        copies=1,
        source="community",
        effects=(Ability(timing="city-management", do=(do.PushFigures(steps=4),)),),
    ),
    CultureEvent(
        id="primetime-tv",
        name="Primetime TV",
        age="modern",
        copies=2,
        source="community",
        effects=(
            Ability(timing="response", do=(do.Cancel(what=("culture-event", "resource-ability")),)),
        ),
    ),
    CultureEvent(
        id="think-tank",
        age="modern",
        copies=2,
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.ExchangeTechs(max_level=3),)),),
    ),
    CultureEvent(
        id="we-love-the-president-day",
        age="modern",
        copies=1,
        source="community",
        effects=(Ability(timing="city-management", do=(do.AddProduction(amount=8),)),),
    ),
    CultureEvent(
        id="wholesale-defection",
        age="modern",
        copies=2,
        source="community",
        effects=(
            Ability(timing="any-movement", do=(do.KillFigures(up_to=2, or_great_person=True),)),
        ),
    ),
)
