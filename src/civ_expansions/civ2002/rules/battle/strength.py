"""What a unit rolls in a duel, and its chances."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from civcore.engine import Itemised, Message, Phrase, rule
from civcore.toolkit import itemise, require_known

from ...general.effects_in_force import effects_in_force
from ...general.era import unlocked
from ...general.labels import card_label
from ...general.settlements import settlement_of
from ...model.effects import Quantity
from ...model.ids import ERA_NUMBER
from ...model.ruleset import Context

SETTLEMENT_BONUS = 1
BEATS = {"cavalry": "infantry", "infantry": "artillery", "artillery": "cavalry"}

_LEVEL = Phrase("level", "level")
_SUPERIORITY = Phrase("superiority", "superiority")
_SETTLEMENT = Phrase("settlement", "settlement")


class Duelist(Struct, frozen=True, kw_only=True):
    """A player's army or fleet by its piece type, with the type of its escort."""

    seat: int
    kind: str
    escort: str | None = None


class Strength(Struct, frozen=True):
    """A duel's total is the roll of so many dice, plus the bonus."""

    dice: int
    bonus: Itemised


class Odds(Struct, frozen=True, kw_only=True):
    """The exact chances of one duel. A tie destroys both units."""

    win: Fraction
    tie: Fraction
    loss: Fraction


@rule
def strength(g: Context, unit: Duelist, enemy: Duelist, space: str | None) -> Strength:
    """Return what a unit rolls against an enemy in a space; with None, away from settlements."""
    for kind in (unit.kind, enemy.kind, unit.escort):
        if kind is not None and kind not in g.rules.piece_types:
            require_known(g, "piece-type", kind)
    if space is not None:
        require_known(g, "space", space)
    types, levels = g.rules.piece_types, unlocked(g).levels
    level = levels[unit.kind]
    dice = level.dice
    terms: list[tuple[Phrase | Message, int]] = [(_LEVEL, level.modifier)]
    if unit.escort is not None:
        dice += levels[unit.escort].dice
        terms.append((_LEVEL, levels[unit.escort].modifier))
    if BEATS.get(types[unit.kind].role) == types[enemy.kind].role:
        terms.append((_SUPERIORITY, ERA_NUMBER[level.era]))
    if space is not None and settlement_of(g, unit.seat, space):
        terms.append((_SETTLEMENT, SETTLEMENT_BONUS))
        modifiers = effects_in_force(g, unit.seat).modifiers
        for card, amount in modifiers.get(Quantity.SETTLEMENT_BONUS, ()):
            terms.append((card_label(g, card), amount))
    return Strength(dice, itemise(g, terms))


def duel_odds(g: Context, unit: Duelist, enemy: Duelist, space: str | None) -> Odds:
    """Return a unit's chances against an enemy in a space; with None, away from settlements."""
    ours, theirs = strength(g, unit, enemy, space), strength(g, enemy, unit, space)
    return odds(ours.dice, theirs.dice, ours.bonus.total - theirs.bonus.total)


@lru_cache(maxsize=1024)
def odds(dice: int, enemy_dice: int, lead: int) -> Odds:
    """Return the chances of a roll against another, with ``lead`` more in bonuses."""
    margins = Counter({lead: 1})
    for sign in [1] * dice + [-1] * enemy_dice:
        before, margins = margins, Counter()
        for margin, ways in before.items():
            for face in range(1, 7):
                margins[margin + sign * face] += ways
    rolls = 6 ** (dice + enemy_dice)
    win = Fraction(sum(ways for margin, ways in margins.items() if margin > 0), rolls)
    tie = Fraction(margins[0], rolls)
    return Odds(win=win, tie=tie, loss=1 - win - tie)
