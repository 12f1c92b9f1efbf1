"""The shipyard, the building program's marker and the six wonders."""

from functools import partial

from civcore.civ2010 import Building, Icons, Marker, Modifier, Permit, Quantity, Wonder

from ..model.effects import SecondTech, UnitCostCap
from ..model.keys import WisdomPermission, WisdomQuantity, WisdomTally

SHIPYARD = Building(
    id="shipyard",
    cost=5,
    copies=5,
    icons=Icons(production=2, combat=2),
    terrain=("water",),
    limited=True,
    reconstructed=("icons",),
)

# It goes on a city, never on the map, and no figure takes it.
PROGRAM_MARKER = Marker(
    id="building-program",
    copies=7,
    source="rulebook",
    stays=True,
    effects=(Modifier(quantity=WisdomQuantity.OUTSKIRTS_PRODUCTION, times=2),),
)

# No source gives these wonders' culture. It follows that of all the others of their age.
Ancient = partial(Wonder, age="ancient", icons=Icons(culture=1), reconstructed=("icons",))
Medieval = partial(Wonder, age="medieval", icons=Icons(culture=2), reconstructed=("icons",))
Modern = partial(Wonder, age="modern", icons=Icons(culture=3), reconstructed=("icons",))

WONDERS = (
    Ancient(
        id="great-lighthouse",
        cost=15,
        discount_tech="navigation",
        discount=5,
        effects=(Modifier(quantity=Quantity.TRADE_INCOME, add=1, per=WisdomTally.EMPTY_WATER),),
    ),
    Ancient(
        id="statue-of-zeus", cost=15, effects=(Modifier(quantity=Quantity.COMBAT_BONUS, add=6),)
    ),
    Medieval(
        id="leonardos-workshop",
        name="Leonardo's Workshop",
        cost=20,
        discount_tech="mathematics",
        discount=5,
        effects=(UnitCostCap(cost=5),),
    ),
    Medieval(
        id="notre-dame",
        name="Notre-Dame",
        cost=20,
        discount_tech="education",
        discount=5,
        reconstructed=("icons", "effects"),
        effects=(SecondTech(trade=6),),
    ),
    Modern(
        id="internet",
        cost=25,
        discount_tech="computers",
        discount=10,
        effects=(Modifier(quantity=Quantity.COIN_TASK_CAP, add=2),),
    ),
    Modern(
        id="pentagon",
        cost=25,
        discount_tech="ballistics",
        discount=10,
        effects=(Permit(WisdomPermission.NEVER_TRUMPED),),
    ),
)
