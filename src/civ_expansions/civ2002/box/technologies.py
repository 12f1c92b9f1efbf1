"""The technologies. Units, improvements, sizes and wonders name the one that brings them."""

from civcore.engine import Effect

from ..model.components import Technology
from ..model.effects import TradeRange
from ..model.ids import EraId
from ..outcomes import FreeUpgrade, GainImprovement, GainPieces


def _card(
    id: str, era: EraId, cost: int, needs: str = "", *effects: Effect, seminal: bool = False
) -> Technology:
    # Of the trade ranges, only the unlimited one is wholly attested.
    guessed = any(isinstance(each, TradeRange) and not each.unlimited for each in effects)
    return Technology(
        id=id,
        name=_NAMES.get(id, ""),
        era=era,
        cost=cost,
        prerequisites=tuple(needs.split()),
        effects=effects,
        seminal=seminal,
        source="reconstructed" if guessed else "community",
        reconstructed=("effects",) if guessed else (),
    )


_NAMES = {
    "alphabet-writing": "Alphabet/Writing",
    "pottery-specialization": "Pottery/Specialization",
    "philosophy-literature": "Philosophy/Literature",
    "trade-mapmaking": "Trade/Mapmaking",
    "radio-television": "Radio/Television",
}

TECHNOLOGIES = (
    _card("alphabet-writing", "ancient", 15, seminal=True),
    _card("masonry", "ancient", 15),
    _card("pottery-specialization", "ancient", 20, "", GainImprovement("granary")),
    _card("wheel", "ancient", 25, "", GainPieces("ancient-cavalry")),
    _card("bronze-working", "ancient", 25),
    _card("ceremonial-burial", "ancient", 25),
    _card(
        "code-of-laws",
        "ancient",
        35,
        "alphabet-writing pottery-specialization",
        GainImprovement("courthouse"),
    ),
    _card("horseback-riding", "ancient", 40, "wheel", GainPieces("ancient-cavalry")),
    _card("mathematics", "ancient", 40, "masonry alphabet-writing", GainPieces("early-artillery")),
    _card(
        "iron-working",
        "ancient",
        40,
        "bronze-working pottery-specialization",
        GainPieces("ancient-infantry"),
    ),
    _card("philosophy-literature", "ancient", 40, "alphabet-writing pottery-specialization"),
    _card("mysticism", "ancient", 40, "pottery-specialization ceremonial-burial"),
    _card(
        "trade-mapmaking",
        "ancient",
        50,
        "mathematics pottery-specialization",
        TradeRange(land=1, sea=1),
    ),
    _card("currency", "ancient", 50, "mathematics trade-mapmaking", GainImprovement("marketplace")),
    _card("construction", "ancient", 50, "iron-working mathematics"),
    _card("banking", "medieval", 50, "currency", GainImprovement("bank")),
    _card("education", "medieval", 60, "trade-mapmaking philosophy-literature"),
    _card("engineering", "medieval", 70, "wheel construction", GainPieces("early-artillery")),
    _card("theology", "medieval", 70, "philosophy-literature mysticism"),
    _card("feudalism", "medieval", 70, "code-of-laws construction"),
    _card("astronomy", "medieval", 60, "education engineering", TradeRange(land=1, sea=2)),
    _card("printing-press", "medieval", 40, "theology education", seminal=True),
    _card("chivalry", "medieval", 60, "horseback-riding feudalism", GainPieces("medieval-cavalry")),
    _card(
        "navigation",
        "medieval",
        60,
        "astronomy",
        GainPieces("medieval-fleet"),
        TradeRange(land=3, sea=3),
    ),
    _card("chemistry", "medieval", 40, "printing-press education", FreeUpgrade()),
    _card("nationalism", "industrial", 80, "banking printing-press"),
    _card("physics", "industrial", 80, "astronomy chemistry"),
    _card("economics", "industrial", 90, "nationalism"),
    _card("gunpowder-weapons", "industrial", 90, "physics", GainPieces("industrial-infantry")),
    _card(
        "cavalry", "industrial", 80, "chivalry gunpowder-weapons", GainPieces("industrial-cavalry")
    ),
    _card("legislative-government", "industrial", 70, "economics", GainImprovement("legislature")),
    _card("metallurgy", "industrial", 100, "iron-working gunpowder-weapons"),
    _card("medicine", "industrial", 70, "metallurgy", GainImprovement("hospital")),
    _card("steam-power", "industrial", 120, "metallurgy", TradeRange(land=4, sea=3), seminal=True),
    _card(
        "industrialization", "industrial", 100, "economics steam-power", GainImprovement("factory")
    ),
    _card("scientific-method", "modern", 100, "medicine"),
    _card("electricity", "modern", 100, "steam-power", GainPieces("modern-infantry")),
    _card("combustion", "modern", 100, "industrialization", GainPieces("modern-fleet")),
    _card(
        "flight",
        "modern",
        100,
        "combustion",
        GainPieces("modern-aircraft"),
        TradeRange(unlimited=True),
    ),
    _card("fission", "modern", 150, "scientific-method"),
    _card("electronics", "modern", 70, "electricity scientific-method"),
    _card("mass-production", "modern", 100, "combustion electricity"),
    _card("plastics", "modern", 80, "mass-production", GainImprovement("shopping-mall")),
    _card("robotics", "modern", 100, "electronics mass-production", GainPieces("modern-infantry")),
    _card("radio-television", "modern", 120, "electronics"),
    _card("computers", "modern", 100, "electronics", seminal=True),
    _card(
        "advanced-flight", "modern", 100, "flight radio-television", GainPieces("modern-aircraft")
    ),
    _card("genetics", "modern", 100, "medicine computers"),
    _card("rocketry", "modern", 120, "advanced-flight", GainPieces("modern-artillery")),
    _card("miniaturization", "modern", 100, "computers", GainPieces("modern-cavalry")),
    _card("space-flight", "modern", 150, "plastics computers robotics rocketry"),
    _card(
        "superconductor",
        "modern",
        120,
        "miniaturization space-flight",
        GainPieces("modern-aircraft"),
    ),
    _card("fusion", "modern", 150, "fission superconductor"),
)
