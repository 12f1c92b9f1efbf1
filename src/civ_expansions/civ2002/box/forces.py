"""The settler, the military figures and their levels."""

from civcore.engine import Component, Provenance

from ..model.components import PieceType, UnitLevel
from ..model.ids import EraId, Role

_ATTESTED_COSTS: dict[str, Provenance] = dict.fromkeys(
    ["horseman", "man-at-arms", "knight"], "community"
)


def _army(id: str, role: Role, source: Provenance = "community", starting: int = 0) -> PieceType:
    return PieceType(id=id, role=role, movement=1, source=source, starting=starting)


def _fleet(id: str, movement: int, source: Provenance, berths: int = 0) -> PieceType:
    return PieceType(id=id, role="fleet", movement=movement, holds=3, berths=berths, source=source)


def _level(
    id: str, piece_type: str, era: EraId, dice: int, modifier: int, technology: str, cost: int
) -> UnitLevel:
    return UnitLevel(
        id=id,
        name="Man-at-Arms" if id == "man-at-arms" else "",
        piece_type=piece_type,
        era=era,
        dice=dice,
        modifier=modifier,
        technology=technology,
        cost=cost,
        source=_ATTESTED_COSTS.get(id, "reconstructed"),
        reconstructed=() if id in _ATTESTED_COSTS else ("cost",),
    )


_TYPES = (
    PieceType(id="settler", role="settler", movement=2, starting=1, source="rulebook"),
    _army("ancient-infantry", "infantry", starting=1),
    _army("ancient-cavalry", "cavalry", "rulebook"),
    _army("early-artillery", "artillery", "rulebook"),
    _fleet("ancient-fleet", 1, "rulebook"),
    _army("medieval-infantry", "infantry", "rulebook"),
    _army("medieval-cavalry", "cavalry"),
    _fleet("medieval-fleet", 2, "community"),
    _army("industrial-infantry", "infantry"),
    _army("industrial-cavalry", "cavalry"),
    _army("industrial-artillery", "artillery"),
    _fleet("industrial-fleet", 2, "community"),
    _army("modern-infantry", "infantry"),
    _army("modern-cavalry", "cavalry"),
    _army("modern-artillery", "artillery"),
    PieceType(id="modern-aircraft", role="aircraft", movement=3, source="rulebook"),
)

_LEVELS = (
    _level("spearman", "ancient-infantry", "ancient", 1, 0, "bronze-working", 10),
    _level("swordsman", "ancient-infantry", "ancient", 1, 1, "iron-working", 10),
    _level("chariot", "ancient-cavalry", "ancient", 1, 0, "wheel", 10),
    _level("horseman", "ancient-cavalry", "ancient", 1, 1, "horseback-riding", 10),
    _level("catapult", "early-artillery", "ancient", 1, 1, "mathematics", 10),
    _level("galley", "ancient-fleet", "ancient", 1, 0, "trade-mapmaking", 15),
    _level("man-at-arms", "medieval-infantry", "medieval", 2, 0, "feudalism", 15),
    _level("knight", "medieval-cavalry", "medieval", 2, 0, "chivalry", 15),
    _level("trebuchet", "early-artillery", "medieval", 2, 0, "engineering", 15),
    _level("caravel", "medieval-fleet", "medieval", 2, 0, "astronomy", 20),
    _level("galleon", "medieval-fleet", "medieval", 2, 2, "navigation", 20),
    _level("musketman", "industrial-infantry", "industrial", 3, 0, "gunpowder-weapons", 20),
    _level("rifleman", "industrial-infantry", "industrial", 3, 2, "steam-power", 20),
    _level("dragoon", "industrial-cavalry", "industrial", 3, 0, "cavalry", 20),
    _level("cannon", "industrial-artillery", "industrial", 3, 1, "metallurgy", 20),
    _level("artillery", "industrial-artillery", "industrial", 3, 3, "industrialization", 20),
    _level("frigate", "industrial-fleet", "industrial", 3, 0, "metallurgy", 25),
    _level("ironclad", "industrial-fleet", "industrial", 3, 2, "steam-power", 25),
    _level("machine-gunner", "modern-infantry", "modern", 4, 0, "electricity", 25),
    _level("mechanized-infantry", "modern-infantry", "modern", 4, 2, "robotics", 25),
    _level("tank", "modern-cavalry", "modern", 4, 0, "mass-production", 25),
    _level("modern-armor", "modern-cavalry", "modern", 4, 3, "miniaturization", 25),
    _level("rocket-artillery", "modern-artillery", "modern", 4, 2, "rocketry", 25),
    _level("cruise-missile", "modern-artillery", "modern", 4, 4, "space-flight", 25),
    _level("battleship", "modern-fleet", "modern", 4, 1, "combustion", 30),
    _level("biplane", "modern-aircraft", "modern", 1, 0, "flight", 30),
    _level("monoplane", "modern-aircraft", "modern", 2, 0, "advanced-flight", 30),
    _level("jet", "modern-aircraft", "modern", 3, 0, "rocketry", 30),
    _level("stealth-aircraft", "modern-aircraft", "modern", 4, 0, "superconductor", 30),
)


def forces(*, carriers: bool) -> list[Component]:
    """With carriers, as in the official manual, a battleship holds no aircraft."""
    types = [*_TYPES, _fleet("modern-fleet", 3, "rulebook", berths=0 if carriers else 1)]
    levels = [*_LEVELS]
    if carriers:
        types.append(_fleet("modern-carrier", 3, "rulebook", berths=2))
        levels.append(_level("carrier", "modern-carrier", "modern", 4, 0, "advanced-flight", 30))
    return [*types, *levels]
