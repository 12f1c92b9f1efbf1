"""The civilization boards, the tracks, the benefit tokens and the market cards."""

from ..model.components import (
    Benefit,
    Civilization,
    MarketCard,
    PhilosophyLevel,
    PopulationSpace,
    Supply,
)
from ..model.gain import Gain
from ..model.ids import Type
from .shorthand import marked


def _board(
    id: str, number: int, bonus: Gain, priority: tuple[Type, Type, Type, Type, Type]
) -> Civilization:
    return Civilization(
        id=id,
        number=number,
        bonus=bonus,
        priority=priority,
        **marked("number", "bonus", "priority"),
    )


def _space(space: int, level: int, vp: int = 0, ambassadors: int = 0) -> PopulationSpace:
    guessed = ("level", "bonus", "vp") if space else ("bonus", "vp")
    return PopulationSpace(
        id=f"population-{space}",
        name=f"Population Space {space}",
        space=space,
        level=level,
        vp=vp,
        bonus=Gain(ambassadors=ambassadors),
        **marked(*guessed),
    )


def _philosophy(level: int, cost: int, multiplier: int, vp: int) -> PhilosophyLevel:
    guessed = ("vp",) if level == 3 else ("cost", "vp")
    return PhilosophyLevel(
        id=f"philosophy-{level}",
        level=level,
        cost=cost,
        multiplier=multiplier,
        vp=vp,
        **marked(*guessed),
    )


def _benefit(name: str, gain: Gain) -> Benefit:
    guessed = ("copies",) if name == "legacy" else ("copies", "gain")
    title = "VP" if name == "vp" else name.capitalize()
    return Benefit(id=f"benefit-{name}", name=f"{title} Benefit", gain=gain, **marked(*guessed))


def _market(players: int, wonders: tuple[int, ...], leaders: tuple[int, ...]) -> MarketCard:
    rounds = tuple(
        Supply(level=index // 3 + 1, wonders=wonders[index], leaders=leaders[index])
        for index in range(9)
    )
    return MarketCard(id=f"market-{players}", players=players, rounds=rounds, **marked("rounds"))


COMPONENTS = (
    _board(
        "egypt", 1, Gain(ambassadors=1), ("culture", "spiritual", "science", "industry", "military")
    ),
    _board(
        "maya", 2, Gain(philosophers=1), ("spiritual", "culture", "military", "science", "industry")
    ),
    _board("rome", 3, Gain(legacy=1), ("military", "industry", "spiritual", "culture", "science")),
    _board(
        "china", 4, Gain(builders=1), ("industry", "science", "culture", "military", "spiritual")
    ),
    _board(
        "assyria",
        5,
        Gain(free_research=1),
        ("science", "military", "industry", "spiritual", "culture"),
    ),
    _space(0, level=4),
    _space(1, level=5),
    _space(2, level=6, ambassadors=1),
    _space(3, level=6),
    _space(4, level=7),
    _space(5, level=7, ambassadors=1),
    _space(6, level=8),
    _space(7, level=8, vp=1, ambassadors=1),
    _space(8, level=9, vp=2),
    _space(9, level=9, vp=3, ambassadors=1),
    _space(10, level=10, vp=4),
    _space(11, level=10, vp=5),
    _space(12, level=10, vp=6, ambassadors=1),
    _space(13, level=10, vp=8),
    _space(14, level=10, vp=10),
    _philosophy(1, cost=1, multiplier=1, vp=0),
    _philosophy(2, cost=2, multiplier=1, vp=1),
    _philosophy(3, cost=3, multiplier=2, vp=3),
    _philosophy(4, cost=5, multiplier=2, vp=7),
    _philosophy(5, cost=7, multiplier=3, vp=14),
    _benefit("legacy", Gain(legacy=1)),
    _benefit("population", Gain(population=1)),
    _benefit("ambassador", Gain(ambassadors=1)),
    _benefit("builder", Gain(builders=1)),
    _benefit("sage", Gain(sages=1)),
    _benefit("unit", Gain(units=1)),
    _benefit("philosopher", Gain(philosophers=1)),
    _benefit("research", Gain(free_research=1)),
    _benefit("synergy", Gain(synergies=2)),
    _benefit("vp", Gain(vp=2)),
    _market(2, wonders=(2, 1, 0, 2, 1, 0, 2, 1, 0), leaders=(0, 2, 1, 2, 0, 1, 2, 0, 1)),
    _market(3, wonders=(2, 2, 0, 2, 2, 0, 2, 2, 0), leaders=(0, 2, 2, 2, 0, 2, 2, 0, 2)),
    _market(4, wonders=(3, 2, 0, 3, 2, 0, 3, 2, 0), leaders=(0, 3, 2, 3, 0, 2, 3, 0, 2)),
    _market(5, wonders=(3, 3, 0, 3, 3, 0, 3, 3, 0), leaders=(0, 3, 3, 3, 0, 3, 3, 0, 3)),
)
