"""The six civilizations, and the eight governments that replace the base game's."""

from functools import partial

from civcore.civ2010 import (
    AtOnce,
    Civilization,
    Forbid,
    Government,
    Modifier,
    Permission,
    Permit,
    Prohibition,
    Quantity,
    Tally,
    When,
)
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during

from .. import outcomes as do
from ..model.effects import AfterBattle, StrongerUnits
from ..model.keys import WisdomPermission, WisdomProhibition, WisdomQuantity, WisdomTally

Sheet = partial(Civilization, source="community")

CIVILIZATIONS = (
    Sheet(
        id="aztecs",
        leader="Montezuma",
        home_tile="home-aztecs",
        starting_tech="irrigation",
        effects=(
            AfterBattle(do=(base.Gain(culture=1, per=WisdomTally.UNITS_KILLED),)),
            When(event="battle-won", do=(base.Gain(trade=3),)),
            When(
                event="great-person-gained",
                do=(base.FreeItem(kinds=("unit-type",), optional=True),) * 2,
            ),
        ),
    ),
    Sheet(
        id="england",
        leader="Elizabeth",
        home_tile="home-england",
        starting_tech="navy",
        effects=(Permit(Permission.ARMIES_GATHER), Permit(Permission.CROSS_WATER)),
    ),
    Sheet(
        id="france",
        leader="Napoleon",
        home_tile="home-france",
        starting_tech="pottery",
        effects=(
            Modifier(quantity=Quantity.COMBAT_BONUS, add=2),
            Modifier(quantity=WisdomQuantity.POLICY_LIMIT, add=1),
        ),
    ),
    Sheet(
        id="japan",
        leader="Tokugawa Ieyasu",
        home_tile="home-japan",
        starting_tech="chivalry",
        government="feudalism",
        effects=(
            StrongerUnits(unit_type="infantry", strength=1),
            Modifier(quantity=Quantity.RESEARCH_COST, add=-3),
        ),
    ),
    Sheet(
        id="mongols",
        leader="Genghis Khan",
        home_tile="home-mongols",
        starting_tech="horseback-riding",
        effects=(
            AtOnce(do=(base.FreeItem(items=("unit-type:mounted",)),) * 2),
            Modifier(quantity=Quantity.LOOT_TAKEN, add=1),
        ),
    ),
    Sheet(
        id="zulu",
        leader="Shaka",
        home_tile="home-zulu",
        starting_tech="animal-husbandry",
        effects=(
            AtOnce(do=(base.FreeItem(items=("unit-type:artillery",)),) * 2),
            Permit(WisdomPermission.TAKE_VILLAGES),
            Permit(WisdomPermission.FOUND_BESIDE_HUTS),
        ),
    ),
)

GOVERNMENTS = (
    Government(
        id="despotism",
        access="start",
        reconstructed=("effects",),
        effects=(Modifier(quantity=Quantity.PRODUCTION, add=1),),
    ),
    Government(
        id="anarchy",
        access="transition",
        source="community",
        effects=(Forbid(Prohibition.CAPITAL_ACTION), Forbid(WisdomProhibition.POLICIES)),
    ),
    Government(
        id="republic", source="community", effects=(Permit(Permission.ARMIES_FOUND_CITIES),)
    ),
    Government(
        id="monarchy",
        source="community",
        effects=(
            Modifier(quantity=Quantity.CAPITAL_ACTIONS, add=1),
            Forbid(WisdomProhibition.REPEAT_CAPITAL_ACTION),
        ),
    ),
    Government(
        id="democracy",
        source="community",
        effects=(
            Modifier(quantity=Quantity.COINS, add=1),
            during("start-of-turn", base.Gain(trade=2)),
        ),
    ),
    Government(
        id="feudalism", source="community", effects=(during("start-of-turn", do.HarvestFree()),)
    ),
    Government(
        id="communism",
        source="community",
        effects=(
            Modifier(quantity=Quantity.BATTLE_HAND_SIZE, add=1),
            Permit(WisdomPermission.SHARE_PRODUCTION),
        ),
    ),
    Government(
        id="fundamentalism",
        source="community",
        effects=(
            Modifier(quantity=Quantity.COMBAT_BONUS, add=4),
            during("start-of-turn", base.Gain(culture=1, per=Tally.ARMIES)),
        ),
    ),
)
