"""Which victory a seat pursues, and what things are worth on the way to it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from random import Random

from msgspec import Struct

from civcore.engine import Effect

from .. import outcomes as do
from ..game.view import PlayerView, View
from ..model.components import Icons
from ..model.effects import Modifier, Outcome, While
from ..model.keys import Quantity
from ..model.ruleset import Ruleset
from ..rules.research import FULL_PYRAMID, slots_toward_victory
from ..rules.victory import COINS_TO_WIN

_WITHIN_SIGHT = 5.5
"""The turns from a victory at which a seat may give up its first plan for it."""
_LOYALTY = 1.5
"""The turns by which another victory must be nearer than the one that it set out for."""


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


class Strategy(Plan, frozen=True, kw_only=True):
    """A plan, with the other weights by which a bot follows it. The three bots differ in these."""

    foresight: float = 9.0
    """The turns for which an income is counted at the start of the game."""
    settler: float = 40.0
    """A scout, while there is a city to found."""
    city: float = 5.0
    """What one more city brings in a turn."""
    site: float = 0.12
    """The share of a site's worth that draws a settler to it."""
    gatherer: float = 1.4
    """What any other scout brings in a turn."""
    army: float = 12.0
    """The first army of a seat at peace. Each one after is worth a quarter of the last."""
    marker: float = 10.0
    """A hut or a village."""
    discovery: float = 7.0
    """An unexplored tile, to an army."""
    blockade: float = 1.0
    """What an army gains for each trade that it denies an opponent in a turn."""
    daring: float = 0.0
    """The strength that it grants itself when it weighs an attack."""
    vigilance: float = 1.0
    """How much it minds armies near its capital, and an opponent about to win."""
    speed: float = 3.0
    """A square of travel speed."""
    water: float = 5.0
    """Crossing water."""
    unlocking: float = 0.8
    """The share of a building's worth that unlocking it has."""
    level: float = 6.0
    """What a tech is expected to bring for each of its levels, before it is chosen."""
    resource_uses: float = 0.6
    """The share of turns in which it expects to have the resources that an ability takes."""
    culture_uses: float = 1.0
    """The same for culture."""
    trade_uses: float = 1.0
    """The same for trade."""
    battles: float = 1.5
    """How often it expects what a card rewards, such as a battle won."""
    saving: float = 0.7
    """The share of an ability's worth that the resources or the culture for it have."""
    great_person: float = 12.0


Planner = Callable[[Ruleset, View, int], Strategy]
"""Gives a seat's strategy, from the position alone."""

CULTURE = Strategy(victory="culture", culture=2.4, production=0.5)
ECONOMIC = Strategy(victory="economic", coin=18.0, culture=0.9)
MILITARY = Strategy(victory="military", production=1.1, strength=3.0, speed=12.0, water=18.0)
TECHNOLOGY = Strategy(victory="technology", trade=1.5, tech=40.0)
PEACEFUL = (CULTURE, TECHNOLOGY, ECONOMIC)
"""In the order of ``turns_to_victories``."""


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


def _plan_helped_by(part: Effect | Outcome) -> Strategy | None:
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
def _first_plan(rules: Ruleset, civilization: str, first_tile: str) -> Strategy:
    """Draw a plan that the sheet helps, or that suits anyone, with the tile as the seed.

    Coins are drawn twice as often as techs, which cannot come faster than one a turn.
    """
    effects = rules.civilizations[civilization].effects
    parts: list[Effect | Outcome] = [*effects, *outcomes_in(effects)]
    helped = [plan for part in parts if (plan := _plan_helped_by(part))]
    plans = [*dict.fromkeys(helped), ECONOMIC, ECONOMIC, TECHNOLOGY]
    return Random(civilization + first_tile).choice(plans)


def turns_to_victories(rules: Ruleset, player: PlayerView) -> tuple[float, float, float]:
    """Estimate the turns to the culture, technology and economic victories.

    Techs come one a turn. Culture and coins come the faster, the more a seat has gathered.
    """
    owed = _culture_owed(rules)[player.culture_space] - player.culture
    return (
        max(1, owed) / (4 + 0.9 * player.culture_space),
        sum(FULL_PYRAMID) - slots_toward_victory(player.pyramid),
        (COINS_TO_WIN - player.coins) / (0.6 + 0.13 * player.coins),
    )


@lru_cache(maxsize=16)
def _culture_owed(rules: Ruleset) -> list[int]:
    """Return the culture that the rest of the track costs, from each of its spaces."""
    costs = [space.culture for space in rules.track]
    return [sum(costs[space:]) for space in range(len(costs) + 1)]


def nearest_victory(rules: Ruleset, player: PlayerView, first: Strategy) -> Strategy:
    """Return the plan for a victory that has come within sight, or else the first plan."""
    turns, nearest = min(
        (turns + (plan.victory != first.victory) * _LOYALTY, index)
        for index, (plan, turns) in enumerate(
            zip(PEACEFUL, turns_to_victories(rules, player), strict=True)
        )
    )
    stays = turns > _WITHIN_SIGHT or PEACEFUL[nearest].victory == first.victory
    return first if stays else PEACEFUL[nearest]


def plan_for(rules: Ruleset, view: View, seat: int) -> Strategy:
    """Return a seat's plan. It follows from the position alone, so a bot can join at any time."""
    player = view.players[seat]
    # The first tile discovered is public, lasting and random, so it favours no seat.
    discovered = view.tiles[rules.players :]
    first = _first_plan(rules, player.civilization, discovered[0].tile if discovered else "")
    return nearest_victory(rules, player, first)
