"""What a unit rolls in a duel, and its chances."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from civcore.engine import Itemised, Phrase, rule

from ...general.effects_in_force import effects_in_force
from ...general.era import progress
from ...general.settlements import settlement_of
from ...model.ids import ERA_NUMBER
from ...model.ruleset import Context

SETTLEMENT_BONUS = 1
BEATS = {"cavalry": "infantry", "infantry": "artillery", "artillery": "cavalry"}

_LEVEL = Phrase("level", "level")()
_SUPERIORITY = Phrase("superiority", "superiority")()
_SETTLEMENT = Phrase("settlement", "settlement")()
SOURCE = Phrase("component", "{source:name}")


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
    """What a unit rolls against an enemy in a space; with None, away from any settlement."""
    types, levels = g.rules.piece_types, progress(g).levels
    level = levels[unit.kind]
    dice, terms = level.dice, [(_LEVEL, level.modifier)]
    if unit.escort is not None:
        dice += levels[unit.escort].dice
        terms.append((_LEVEL, levels[unit.escort].modifier))
    if BEATS.get(types[unit.kind].role) == types[enemy.kind].role:
        terms.append((_SUPERIORITY, ERA_NUMBER[level.era]))
    if space is not None and settlement_of(g, unit.seat, space):
        terms.append((_SETTLEMENT, SETTLEMENT_BONUS))
        for source, amount in effects_in_force(g, unit.seat).modifiers.get("settlement-bonus", ()):
            terms.append((g.say(SOURCE, source=source), amount))
    return Strength(dice, Itemised.of(terms))


@lru_cache(maxsize=1024)
def odds(dice: int, enemy_dice: int, lead: int) -> Odds:
    """The chances of a roll against another, with ``lead`` more in bonuses."""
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
