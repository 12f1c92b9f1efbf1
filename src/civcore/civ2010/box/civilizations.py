"""The civilizations and the governments."""

from .. import outcomes as do
from ..model.components import Civilization, Government
from ..model.effects import Ability, AtOnce, Forbid, Modifier, Permit, When
from ..model.keys import Permission, Prohibition, Quantity

CIVILIZATIONS = (
    Civilization(
        id="america",
        leader="Abraham Lincoln",
        home_tile="home-america",
        starting_tech="currency",
        source="community",
        effects=(
            AtOnce(do=(do.GainGreatPerson(),)),
            Modifier(quantity=Quantity.RUSH_PRODUCTION, at_least=2),
        ),
    ),
    Civilization(
        id="china",
        leader="Wu Zetian",
        home_tile="home-china",
        starting_tech="writing",
        reconstructed=("leader",),
        effects=(
            AtOnce(do=(do.FreeItem(items=("building:city-walls",)),)),
            When(event="hut-explored", do=(do.Gain(culture=3),)),
            When(event="village-defeated", do=(do.Gain(culture=3),)),
            Ability(timing="battle-end", limit="battle", do=(do.RescueUnit(),)),
        ),
    ),
    Civilization(
        id="egypt",
        leader="Cleopatra",
        home_tile="home-egypt",
        starting_tech="construction",
        learning_game=False,
        source="community",
        effects=(
            When(event="civilization-taken", do=(do.DrawWonder(),)),
            AtOnce(do=(do.PlaceWonders(),)),
            Ability(
                timing="city-management", do=(do.AsCityAction(do.FreeItem(kinds=("building",))),)
            ),
        ),
    ),
    Civilization(
        id="germany",
        leader="Otto von Bismarck",
        home_tile="home-germany",
        starting_tech="metalworking",
        source="community",
        effects=(
            AtOnce(
                do=(
                    do.FreeItem(items=("unit-type:infantry",)),
                    do.FreeItem(items=("unit-type:infantry",)),
                )
            ),
            When(event="tech-learned", do=(do.MusterUpgraded(then=(do.TakeResource(),)),)),
        ),
    ),
    Civilization(
        id="rome",
        leader="Julius Caesar",
        home_tile="home-rome",
        starting_tech="code-of-laws",
        government="republic",
        learning_game=False,
        source="community",
        effects=tuple(
            When(event=event, do=(do.AdvanceFree(),))
            for event in ("wonder-built", "city-founded", "city-conquered", "village-defeated")
        ),
    ),
    Civilization(
        id="russia",
        leader="Catherine the Great",
        home_tile="home-russia",
        starting_tech="communism",
        government="communism",
        reconstructed=("leader",),
        effects=(
            Modifier(quantity=Quantity.ARMY_SUPPLY, add=1),
            Modifier(quantity=Quantity.STARTING_ARMIES, add=1),
            Modifier(quantity=Quantity.STACKING_LIMIT, add=1),
            Ability(timing="travel", do=(do.Infiltrate(),)),
        ),
    ),
)


GOVERNMENTS = (
    Government(id="despotism", access="start", reconstructed=("effects",)),
    Government(
        id="anarchy",
        access="transition",
        source="rulebook",
        effects=(Forbid(Prohibition.CAPITAL_ACTION),),
    ),
    Government(
        id="republic",
        reconstructed=("effects",),
        effects=(Permit(Permission.ARMIES_FOUND_CITIES), Permit(Permission.SCOUTS_EXPLORE_HUTS)),
    ),
    Government(
        id="monarchy",
        reconstructed=("effects",),
        effects=(
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Modifier(quantity=Quantity.CAPITAL_ARTS, add=1),
        ),
    ),
    Government(
        id="democracy",
        reconstructed=("effects",),
        effects=(
            Modifier(quantity=Quantity.TRADE_INCOME, add=2),
            Forbid(Prohibition.ATTACK_CITIES),
        ),
    ),
    Government(
        id="feudalism",
        reconstructed=("effects",),
        effects=(Modifier(quantity=Quantity.COINS, add=1), Permit(Permission.SHARE_HARVESTS)),
    ),
    Government(
        id="communism",
        source="community",
        effects=(
            Modifier(quantity=Quantity.PRODUCTION, add=2),
            Modifier(quantity=Quantity.CAPITAL_ARTS, add=-1),
        ),
    ),
    Government(
        id="fundamentalism",
        reconstructed=("effects",),
        effects=(
            Modifier(quantity=Quantity.BATTLE_HAND_SIZE, add=1),
            Modifier(quantity=Quantity.TRADE_INCOME, add=-2),
        ),
    ),
)
