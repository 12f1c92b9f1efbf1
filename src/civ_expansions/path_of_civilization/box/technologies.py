"""The five starting technologies and the twenty piles of the library."""

from civcore.engine import Provenance

from ..model.components import Technology
from ..model.gain import Gain
from ..model.ids import Type
from .shorthand import marked

_COST_VP_COPIES = {1: (1, 0, 9), 2: (4, 1, 8), 3: (7, 3, 8), 4: (10, 5, 7)}


def _starting(id: str, left: Gain, right: Gain, printed: tuple[str, ...] = ()) -> Technology:
    guessed = [each for each in ("type", "vp", "deployment", "research") if each not in printed]
    return Technology(id=id, level=0, deployment=left, research=right, **marked(*guessed))


def _pile(
    id: str,
    of: Type,
    level: int,
    *,
    left: Gain,
    right: Gain,
    bonus: Gain,
    named: Provenance = "reconstructed",
    printed: tuple[str, ...] = (),
) -> Technology:
    cost, vp, copies = _COST_VP_COPIES[level]
    figures = ("type", "level", "cost", "vp", "deployment", "research", "bonus")
    return Technology(
        id=id,
        type=of,
        level=level,
        cost=cost,
        vp=vp,
        copies=copies,
        deployment=left,
        research=right,
        bonus=bonus,
        **marked(*(each for each in figures if each not in printed), named=named),
    )


COMPONENTS = (
    _starting("tribe", Gain(ambassadors=1), Gain(culture=1)),
    _starting("fire", Gain(sages=1), Gain(science=1), printed=("research",)),
    _starting("rites", Gain(philosophers=1), Gain(spiritual=1)),
    _starting("hunting", Gain(units=1), Gain(military=1)),
    _starting("tools", Gain(builders=1), Gain(industry=1)),
    _pile(
        "tyranny",
        "culture",
        1,
        left=Gain(ambassadors=2),
        right=Gain(industry=1, science=1),
        bonus=Gain(population=1),
        named="community",
    ),
    _pile(
        "despotism",
        "culture",
        2,
        left=Gain(ambassadors=2, sages=1),
        right=Gain(industry=1, science=2),
        bonus=Gain(population=2, builders=1),
        named="community",
    ),
    _pile(
        "monarchy",
        "culture",
        3,
        left=Gain(ambassadors=3, builders=1),
        right=Gain(industry=2, science=2),
        bonus=Gain(population=3, builders=1, sages=1),
    ),
    _pile(
        "democracy",
        "culture",
        4,
        left=Gain(ambassadors=3, builders=1, sages=1),
        right=Gain(industry=3, science=2),
        bonus=Gain(population=4, builders=1, sages=1),
    ),
    _pile(
        "writing",
        "science",
        1,
        left=Gain(sages=2),
        right=Gain(culture=1, spiritual=1),
        bonus=Gain(free_research=1),
        named="community",
    ),
    _pile(
        "mathematics",
        "science",
        2,
        left=Gain(sages=2, philosophers=1),
        right=Gain(culture=1, spiritual=2),
        bonus=Gain(free_research=2, ambassadors=1),
        named="community",
    ),
    _pile(
        "electricity",
        "science",
        3,
        left=Gain(sages=3, ambassadors=1),
        right=Gain(culture=2, spiritual=2),
        bonus=Gain(free_research=3, ambassadors=1, philosophers=1),
        named="community",
    ),
    _pile(
        "internet",
        "science",
        4,
        left=Gain(sages=3, ambassadors=1, philosophers=1),
        right=Gain(culture=3, spiritual=2),
        bonus=Gain(free_research=4, ambassadors=1, philosophers=1),
        named="community",
    ),
    _pile(
        "mysticism",
        "spiritual",
        1,
        left=Gain(philosophers=2),
        right=Gain(science=1, military=1),
        bonus=Gain(philosophers=1),
    ),
    _pile(
        "polytheism",
        "spiritual",
        2,
        left=Gain(philosophers=2, units=1),
        right=Gain(science=1, military=2),
        bonus=Gain(philosophers=2, sages=1),
    ),
    _pile(
        "monotheism",
        "spiritual",
        3,
        left=Gain(philosophers=3, sages=1),
        right=Gain(science=2, military=2),
        bonus=Gain(philosophers=3, sages=1, units=1),
    ),
    _pile(
        "illumination",
        "spiritual",
        4,
        left=Gain(philosophers=3, sages=1, units=1),
        right=Gain(science=3, military=2),
        bonus=Gain(philosophers=4, sages=1, units=1),
        named="rulebook",
        printed=("research",),
    ),
    _pile(
        "archery",
        "military",
        1,
        left=Gain(units=2),
        right=Gain(spiritual=1, industry=1),
        bonus=Gain(legacy=1),
    ),
    _pile(
        "gunpowder",
        "military",
        2,
        left=Gain(units=2, builders=1),
        right=Gain(spiritual=1, industry=2),
        bonus=Gain(legacy=2, philosophers=1),
    ),
    _pile(
        "aviation",
        "military",
        3,
        left=Gain(units=3, philosophers=1),
        right=Gain(spiritual=2, industry=2),
        bonus=Gain(legacy=3, philosophers=1, builders=1),
        named="rulebook",
        printed=("type", "cost", "bonus"),
    ),
    _pile(
        "nuclear-weapons",
        "military",
        4,
        left=Gain(units=3, philosophers=1, builders=1),
        right=Gain(spiritual=3, industry=2),
        bonus=Gain(legacy=4, philosophers=1, builders=1),
    ),
    _pile(
        "masonry",
        "industry",
        1,
        left=Gain(builders=2),
        right=Gain(military=1, culture=1),
        bonus=Gain(builders=1),
        named="community",
    ),
    _pile(
        "metallurgy",
        "industry",
        2,
        left=Gain(builders=2, ambassadors=1),
        right=Gain(military=1, culture=2),
        bonus=Gain(builders=2, units=1),
    ),
    _pile(
        "coal",
        "industry",
        3,
        left=Gain(builders=3, units=1),
        right=Gain(military=2, culture=2),
        bonus=Gain(builders=3, units=1, ambassadors=1),
        named="rulebook",
        printed=("research",),
    ),
    _pile(
        "robotics",
        "industry",
        4,
        left=Gain(builders=3, units=1, ambassadors=1),
        right=Gain(military=3, culture=2),
        bonus=Gain(builders=4, units=1, ambassadors=1),
        named="community",
    ),
)
