"""The 42 great person cards, by type. A card is discarded by use unless it is ``kept``."""

from collections.abc import Iterator
from functools import partial

from civcore.civ2010 import (
    Ability,
    Cost,
    Modifier,
    Permission,
    Permit,
    Quantity,
    Substitute,
    When,
)
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during, each_turn

from .. import outcomes as do
from ..model.components import GreatPersonCard, Privilege
from ..model.keys import FamePermission

Artist = partial(GreatPersonCard, person="artist", source="community")
Builder = partial(GreatPersonCard, person="builder", source="community")
General = partial(GreatPersonCard, person="general", source="community")
Humanitarian = partial(GreatPersonCard, person="humanitarian", source="community")
Industrialist = partial(GreatPersonCard, person="industrialist", source="community")
Scientist = partial(GreatPersonCard, person="scientist", source="community")

_ARTISTS = (
    Artist(
        id="akira-kurosawa",
        kept=True,
        effects=(When(event="arts-devoted", whose="opponent", do=(base.Gain(culture=1),)),),
    ),
    Artist(id="frida-kahlo", effects=(during("any", do.RenewHand()),)),
    Artist(id="jerry-garcia", effects=(during("city-management", do.Festival()),)),
    Artist(
        id="mark-twain",
        effects=(
            during(
                "response", base.Cancel(what=("city-action", "culture-event", "resource-ability"))
            ),
        ),
    ),
    Artist(id="michelangelo", effects=(during("city-management", do.DiscountWonder(amount=5)),)),
    Artist(
        id="valmiki", kept=True, effects=(Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=2),)
    ),
    Artist(id="william-shakespeare", kept=True, effects=(Privilege(FamePermission.LEAP_SPACES),)),
)

_BUILDERS = (
    Builder(id="ada-lovelace", effects=(during("city-management", do.SafeExtraAction()),)),
    Builder(
        id="archimedes",
        kept=True,
        effects=(
            When(
                event="tech-researched",
                do=(do.Provided(conditions=("first-to-research",), do=base.Gain(culture=3)),),
            ),
        ),
    ),
    Builder(
        id="frank-lloyd-wright",
        effects=(during("city-management", base.Gain(trade=1, culture=1, per="buildings")),),
    ),
    Builder(id="henry-ford", kept=True, effects=(Modifier(quantity=Quantity.TRAVEL_SPEED, add=1),)),
    Builder(
        id="nikola-tesla",
        effects=(during("research", base.GainBoon(effect=Privilege(FamePermission.LOWER_ROW))),),
    ),
    Builder(
        id="orville-wright",
        effects=(during("start-of-turn", base.FreeItem(items=("unit-type:aircraft",))),),
    ),
    Builder(
        id="thomas-edison", effects=(during("start-of-turn", base.LearnTech(among="opponents")),)
    ),
)


def _generals(faq: bool) -> tuple[GreatPersonCard, ...]:
    """Return the generals. The FAQ's erratum keeps Leonidas to the defender."""
    return (
        General(
            id="georgy-zhukov",
            kept=True,
            effects=(When(event="unit-killed", do=(base.DealWounds(wounds=1),)),),
        ),
        General(id="gustavus-adolphus", effects=(during("battle-start", do.ReplaceForce()),)),
        General(id="hannibal", effects=(during("city-management", do.Regroup()),)),
        General(
            id="joan-of-arc",
            effects=(
                during(
                    "battle-start",
                    do.Provided(
                        conditions=("defending",),
                        do=base.GainBoon(
                            effect=Modifier(quantity=Quantity.COMBAT_BONUS, add=1, per="culture"),
                            until="battle",
                        ),
                    ),
                ),
            ),
        ),
        General(
            id="khalid-ibn-al-walid",
            name="Khalid ibn al-Walid",
            effects=(during("phase-start", do.TakeFirstPlayer()),),
        ),
        General(
            id="leonidas",
            kept=True,
            effects=(
                When(
                    event="forces-drawn",
                    do=(
                        do.Provided(
                            conditions=("outnumbered", "defending") if faq else ("outnumbered",),
                            do=do.RaiseBonus(amount=8),
                        ),
                    ),
                ),
            ),
        ),
        General(
            id="sun-tzu",
            kept=True,
            effects=(
                Ability(
                    timing="unit-play",
                    limit="battle",
                    cost=Cost(trade=3),
                    do=(do.SkipBattleTurn(),),
                ),
            ),
        ),
    )


_HUMANITARIANS = (
    Humanitarian(id="florence-nightingale", effects=(during("battle-end", do.RescueAll()),)),
    Humanitarian(
        id="jacques-cousteau",
        effects=(
            during(
                "start-of-turn",
                base.FreeItem(items=("building:harbor",)),
                base.FreeItem(items=("building:harbor",), optional=True),
                base.FreeItem(items=("building:harbor",), optional=True),
            ),
        ),
    ),
    Humanitarian(
        id="jim-henson",
        kept=True,
        effects=(
            When(event="wonder-built", do=(do.AddCounter(),)),
            each_turn(base.Gain(trade=1, culture=1, per="counters")),
        ),
    ),
    Humanitarian(
        id="martin-luther-king",
        kept=True,
        effects=(
            Permit(Permission.UNCANCELLABLE_CITY_ACTIONS),
            Privilege(FamePermission.IMMUNE_TO_ANARCHY),
            Privilege(FamePermission.ACT_IN_ANARCHY),
        ),
    ),
    Humanitarian(
        id="mother-teresa",
        kept=True,
        effects=(during("start-of-turn", do.GiveCoin(), base.AdvanceFree()),),
    ),
    Humanitarian(
        id="francis-of-assisi",
        effects=(during("city-management", base.Gain(culture=3, per="spare-armies")),),
    ),
    Humanitarian(
        id="susan-b-anthony",
        name="Susan B. Anthony",
        kept=True,
        effects=(Modifier(quantity=Quantity.PRODUCTION, add=2),),
    ),
)

_INDUSTRIALISTS = (
    Industrialist(
        id="a-p-giannini",
        name="A. P. Giannini",
        kept=True,
        effects=(
            When(event="coin-invested", do=(base.FreeItem(kinds=("building",), optional=True),)),
        ),
    ),
    Industrialist(id="adam-smith", kept=True, effects=(Modifier(quantity=Quantity.COINS, add=1),)),
    Industrialist(
        id="andrew-carnegie",
        effects=(
            during("city-management", do.Repeat(do=base.AdvanceFree(), per="coins", every=3)),
        ),
    ),
    Industrialist(id="james-cook", effects=(during("movement", do.DoubleSpeed()),)),
    Industrialist(
        id="lorenzo-de-medici",
        name="Lorenzo de Medici",
        kept=True,
        effects=(each_turn(base.Gain(culture=1, per="coins", every=3)),),
    ),
    Industrialist(id="marco-polo", effects=(during("any", base.Gain(trade=27)),)),
    Industrialist(id="zheng-he", effects=(during("any", do.InspectMarkers()),)),
)

_SCIENTISTS = (
    Scientist(
        id="alan-turing",
        kept=True,
        effects=(each_turn(base.Gain(trade=1, culture=1, per="spare-armies", every=2)),),
    ),
    Scientist(id="albert-einstein", effects=(during("city-management", do.ConvertFreely()),)),
    Scientist(
        id="charles-darwin",
        kept=True,
        effects=(When(event="arts-devoted", do=(do.ArtsForTrade(),)),),
    ),
    Scientist(id="galileo-galilei", effects=(during("city-management", do.Circumnavigate()),)),
    Scientist(id="isaac-newton", kept=True, effects=(during("research", do.FillPyramidSlot()),)),
    Scientist(
        id="louis-pasteur", kept=True, effects=(Modifier(quantity=Quantity.STACKING_LIMIT, add=1),)
    ),
    Scientist(
        id="marie-curie", effects=(Substitute(resources=("uranium",), pay=1, once_a_turn=False),)
    ),
)


def great_person_cards(faq: bool) -> Iterator[GreatPersonCard]:
    """Yield the whole deck, as the rulebook has it or as the FAQ corrects it."""
    yield from _ARTISTS
    yield from _BUILDERS
    yield from _generals(faq)
    yield from _HUMANITARIANS
    yield from _INDUSTRIALISTS
    yield from _SCIENTISTS
