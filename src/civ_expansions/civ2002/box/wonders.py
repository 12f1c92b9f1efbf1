"""The wonders."""

from civcore.engine import Effect, Provenance

from ..model.components import Wonder
from ..model.effects import Discount, Modifier, Permit
from ..model.ids import EraId
from ..outcomes import EndGame, GainPieces

_NAMES = {
    "bachs-cathedral": "Bach's Cathedral",
    "copernicus-observatory": "Copernicus' Observatory",
    "edisons-lab": "Edison's Lab",
    "leonardos-workshop": "Leonardo's Workshop",
    "magellans-voyage": "Magellan's Voyage",
    "newtons-university": "Newton's University",
    "shakespeares-theatre": "Shakespeare's Theatre",
    "smiths-trading-company": "Smith's Trading Company",
}


def _card(
    id: str,
    era: EraId,
    technology: str,
    effect: Effect,
    source: Provenance = "community",
    cost: int | None = None,
) -> Wonder:
    name = _NAMES.get(id, "")
    return Wonder(
        id=id,
        name=name,
        era=era,
        technology=technology,
        effects=(effect,),
        source=source,
        cost=cost,
    )


WONDERS = (
    _card("hanging-gardens", "ancient", "masonry", GainPieces("settler", 2)),
    _card("colossus", "ancient", "bronze-working", Modifier("income", 5)),
    _card("pyramids", "ancient", "ceremonial-burial", GainPieces("ancient-cavalry", 2)),
    _card("great-library", "ancient", "philosophy-literature", Discount("ancient", 5)),
    _card("oracle", "ancient", "mysticism", Permit("choose-last")),
    _card("great-lighthouse", "ancient", "trade-mapmaking", Modifier("income", 5)),
    _card("great-wall", "ancient", "construction", Modifier("settlement-bonus", 1), "rulebook"),
    _card("art-of-war", "medieval", "feudalism", GainPieces("medieval-infantry", 2), "rulebook"),
    _card("copernicus-observatory", "medieval", "astronomy", GainPieces("medieval-fleet")),
    _card("leonardos-workshop", "medieval", "education", Discount("medieval", 10)),
    _card("bachs-cathedral", "medieval", "theology", Modifier("happiness", 1)),
    _card("sistine-chapel", "medieval", "theology", Modifier("happiness", 1)),
    _card("magellans-voyage", "industrial", "metallurgy", Permit("force-swap")),
    _card("newtons-university", "industrial", "physics", Discount("industrial", 15)),
    _card("smiths-trading-company", "industrial", "economics", Modifier("income", 10)),
    _card("shakespeares-theatre", "industrial", "nationalism", Modifier("happiness", 1)),
    _card("transcontinental-railroad", "industrial", "steam-power", Modifier("productivity", 1)),
    _card("edisons-lab", "modern", "scientific-method", Discount("modern", 20)),
    _card("hoover-dam", "modern", "electronics", Modifier("productivity", 1)),
    _card("cure-for-cancer", "modern", "genetics", Modifier("happiness", 2)),
    _card("universal-suffrage", "modern", "mass-production", Modifier("happiness", 1)),
    _card("manhattan-project", "modern", "fission", Permit("destroy-region")),
    _card("united-nations", "modern", "radio-television", Permit("declare-diplomatic")),
    _card("apollo-program", "modern", "space-flight", Permit("declare-military")),
    _card(
        "alpha-centauri-ship", "modern", "fusion", EndGame("technological"), "rulebook", cost=200
    ),
)
