"""The culture events."""

from civcore.civ2010 import CultureEvent
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import Age, during
from civcore.engine import Effect

from .. import outcomes as do


def _event(id: str, age: Age, copies: int, effect: Effect) -> CultureEvent:
    return CultureEvent(id=id, age=age, copies=copies, effects=(effect,), source="community")


def _levy(up_to: int) -> Effect:
    more = [base.FreeItem(kinds=("unit-type",), optional=True)] * (up_to - 1)
    return during("before-battle", base.FreeItem(kinds=("unit-type",)), *more)


def culture_events(faq: bool) -> tuple[CultureEvent, ...]:
    """The FAQ lets a flood pass under a hut, a village or a great person."""
    flood = do.Reshape(of=("grassland", "forest", "desert", "water"), to="water", under_markers=faq)
    return (
        _event("counterfeiters", "ancient", 2, during("start-of-turn", do.DiscardCoins(1))),
        _event("duty-and-honor", "ancient", 2, _levy(1)),
        _event("depression", "medieval", 1, during("start-of-turn", do.DiscardCoins(2))),
        _event("flooding", "medieval", 1, during("start-of-turn", flood)),
        _event("nationalism", "medieval", 2, _levy(2)),
        _event("bank-scandal", "modern", 1, during("start-of-turn", do.DiscardCoins())),
        _event("patriotism", "modern", 1, _levy(3)),
    )
