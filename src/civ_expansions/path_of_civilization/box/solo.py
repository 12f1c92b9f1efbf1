"""The Automa's civilization cards, its action cards and the levels of difficulty."""

from ..model.components import Automa, AutomaAction, AutomaTurn, Civilization, Difficulty
from ..model.effects import (
    AutomaPower,
    AutomaSurge,
    BenefitMultiplier,
    NoPopulationAmbassadors,
    Power,
    Price,
)
from ..model.ids import Category, Strength
from . import boards
from .shorthand import WONDERS, marked

_BOARDS = {each.id: each for each in boards.COMPONENTS if isinstance(each, Civilization)}


def _automa(civilization: str, expert: Power) -> Automa:
    board = _BOARDS[civilization]
    return Automa(
        id=f"automa-{civilization}",
        name=f"{board.name} Automa",
        civilization=civilization,
        priority=board.priority,
        effects=(expert,),
        **marked("priority"),
    )


def _action(
    category: Category, strength: Strength, vp: int, turns: list[AutomaTurn]
) -> AutomaAction:
    return AutomaAction(
        id=f"automa-{category}-{strength}",
        name=f"{strength} {category} card".title(),
        category=category,
        strength=strength,
        vp=vp,
        turns=tuple(turns),
        **marked("turns", "vp"),
    )


def _battles(strength: Strength, vp: int, powers: dict[int, int]) -> AutomaAction:
    return _action(
        "battle", strength, vp, [AutomaTurn(round=r, power=n) for r, n in powers.items()]
    )


def _purchases(
    category: Category, strength: Strength, vp: int, levels: dict[int, int]
) -> AutomaAction:
    return _action(
        category, strength, vp, [AutomaTurn(round=r, level=n) for r, n in levels.items()]
    )


def _difficulty(level: int, mix: tuple[Strength, Strength, Strength, Strength]) -> Difficulty:
    guessed = () if level == 2 else ("level", "strengths")
    return Difficulty(id=f"difficulty-{level}", level=level, strengths=mix, **marked(*guessed))


COMPONENTS = (
    _automa("egypt", NoPopulationAmbassadors()),
    _automa("maya", BenefitMultiplier(-1)),
    _automa("rome", AutomaPower(1)),
    _automa("china", Price(WONDERS, 1)),
    _automa("assyria", AutomaSurge(round=6, level=2)),
    _battles("weak", 20, {4: -2, 6: -2, 8: -3, 9: -3}),
    _battles("medium", 25, {4: 1, 6: -1, 8: 1, 9: -1}),
    _battles("strong", 32, {4: 2, 6: 2, 8: 3, 9: 3}),
    _action("philosophy", "weak", 18, [AutomaTurn(round=n) for n in (3, 6, 9)]),
    _action("philosophy", "medium", 23, [AutomaTurn(round=n) for n in (2, 4, 6, 8)]),
    _action("philosophy", "strong", 29, [AutomaTurn(round=n) for n in (1, 3, 4, 6, 7)]),
    _purchases("wonder", "weak", 19, {3: 1, 6: 2, 9: 3}),
    _purchases("wonder", "medium", 25, {2: 1, 5: 2, 7: 2, 8: 3}),
    _purchases("wonder", "strong", 32, {1: 1, 2: 1, 4: 2, 7: 3, 8: 3}),
    _purchases("leader", "weak", 19, {4: 1, 7: 2, 9: 3}),
    _purchases("leader", "medium", 24, {3: 1, 5: 2, 8: 3, 9: 3}),
    _purchases("leader", "strong", 31, {2: 1, 4: 2, 6: 2, 7: 3, 9: 3}),
    _difficulty(1, ("weak", "weak", "weak", "medium")),
    _difficulty(2, ("weak", "medium", "medium", "strong")),
    _difficulty(3, ("medium", "medium", "strong", "strong")),
    _difficulty(4, ("medium", "strong", "strong", "strong")),
    _difficulty(5, ("strong", "strong", "strong", "strong")),
)
