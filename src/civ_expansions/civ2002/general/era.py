"""What follows, for everybody, from the technologies in play and the era."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from civcore.toolkit import memoized

from ..model.components import Improvement, UnitLevel, Wonder
from ..model.effects import TradeRange
from ..model.ids import ERA_NUMBER, ERAS, EraId
from ..model.ruleset import Context, Ruleset, best_level

STARTING_RANGE = TradeRange(land=1)


class PieceOnSale(NamedTuple):
    """The price of a type of piece, and the technology whose owner earns the fee."""

    price: int
    technology: str | None = None


class Unlocked(NamedTuple):
    """What the technologies in play give everybody, in one era."""

    levels: Mapping[str, UnitLevel]
    """The level at which each type of military unit fights."""
    technologies: Mapping[str, int]
    """Those on sale, with their prices before any discount."""
    pieces: Mapping[str, PieceOnSale]
    """The types on sale."""
    improvements: tuple[str, ...]
    """Those on sale."""
    wonders: Mapping[str, int]
    """Those that are bought and not given, with their prices."""
    sizes: Mapping[int, int]
    """The sizes that a settlement may grow to, with their prices."""
    trade_range: TradeRange


class _Catalogue(NamedTuple):
    """All that can be on sale in one era, once the technologies that it needs are in play."""

    technologies: list[tuple[str, int, frozenset[str]]]
    """Each with its price and its prerequisites."""
    pieces: list[tuple[str, PieceOnSale]]
    """Each type's levels, weakest first, so that the best in play is the one sold."""
    improvements: list[Improvement]
    wonders: list[tuple[Wonder, int]]


def unlocked_by(rules: Ruleset, in_play: tuple[str, ...], era: EraId) -> Unlocked:
    """Work out what those technologies give everybody in that era."""
    known, printed = set(in_play), _catalogue(rules, era)
    improvements = [card.id for card in printed.improvements if card.technology in known]
    technologies = {
        technology: price
        for technology, price, prerequisites in printed.technologies
        if technology not in known and prerequisites <= known
    }
    pieces = {
        kind: piece
        for kind, piece in printed.pieces
        if piece.technology is None or piece.technology in known
    }
    return Unlocked(
        levels={
            kind: best_level(rules, kind, known) for kind, each in rules.levels.items() if each
        },
        technologies=technologies,
        pieces=pieces,
        improvements=tuple(improvements),
        wonders={card.id: cost for card, cost in printed.wonders if card.technology in known},
        sizes={
            size: row.cost
            for size, row in rules.sizes.items()
            if row.technology is None or row.technology in known
        },
        trade_range=_widest_trade_range(
            tuple([each for card, each in rules._trade_ranges if card in known])
        ),
    )


unlocked = memoized(lambda g: (g.rules, g.state.in_play, g.state.era))(unlocked_by)
"""Return what the technologies in play give everybody now."""


def is_past(era: EraId, now: EraId) -> bool:
    """Say whether ``era`` came before ``now``."""
    return ERA_NUMBER[era] < ERA_NUMBER[now]


@lru_cache(maxsize=16)
def _catalogue(rules: Ruleset, era: EraId) -> _Catalogue:
    return _Catalogue(
        technologies=_technologies_of(rules, era),
        pieces=_pieces_of(rules, era),
        improvements=[card for card in rules.improvements.values() if card.era == era],
        wonders=[(card, card.cost) for card in rules.wonders.values() if card.cost is not None],
    )


def _pieces_of(rules: Ruleset, era: EraId) -> list[tuple[str, PieceOnSale]]:
    """Price the settler, and each military type at its levels of this era."""
    pieces = []
    for kind, weakest_first in rules.levels.items():
        if kind in rules.settlers:
            pieces.append((kind, PieceOnSale(rules.eras[era].settler_cost)))
        for level in weakest_first:
            if level.era == era:
                pieces.append((kind, PieceOnSale(level.cost, level.technology)))
    return pieces


def _technologies_of(rules: Ruleset, era: EraId) -> list[tuple[str, int, frozenset[str]]]:
    """Price the technologies up to the next era: those of a past era at half, rounded up."""
    latest = ERA_NUMBER[era] + 1
    return [
        (
            card.id,
            ceil(card.cost / 2) if is_past(card.era, era) else card.cost,
            frozenset(card.prerequisites),
        )
        for card in rules.technologies.values()
        if ERA_NUMBER[card.era] <= latest
    ]


@lru_cache(maxsize=64)
def _widest_trade_range(given: tuple[TradeRange, ...]) -> TradeRange:
    ranges = (STARTING_RANGE, *given)
    return TradeRange(
        land=max(each.land for each in ranges),
        sea=max(each.sea for each in ranges),
        unlimited=any(each.unlimited for each in ranges),
    )


def coming_era(g: Context) -> EraId | None:
    """Return the era that begins when this round ends, if a later technology is in play."""
    era = g.state.era
    if g.rules._technologies_after[era].isdisjoint(g.state.in_play):
        return None
    return next_era(era)


def next_era(era: EraId) -> EraId:
    """Return the era that follows one that is not the last."""
    return ERAS[ERAS.index(era) + 1]
