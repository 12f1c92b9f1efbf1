"""The forty leaders. Their effects are the printed ones; their costs and VP are not."""

from civcore.engine import Effect, Provenance

from ..model.components import Leader
from ..model.counts import LastBattlePoints, TechnologyPoints
from ..model.effects import (
    Income,
    Nonviolence,
    OnGrowth,
    OnMatchingForce,
    OnPurchase,
    Power,
    Price,
    UnitPower,
    Worth,
)
from ..model.gain import Gain
from ..model.ids import Type
from ..outcomes import (
    AdvancePhilosophy,
    Disarm,
    Reserve,
    TakeTechnology,
    TakeWonder,
)
from .shorthand import LEADERS, WONDERS, cards, gain, marked, technologies


def _leader(
    id: str,
    of: Type,
    level: int,
    cost: int,
    vp: int,
    *effects: Effect,
    graveyard: tuple[Power, ...] = (),
    name: str = "",
    named: Provenance = "reconstructed",
) -> Leader:
    return Leader(
        id=id,
        name=name,
        type=of,
        level=level,
        cost=cost,
        vp=vp,
        effects=effects,
        graveyard=graveyard,
        **marked("cost", "vp", named=named),
    )


COMPONENTS = (
    _leader("sappho", "culture", 1, 2, 1, Income(Gain(culture=1))),
    _leader("aristotle", "culture", 1, 3, 1, gain(population=1, ambassadors=1)),
    _leader("cleopatra", "culture", 1, 3, 4, named="rulebook"),
    _leader("eleanor-of-aquitaine", "culture", 2, 4, 3, Income(Gain(ambassadors=1))),
    _leader(
        "song-taizu",
        "culture",
        2,
        4,
        2,
        OnGrowth(Gain(vp=2)),
        graveyard=(OnGrowth(Gain(vp=1)),),
        named="rulebook",
    ),
    _leader("christine-de-pizan", "culture", 2, 5, 6, name="Christine de Pizan"),
    _leader("rosa-parks", "culture", 3, 6, 7, Income(Gain(culture=1, free_research=1))),
    _leader(
        "victoria",
        "culture",
        3,
        7,
        0,
        Price(LEADERS, -3),
        Worth(each=3, per=technologies("culture")),
        name="Queen Victoria",
    ),
    _leader("theano", "science", 1, 2, 1, Income(Gain(science=1))),
    _leader(
        "euclid",
        "science",
        1,
        3,
        1,
        Price(technologies(levels=(3,)), -1),
        graveyard=(Price(technologies(levels=(3,)), -1),),
        named="rulebook",
    ),
    _leader("hypatia", "science", 1, 3, 1, TakeTechnology("science", 1)),
    _leader("fatima-al-fihri", "science", 2, 4, 3, Income(Gain(sages=1)), name="Fatima al-Fihri"),
    _leader(
        "galileo",
        "science",
        2,
        4,
        3,
        Price(technologies(levels=(4,)), -1),
        Price(technologies("science", levels=(4,)), -1),
        graveyard=(Price(technologies(levels=(4,)), -1),),
    ),
    _leader("copernicus", "science", 2, 5, 2, TakeTechnology("science", 2)),
    _leader("marie-curie", "science", 3, 6, 7, Income(Gain(science=1, free_research=1))),
    _leader(
        "einstein",
        "science",
        3,
        7,
        0,
        Price(technologies("military", levels=(4,)), -4),
        Worth(base=5, per=cards("science")),
    ),
    _leader("confucius", "spiritual", 1, 2, 1, Income(Gain(spiritual=1)), named="rulebook"),
    _leader("moses", "spiritual", 1, 3, 1, gain(population=2)),
    _leader("laozi", "spiritual", 1, 2, 1, gain(military=1, builders=1)),
    _leader("rabia", "spiritual", 2, 4, 3, Income(Gain(philosophers=1)), name="Rabia al-Adawiyya"),
    _leader("martin-luther", "spiritual", 2, 5, 2, AdvancePhilosophy()),
    _leader(
        "dalai-lama", "spiritual", 2, 4, 3, Price(LEADERS, -2), graveyard=(Price(LEADERS, -1),)
    ),
    _leader("mother-teresa", "spiritual", 3, 6, 7, Income(Gain(spiritual=1, free_research=1))),
    _leader("gandhi", "spiritual", 3, 6, 8, Disarm(), Nonviolence(), graveyard=(Nonviolence(),)),
    _leader("julius-caesar", "military", 1, 2, 1, Income(Gain(military=1)), named="rulebook"),
    _leader("alexander", "military", 1, 3, 1, gain(units=3), name="Alexander the Great"),
    _leader("boudica", "military", 1, 2, 1, OnMatchingForce(Gain(free_research=2))),
    _leader("charlemagne", "military", 2, 4, 3, Income(Gain(units=1))),
    _leader(
        "amina",
        "military",
        2,
        4,
        3,
        OnMatchingForce(Gain(population=1, free_research=1)),
        graveyard=(OnMatchingForce(Gain(vp=1)),),
    ),
    _leader(
        "joan-of-arc",
        "military",
        2,
        4,
        3,
        UnitPower(bonus=1),
        graveyard=(UnitPower(bonus=1, units=2),),
    ),
    _leader("lozen", "military", 3, 6, 7, Income(Gain(military=1, free_research=1))),
    _leader(
        "churchill", "military", 3, 7, 0, OnMatchingForce(Gain(vp=2)), Worth(per=LastBattlePoints())
    ),
    _leader("wu-zetian", "industry", 1, 2, 1, Income(Gain(industry=1))),
    _leader(
        "imhotep",
        "industry",
        1,
        3,
        0,
        OnPurchase(cards=WONDERS, gain=Gain(vp=2)),
        graveyard=(OnPurchase(cards=WONDERS, gain=Gain(vp=1)),),
    ),
    _leader("mary-the-jewess", "industry", 1, 3, 1, Reserve(agent="sages", count=3, rounds=(9,))),
    _leader("gutenberg", "industry", 2, 4, 3, Income(Gain(builders=1))),
    _leader(
        "leonardo-da-vinci",
        "industry",
        2,
        5,
        3,
        gain(ambassadors=1, units=1, builders=1, sages=1),
        name="Leonardo da Vinci",
    ),
    _leader(
        "columbus",
        "industry",
        2,
        5,
        1,
        TakeWonder(2),
        name="Christopher Columbus",
        named="rulebook",
    ),
    _leader("ada-lovelace", "industry", 3, 6, 7, Income(Gain(industry=1, free_research=1))),
    _leader(
        "tech-founder",
        "industry",
        3,
        10,
        0,
        Price(technologies("science", "industry", levels=(4,)), -3),
        Worth(per=TechnologyPoints()),
        name="The Tech Founder",
    ),
)
