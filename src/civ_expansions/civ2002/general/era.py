"""What follows, for everybody, from the technologies in play and the era."""

from collections.abc import Mapping
from typing import NamedTuple

from civcore.toolkit import memoized

from ..model.components import UnitLevel
from ..model.effects import TradeRange
from ..model.ids import ERA_NUMBER, EraId
from ..model.ruleset import Ruleset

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


progress = memoized(lambda g: (g.rules, g.state.in_play, g.state.era))(progress_of)
"""What the technologies in play give everybody now."""


def is_past(era: EraId, now: EraId) -> bool:
    return ERA_NUMBER[era] < ERA_NUMBER[now]
