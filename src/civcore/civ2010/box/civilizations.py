"""The civilizations and the governments."""

from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import Civilization, Government
from ..model.effects import Ability, AtOnce, Forbid, Modifier, Permit, When
from ..model.keys import Permission, Prohibition, Quantity
from .shorthand import during

_INFANTRY = do.FreeItem(items=("unit-type:infantry",))

CIVILIZATIONS = (
    Civilization(
        id="america",
        leader="Abraham Lincoln",
        home_tile="home-america",
        starting_tech="currency",
        source="community",
        effects=(
            AtOnce((do.GainGreatPerson(),)),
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
            AtOnce((do.FreeItem(items=("building:city-walls",)),)),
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
            AtOnce((do.PlaceWonders(),)),
            during("city-management", do.AsCityAction(do.FreeItem(kinds=("building",)))),
        ),
    ),
    Civilization(
        id="germany",
        leader="Otto von Bismarck",
        home_tile="home-germany",
        starting_tech="metalworking",
        source="community",
        effects=(
            AtOnce((_INFANTRY, _INFANTRY)),
            When(event="tech-learned", do=(do.MusterUpgraded((do.TakeResource(),)),)),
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
            during("travel", do.Infiltrate()),
        ),
    ),
)


def _recalled(id: str, *effects: Effect) -> Government:
    return Government(id=id, effects=effects, reconstructed=("effects",))


GOVERNMENTS = (
    Government(id="despotism", access="start", reconstructed=("effects",)),
    Government(
        id="anarchy",
        access="transition",
        effects=(Forbid(Prohibition.CAPITAL_ACTION),),
        source="rulebook",
    ),
    _recalled(
        "republic", Permit(Permission.ARMIES_FOUND_CITIES), Permit(Permission.SCOUTS_EXPLORE_HUTS)
    ),
    _recalled(
        "monarchy",
        Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
        Modifier(quantity=Quantity.CAPITAL_ARTS, add=1),
    ),
    _recalled(
        "democracy",
        Modifier(quantity=Quantity.TRADE_INCOME, add=2),
        Forbid(Prohibition.ATTACK_CITIES),
    ),
    _recalled(
        "feudalism", Modifier(quantity=Quantity.COINS, add=1), Permit(Permission.SHARE_HARVESTS)
    ),
    Government(
        id="communism",
        effects=(
            Modifier(quantity=Quantity.PRODUCTION, add=2),
            Modifier(quantity=Quantity.CAPITAL_ARTS, add=-1),
        ),
        source="community",
    ),
    _recalled(
        "fundamentalism",
        Modifier(quantity=Quantity.BATTLE_HAND_SIZE, add=1),
        Modifier(quantity=Quantity.TRADE_INCOME, add=-2),
    ),
)
