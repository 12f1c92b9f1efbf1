"""The forty wonders. Their effects are the printed ones; their costs and VP are not."""

from civcore.engine import Effect, Provenance

from ..model.components import Wonder
from ..model.counts import Track
from ..model.effects import Worth
from ..model.ids import Type
from ..outcomes import (
    Reserve,
)
from .shorthand import LEADERS, WONDERS, cards, gain, marked, technologies


def _wonder(
    id: str,
    of: Type,
    level: int,
    cost: int,
    vp: int,
    *effects: Effect,
    name: str = "",
    named: Provenance = "reconstructed",
) -> Wonder:
    return Wonder(
        id=id,
        name=name,
        type=of,
        level=level,
        cost=cost,
        vp=vp,
        effects=effects,
        **marked("cost", "vp", named=named),
    )


COMPONENTS = (
    _wonder("hanging-gardens", "culture", 1, 2, 2, gain(ambassadors=1)),
    _wonder("temple-of-artemis", "culture", 1, 2, 2, gain(population=1)),
    _wonder("tikal", "culture", 1, 3, 2, gain(legacy=1, philosophers=1)),
    _wonder("alhambra", "culture", 2, 4, 4, gain(population=2), named="rulebook"),
    _wonder("petra", "culture", 2, 4, 4, gain(ambassadors=2)),
    _wonder("moai", "culture", 2, 5, 3, gain(builders=3, industry=1)),
    _wonder("broadway", "culture", 3, 7, 0, Worth(base=5, each=2, per=LEADERS)),
    _wonder("sydney-opera-house", "culture", 3, 7, 0, Worth(base=3, per=Track("population"))),
    _wonder("constantinople", "science", 1, 2, 1, gain(sages=2)),
    _wonder(
        "great-library",
        "science",
        1,
        3,
        2,
        gain(industry=1, science=1),
        name="Great Library of Alexandria",
    ),
    _wonder(
        "jericho",
        "science",
        1,
        3,
        1,
        Reserve(agent="sages", count=1, rounds=(5, 7, 9)),
        named="community",
    ),
    _wonder("angkor-wat", "science", 2, 4, 4, gain(free_research=2)),
    _wonder("porcelain-tower", "science", 2, 4, 3, gain(sages=3)),
    _wonder("gyeongbokgung", "science", 2, 5, 4, gain(science=3)),
    _wonder(
        "hubble-telescope", "science", 3, 7, 0, Worth(base=6, each=3, per=technologies(levels=(4,)))
    ),
    _wonder(
        "apollo-program", "science", 3, 6, 0, Worth(base=4, each=2, per=technologies("science"))
    ),
    _wonder("stonehenge", "spiritual", 1, 2, 1, gain(philosophers=2)),
    _wonder(
        "mausoleum",
        "spiritual",
        1,
        2,
        2,
        gain(synergies=1, sages=1),
        name="Mausoleum of Halicarnassus",
    ),
    _wonder("ggantija", "spiritual", 1, 3, 2, gain(ambassadors=1, spiritual=1)),
    _wonder("oracle-of-delphi", "spiritual", 2, 5, 3, gain(philosophers=4)),
    _wonder("borobudur", "spiritual", 2, 4, 4, gain(synergies=3)),
    _wonder("potala-palace", "spiritual", 2, 4, 4, gain(spiritual=2)),
    _wonder(
        "notre-dame", "spiritual", 3, 7, 0, Worth(base=6, per=cards("spiritual")), name="Notre-Dame"
    ),
    _wonder("sistine-chapel", "spiritual", 3, 7, 0, Worth(base=3, each=2, per=Track("philosophy"))),
    _wonder("colossus", "military", 1, 2, 1, gain(legacy=1, units=1), name="Colossus of Rhodes"),
    _wonder("statue-of-zeus", "military", 1, 3, 1, gain(units=3)),
    _wonder("colosseum", "military", 1, 3, 2, gain(legacy=2)),
    _wonder(
        "lighthouse", "military", 2, 4, 3, gain(legacy=2, units=1), name="Lighthouse of Alexandria"
    ),
    _wonder(
        "terracotta-army", "military", 2, 6, 3, gain(legacy=1, units=1, ambassadors=1, military=3)
    ),
    _wonder("forbidden-city", "military", 2, 4, 4, gain(synergies=1, science=1, units=1)),
    _wonder("kremlin", "military", 3, 7, 0, gain(legacy=2, units=2), Worth(per=Track("legacy"))),
    _wonder("pentagon", "military", 3, 6, 6, gain(legacy=3, builders=1, philosophers=1)),
    _wonder("pyramids", "industry", 1, 3, 4),
    _wonder("parthenon", "industry", 1, 2, 2, gain(builders=1)),
    _wonder("palmyra", "industry", 1, 3, 2, gain(sages=1, units=1)),
    _wonder("machu-picchu", "industry", 2, 5, 7),
    _wonder("great-wall", "industry", 2, 4, 4, gain(units=2)),
    _wonder("ellora-caves", "industry", 2, 4, 4, gain(sages=1, free_research=1)),
    _wonder("eiffel-tower", "industry", 3, 7, 11),
    _wonder(
        "cn-tower",
        "industry",
        3,
        7,
        0,
        Worth(base=3, each=2, per=WONDERS),
        name="CN Tower",
        named="rulebook",
    ),
)
