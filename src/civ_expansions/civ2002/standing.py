"""What follows from the technologies in play, and from the cards that a player holds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from civcore.engine import Effect

from .catalogue import Context, Ruleset
from .components import Improvement, Technology, UnitLevel, Wonder
from .effects import Discount, Modifier, Permit, TradeRange
from .names import ERA_NUMBER, EraId

E = TypeVar("E", bound=Effect)

STARTING_RANGE = TradeRange(land=1)


class Progress(NamedTuple):
    """What the technologies in play give everybody, in one era."""

    levels: Mapping[str, UnitLevel]
    """The level at which each type of military unit fights."""
    technologies: Mapping[str, int]
    """Those on sale, with their prices before any discount."""
    pieces: Mapping[str, tuple[int, str | None]]
    """The types on sale, each with its price and the technology that earns the fee."""
    improvements: tuple[str, ...]
    wonders: Mapping[str, int]
    sizes: frozenset[int]
    trade_range: TradeRange


def progress(g: Context) -> Progress:
    return g.cached("progress", progress_of, g.state.in_play, g.state.era)


def progress_of(rules: Ruleset, in_play: tuple[str, ...], era: EraId) -> Progress:
    known, now = set(in_play), ERA_NUMBER[era]
    levels: dict[str, UnitLevel] = {}
    pieces: dict[str, tuple[int, str | None]] = {}
    for kind, all_levels in rules.levels.items():
        if not all_levels:
            pieces[kind] = (rules.eras[era].settler_cost, None)
            continue
        levels[kind] = all_levels[0]
        for level in all_levels:
            if level.technology in known:
                levels[kind] = level
                if level.era == era:
                    pieces[kind] = (level.cost, level.technology)
    ranges = [STARTING_RANGE] + [
        effect
        for technology in in_play
        for effect in rules.technologies[technology].effects
        if isinstance(effect, TradeRange)
    ]
    return Progress(
        levels=levels,
        technologies={
            each.id: each.cost if ERA_NUMBER[each.era] >= now else (each.cost + 1) // 2
            for each in rules.technologies.values()
            if each.id not in known
            and ERA_NUMBER[each.era] <= now + 1
            and known.issuperset(each.prerequisites)
        },
        pieces=pieces,
        improvements=tuple(
            [i.id for i in rules.improvements.values() if i.era == era and i.technology in known]
        ),
        wonders={
            each.id: each.cost
            for each in rules.wonders.values()
            if each.cost is not None and each.technology in known
        },
        sizes=frozenset(
            size
            for size, each in rules.sizes.items()
            if each.technology is None or each.technology in known
        ),
        trade_range=TradeRange(
            land=max(each.land for each in ranges),
            sea=max(each.sea for each in ranges),
            unlimited=any(each.unlimited for each in ranges),
        ),
    )


class Powers(NamedTuple):
    """A player's lasting effects that are not obsolete. Sources are ``"kind:id"``."""

    modifiers: Mapping[str, list[tuple[str, int]]]
    """(source, amount) pairs, by quantity."""
    totals: Mapping[str, int]
    discounts: Mapping[str, int]
    """By the technology's era."""
    permits: Mapping[str, list[str]]
    """Sources, by permission."""
    effects: Sequence[tuple[str, Effect]]


def powers(g: Context, seat: int) -> Powers:
    player = g.state.players[seat]
    return g.cached(
        seat, _powers, player.technologies, player.wonders, player.improvements, g.state.era
    )


def in_force(g: Context, seat: int, cls: type[E]) -> Sequence[tuple[str, E]]:
    """A seat's effects of that class that are in force, each after its source, as ``"kind:id"``."""
    return [(source, each) for source, each in powers(g, seat).effects if isinstance(each, cls)]


def permits(g: Context, seat: int, permission: str) -> Sequence[str]:
    """A player's sources of a permission. Most menus ask, and most players have none."""
    player = g.state.players[seat]
    for card in g.rules._granting[permission]:
        if card in player.wonders or card in player.technologies or card in player.improvements:
            return powers(g, seat).permits.get(permission, ())
    return ()


def _powers(
    rules: Ruleset,
    technologies: tuple[str, ...],
    wonders: tuple[str, ...],
    improvements: tuple[str, ...],
    era: EraId,
) -> Powers:
    held: list[Technology | Wonder | Improvement] = [
        *map(rules.technologies.__getitem__, technologies),
        *map(rules.wonders.__getitem__, wonders),
        *map(rules.improvements.__getitem__, improvements),
    ]
    now = ERA_NUMBER[era]
    modifiers: dict[str, list[tuple[str, int]]] = {}
    totals: dict[str, int] = {}
    discounts: dict[str, int] = {}
    granted: dict[str, list[str]] = {}
    effects = [(c.ref, each) for c in held if ERA_NUMBER[c.era] >= now for each in c.effects]
    for source, effect in effects:
        if isinstance(effect, Modifier):
            modifiers.setdefault(effect.quantity, []).append((source, effect.add))
            totals[effect.quantity] = totals.get(effect.quantity, 0) + effect.add
        elif isinstance(effect, Discount):
            discounts[effect.era] = discounts.get(effect.era, 0) + effect.amount
        elif isinstance(effect, Permit):
            granted.setdefault(effect.permission, []).append(source)
    return Powers(modifiers, totals, discounts, granted, effects)


def is_past(era: EraId, now: EraId) -> bool:
    return ERA_NUMBER[era] < ERA_NUMBER[now]
