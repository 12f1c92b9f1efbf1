"""Which victory a seat pursues, and what things are worth on the way to it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from msgspec import Struct

from civcore.engine import Effect

from .. import outcomes as do
from ..game.view import View
from ..model.components import Icons
from ..model.effects import Modifier, Outcome, While
from ..model.keys import Quantity
from ..model.ruleset import Ruleset
from .evaluation import progress

_WITHIN_SIGHT = 0.7
"""The share of a victory from which a seat gives up its first plan for it."""


class Plan(Struct, frozen=True, kw_only=True):
    """A victory, and what one of each thing is worth to a seat that pursues it, in trade."""

    victory: str
    trade: float = 1.0
    production: float = 0.7
    culture: float = 0.5
    coin: float = 6.0
    tech: float = 10.0
    strength: float = 0.6
    """A point of unit strength or of combat bonus."""

    def yearly(self, icons: Icons) -> float:
        """Return what icons bring in a turn. Culture pays only in turns devoted to the arts."""
        return (
            icons.trade * self.trade
            + icons.production * self.production
            + icons.culture * self.culture * 0.6
        )


CULTURE = Plan(victory="culture", culture=2.4, production=0.5)
ECONOMIC = Plan(victory="economic", coin=18.0, culture=0.9)
MILITARY = Plan(victory="military", production=1.1, strength=3.0)
TECHNOLOGY = Plan(victory="technology", trade=1.5, tech=40.0)


def outcomes_in(parts: Iterable[Effect | Outcome]) -> Iterator[Outcome]:
    """Yield every outcome that effects can lead to, each before those inside it."""
    for part in parts:
        if isinstance(part, Outcome):
            yield part
        if isinstance(part, While):
            yield from outcomes_in(part.effects)
        for name in ("do", "then", "otherwise", "alternatives"):
            inner = getattr(part, name, ())
            nested = inner if isinstance(inner, tuple) else (inner,)
            yield from outcomes_in(each for each in nested if isinstance(each, Outcome))


def _plan_helped_by(part: Effect | Outcome) -> Plan | None:
    match part:
        case do.AdvanceFree() | do.GainGreatPerson():
            return CULTURE
        case do.Gain() if part.culture:
            return CULTURE
        case do.MusterUpgraded() | do.InBattle():
            return MILITARY
        case Modifier(
            quantity=Quantity.ARMY_SUPPLY | Quantity.COMBAT_BONUS | Quantity.UNIT_STRENGTH
        ):
            return MILITARY
    return None


@lru_cache(maxsize=32)
def _first_plan(rules: Ruleset, civilization: str, first_tile: str) -> Plan:
    """Draw a plan that the sheet helps, or that suits anyone, with the tile as the seed."""
    effects = rules.civilizations[civilization].effects
    parts: list[Effect | Outcome] = [*effects, *outcomes_in(effects)]
    helped = [plan for part in parts if (plan := _plan_helped_by(part))]
    plans = [*dict.fromkeys(helped), ECONOMIC, TECHNOLOGY]
    return Random(civilization + first_tile).choice(plans)


def plan_for(rules: Ruleset, view: View, seat: int) -> Plan:
    """Return a seat's plan. It follows from the position alone, so a bot can join at any time."""
    player = view.players[seat]
    shares = progress(rules, player.culture_space, player.pyramid, player.coins)
    best = max(shares)
    if best < _WITHIN_SIGHT:
        # The first tile discovered is public, lasting and random, so it favours no seat.
        discovered = view.tiles[rules.players :]
        return _first_plan(rules, player.civilization, discovered[0].tile if discovered else "")
    return (CULTURE, TECHNOLOGY, ECONOMIC)[shares.index(best)]
