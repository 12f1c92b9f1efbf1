"""The city improvements."""

from ..model.components import Improvement
from ..model.effects import Modifier, Quantity
from ..model.ids import EraId


def _card(id: str, era: EraId, technology: str, gives: Quantity, points: int = 1) -> Improvement:
    effects = (Modifier(gives, points),)
    return Improvement(id=id, era=era, technology=technology, effects=effects, source="community")


IMPROVEMENTS = (
    _card("ziggurat", "ancient", "ceremonial-burial", "happiness"),
    _card("courthouse", "ancient", "code-of-laws", "happiness"),
    _card("temple", "ancient", "mysticism", "happiness"),
    _card("colosseum", "ancient", "construction", "happiness"),
    _card("granary", "ancient", "pottery-specialization", "productivity"),
    _card("library", "ancient", "philosophy-literature", "productivity"),
    _card("marketplace", "ancient", "currency", "productivity"),
    _card("aqueduct", "ancient", "construction", "productivity"),
    _card("castle", "medieval", "feudalism", "happiness"),
    _card("cathedral", "medieval", "theology", "happiness", 2),
    _card("bank", "medieval", "banking", "productivity"),
    _card("university", "medieval", "education", "productivity"),
    _card("capitol", "industrial", "nationalism", "happiness"),
    _card("legislature", "industrial", "legislative-government", "happiness"),
    _card("hospital", "industrial", "medicine", "happiness"),
    _card("stock-market", "industrial", "economics", "productivity"),
    _card("railroad", "industrial", "steam-power", "productivity"),
    _card("factory", "industrial", "industrialization", "productivity"),
    _card("shopping-mall", "modern", "plastics", "happiness"),
    _card("television-station", "modern", "radio-television", "happiness", 2),
    _card("healthcare-complex", "modern", "genetics", "happiness"),
    _card("research-lab", "modern", "scientific-method", "productivity"),
    _card("highway-system", "modern", "combustion", "productivity"),
    _card("nuclear-plant", "modern", "fission", "productivity"),
    _card("manufacturing-plant", "modern", "mass-production", "productivity"),
    _card("internet", "modern", "computers", "productivity"),
    _card("airport", "modern", "advanced-flight", "productivity"),
    _card("fusion-reactor", "modern", "fusion", "productivity", 2),
)
