"""The reference tables: each era's prices and critical resources, and the city cards."""

from ..model.components import Era, SettlementSize

ERAS = (
    Era(
        id="ancient",
        settler_cost=5,
        improvement_cost=10,
        fee=5,
        critical=("wine", "horses", "iron", "gems", "spices"),
        reconstructed=("settler_cost", "improvement_cost", "critical"),
    ),
    Era(
        id="medieval",
        settler_cost=10,
        improvement_cost=15,
        fee=5,
        critical=("wine", "gems", "spices", "iron", "horses"),
        reconstructed=("settler_cost", "improvement_cost", "critical"),
    ),
    Era(
        id="industrial",
        settler_cost=15,
        improvement_cost=20,
        fee=10,
        critical=("oil", "gems", "coal", "iron", "horses"),
        reconstructed=("settler_cost", "improvement_cost", "critical"),
    ),
    Era(
        id="modern",
        settler_cost=20,
        improvement_cost=25,
        fee=10,
        critical=("coal", "rare-metals", "oil", "oil", "iron"),
        reconstructed=("settler_cost", "improvement_cost", "critical"),
    ),
)

# The upgrade prices are the Standard game's: no source gives the Advanced game's.
SIZES = (
    SettlementSize(
        id="village", size=1, cost=10, plain=(0, 2), resource=(2, 4), source="community"
    ),
    SettlementSize(
        id="town",
        size=2,
        cost=5,
        technology="construction",
        plain=(1, 3),
        resource=(4, 6),
        reconstructed=("cost",),
    ),
    SettlementSize(
        id="city",
        size=3,
        cost=10,
        technology="chemistry",
        plain=(2, 4),
        resource=(6, 8),
        reconstructed=("cost",),
    ),
    SettlementSize(
        id="metropolis",
        size=4,
        cost=20,
        technology="medicine",
        plain=(3, 5),
        resource=(8, 10),
        reconstructed=("cost",),
    ),
)
