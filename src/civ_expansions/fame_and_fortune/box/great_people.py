"""The 42 great person cards, by type."""

from collections.abc import Iterator
from typing import NamedTuple

from civcore.civ2010 import (
    Ability,
    Cost,
    Modifier,
    Outcome,
    Permission,
    Permit,
    Quantity,
    Substitute,
    When,
)
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import Timing, during, each_turn
from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import GreatPersonCard, Privilege


class _Text(NamedTuple):
    kept: bool
    effects: tuple[Effect, ...]


def _once(timing: Timing, *outcomes: Outcome) -> _Text:
    return _Text(False, (during(timing, *outcomes),))


def _kept(*effects: Effect) -> _Text:
    return _Text(True, effects)


_ARTISTS = {
    "Akira Kurosawa": _kept(
        When(event="arts-devoted", whose="opponent", do=(base.Gain(culture=1),))
    ),
    "Frida Kahlo": _once("any", do.RenewHand()),
    "Jerry Garcia": _once("city-management", do.Festival()),
    "Mark Twain": _once(
        "response", base.Cancel(what=("city-action", "culture-event", "resource-ability"))
    ),
    "Michelangelo": _once("city-management", do.DiscountWonder(5)),
    "Valmiki": _kept(Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=2)),
    "William Shakespeare": _kept(Privilege("leap-spaces")),
}

_BUILDERS = {
    "Ada Lovelace": _once("city-management", do.SafeExtraAction()),
    "Archimedes": _kept(
        When(
            event="tech-researched",
            do=(do.Provided(conditions=("first-to-research",), do=base.Gain(culture=3)),),
        )
    ),
    "Frank Lloyd Wright": _once("city-management", base.Gain(trade=1, culture=1, per="buildings")),
    "Henry Ford": _kept(Modifier(quantity=Quantity.TRAVEL_SPEED, add=1)),
    "Nikola Tesla": _once("research", base.GainBoon(effect=Privilege("lower-row"))),
    "Orville Wright": _once("start-of-turn", base.FreeItem(items=("unit-type:aircraft",))),
    "Thomas Edison": _once("start-of-turn", base.LearnTech(among="opponents")),
}


def _generals(faq: bool) -> dict[str, _Text]:
    """The FAQ's erratum keeps Leonidas to the defender."""
    last_stand = do.Provided(
        conditions=("outnumbered", "defending") if faq else ("outnumbered",), do=do.RaiseBonus(8)
    )
    zeal = base.GainBoon(
        effect=Modifier(quantity=Quantity.COMBAT_BONUS, add=1, per="culture"), until="battle"
    )
    return {
        "Georgy Zhukov": _kept(When(event="unit-killed", do=(base.DealWounds(1),))),
        "Gustavus Adolphus": _once("battle-start", do.ReplaceForce()),
        "Hannibal": _once("city-management", do.Regroup()),
        "Joan of Arc": _once("battle-start", do.Provided(conditions=("defending",), do=zeal)),
        "Khalid ibn al-Walid": _once("phase-start", do.TakeFirstPlayer()),
        "Leonidas": _kept(When(event="forces-drawn", do=(last_stand,))),
        "Sun Tzu": _kept(
            Ability(
                timing="unit-play", limit="battle", cost=Cost(trade=3), do=(do.SkipBattleTurn(),)
            )
        ),
    }


_ANOTHER_HARBOR = base.FreeItem(items=("building:harbor",), optional=True)

_HUMANITARIANS = {
    "Florence Nightingale": _once("battle-end", do.RescueAll()),
    "Jacques Cousteau": _once(
        "start-of-turn",
        base.FreeItem(items=("building:harbor",)),
        _ANOTHER_HARBOR,
        _ANOTHER_HARBOR,
    ),
    "Jim Henson": _kept(
        When(event="wonder-built", do=(do.AddCounter(),)),
        each_turn(base.Gain(trade=1, culture=1, per="counters")),
    ),
    "Martin Luther King": _kept(
        Permit(Permission.UNCANCELLABLE_CITY_ACTIONS),
        Privilege("immune-to-anarchy"),
        Privilege("act-in-anarchy"),
    ),
    "Mother Teresa": _kept(during("start-of-turn", do.GiveCoin(), base.AdvanceFree())),
    "Francis of Assisi": _once("city-management", base.Gain(culture=3, per="spare-armies")),
    "Susan B. Anthony": _kept(Modifier(quantity=Quantity.PRODUCTION, add=2)),
}

_INDUSTRIALISTS = {
    "A. P. Giannini": _kept(
        When(event="coin-invested", do=(base.FreeItem(kinds=("building",), optional=True),))
    ),
    "Adam Smith": _kept(Modifier(quantity=Quantity.COINS, add=1)),
    "Andrew Carnegie": _once(
        "city-management", do.Repeat(do=base.AdvanceFree(), per="coins", every=3)
    ),
    "James Cook": _once("movement", do.DoubleSpeed()),
    "Lorenzo de Medici": _kept(each_turn(base.Gain(culture=1, per="coins", every=3))),
    "Marco Polo": _once("any", base.Gain(trade=27)),
    "Zheng He": _once("any", do.InspectMarkers()),
}

_SCIENTISTS = {
    "Alan Turing": _kept(each_turn(base.Gain(trade=1, culture=1, per="spare-armies", every=2))),
    "Albert Einstein": _once("city-management", do.ConvertFreely()),
    "Charles Darwin": _kept(When(event="arts-devoted", do=(do.ArtsForTrade(),))),
    "Galileo Galilei": _once("city-management", do.Circumnavigate()),
    "Isaac Newton": _kept(during("research", do.FillPyramidSlot())),
    "Louis Pasteur": _kept(Modifier(quantity=Quantity.STACKING_LIMIT, add=1)),
    "Marie Curie": _Text(False, (Substitute(resources=("uranium",), pay=1, once_a_turn=False),)),
}


def great_person_cards(faq: bool) -> Iterator[GreatPersonCard]:
    for person, cards in {
        "artist": _ARTISTS,
        "builder": _BUILDERS,
        "general": _generals(faq),
        "humanitarian": _HUMANITARIANS,
        "industrialist": _INDUSTRIALISTS,
        "scientist": _SCIENTISTS,
    }.items():
        for name, text in cards.items():
            yield GreatPersonCard(
                id=name.lower().replace(".", "").replace(" ", "-"),
                name=name,
                person=person,
                kept=text.kept,
                effects=text.effects,
                source="community",
            )
