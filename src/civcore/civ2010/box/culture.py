"""The culture track and the culture events."""

from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import CultureEvent, CultureSpace
from ..model.effects import AtOnce, Outcome, Substitute
from ..model.ids import AGES, Age
from .shorthand import during


def _space(number: int) -> CultureSpace:
    section = (number - 1) // 7
    reward: Outcome = do.DrawEvent(AGES[section])
    if number in (3, 7, 12, 18):
        reward = do.GainGreatPerson()
    elif number == 21:
        reward = do.Win("culture")
    return CultureSpace(
        id=f"space-{number}",
        number=number,
        age=AGES[section],
        culture=(3, 5, 7)[section],
        trade=(0, 3, 6)[section],
        effects=(AtOnce((reward,)),),
        source="community",
    )


TRACK = tuple(map(_space, range(1, 22)))


def _event(id: str, age: Age, copies: int, effect: Effect, name: str = "") -> CultureEvent:
    return CultureEvent(
        id=id, name=name, age=age, copies=copies, effects=(effect,), source="community"
    )


_GIFT = ("iron", "silk", "spy", "wheat")
_NOT_MOUNTAIN = ("grassland", "forest", "desert", "water")
_REVOLT = during("start-of-turn", do.InciteAnarchy())
_REVOLT_NAME = "The Citizens Are Revolting"

CULTURE_EVENTS = (
    _event(
        "a-gift-from-afar",
        "ancient",
        3,
        Substitute(resources=_GIFT, do=(do.OpponentGains(coins=1),)),
    ),
    _event(
        "bread-and-circuses",
        "ancient",
        2,
        during("response", do.Cancel(what=("culture-event",), aimed_at_you=True)),
    ),
    _event("defection", "ancient", 2, during("any-movement", do.KillFigures(range=4))),
    _event("disoriented", "ancient", 1, during("city-management", do.PushFigures(2))),
    _event(
        "drought",
        "ancient",
        2,
        during("start-of-turn", do.ChangeTerrain(of=_NOT_MOUNTAIN, to="desert")),
    ),
    _event("exchange-of-ideas", "ancient", 3, during("start-of-turn", do.ExchangeTechs(1))),
    _event("sabotage", "ancient", 2, during("start-of-turn", do.DestroyBuildings(range=4))),
    _event("the-citizens-are-revolting-1", "ancient", 1, _REVOLT, _REVOLT_NAME),
    _event("we-love-the-despot-day", "ancient", 3, during("city-management", do.AddProduction(4))),
    _event("a-generous-gift", "medieval", 3, Substitute(resources=_GIFT)),
    _event("catastrophe", "medieval", 1, during("start-of-turn", do.DestroyBuildings(range=6))),
    _event(
        "deforestation",
        "medieval",
        2,
        during("start-of-turn", do.ChangeTerrain(of=("forest",), to="grassland")),
    ),
    _event(
        "jousting-tourney", "medieval", 2, during("response", do.Cancel(what=("culture-event",)))
    ),
    _event("knowledge-shared", "medieval", 3, during("start-of-turn", do.ExchangeTechs(2))),
    _event("lost", "medieval", 1, during("city-management", do.PushFigures(3))),
    _event(
        "mass-defection",
        "medieval",
        2,
        during("any-movement", do.KillFigures(up_to=2, range=6, or_great_person=True)),
    ),
    _event("the-citizens-are-revolting-2", "medieval", 1, _REVOLT, _REVOLT_NAME),
    _event("we-love-the-queen-day", "medieval", 2, during("city-management", do.AddProduction(6))),
    _event("a-princely-gift", "modern", 2, Substitute(resources=(*_GIFT, "uranium"))),
    _event(
        "disaster",
        "modern",
        1,
        during("start-of-turn", do.DestroyBuildings(up_to=2, opposing=True)),
    ),
    _event("out-of-position", "modern", 1, during("city-management", do.PushFigures(4))),
    _event(
        "primetime-tv",
        "modern",
        2,
        during("response", do.Cancel(what=("culture-event", "resource-ability"))),
        "Primetime TV",
    ),
    _event("think-tank", "modern", 2, during("start-of-turn", do.ExchangeTechs(3))),
    _event(
        "we-love-the-president-day", "modern", 1, during("city-management", do.AddProduction(8))
    ),
    _event(
        "wholesale-defection",
        "modern",
        2,
        during("any-movement", do.KillFigures(up_to=2, or_great_person=True)),
    ),
)
