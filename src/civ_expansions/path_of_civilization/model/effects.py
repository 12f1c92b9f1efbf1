"""The three kinds of effect that a card can list, and the words for those that last."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from civcore import Message
from civcore.engine import Effect, Open, Phrase

from .counts import Cards, Count
from .gain import NOTHING, RESEARCH, Gain
from .ids import AGENTS, Amount, Change, MarketLevel, Positive, Round, TechnologyId

if TYPE_CHECKING:
    from .ruleset import Context

_WORTH = Phrase(
    "worth-for-each", "Worth {each} victory {each:point|points} for each {thing} that you have."
)
_WORTH_MORE = Phrase(
    "worth-base-and-for-each",
    "Worth {base} victory {base:point|points}, plus {each} for each {thing} that you have.",
)
_YIELDS = Phrase("yields-each-round", "Yields {gain} each round.")
_ALSO_YIELDS = Phrase("technology-also-yields", "{technology:name} also yields {gain}.")
_CHEAPER = Phrase("cards-cost-less", "You pay {change} less for {cards}.")
_DEARER = Phrase("cards-cost-more", "You pay {change} more for {cards}.")
_BUYING_GIVES = Phrase("purchase-gives", "For each {card} that you buy, gain {gain}.")
_BUYING_SCORES = Phrase(
    "purchase-scores", "For each {card} that you buy, gain its printed victory points."
)
_BUYING_DOES_BOTH = Phrase(
    "purchase-gives-and-scores",
    "For each {card} that you buy, gain {gain} and its printed victory points.",
)
_UNIT_POWER = Phrase("unit-has-more-power", "Each unit has {bonus} more power.")
_GROUP_POWER = Phrase("group-has-more-power", "Each group of {units} units has {bonus} more power.")


class Outcome(Effect):
    """Happens once: when the card is obtained, or as a challenge's destiny."""

    abstract: ClassVar[bool] = True

    def resolve(self, g: Context, seats: tuple[int, ...], source: str) -> None:
        """Make it happen to those seats together. ``source`` is the card, as ``"kind:id"``."""
        raise NotImplementedError

    def faults(self) -> Iterable[str]:
        """Yield each reason why it could not do what it says."""
        return ()

    def _foreseen(self, g: Context, seat: int) -> Gain | None:
        """Return what it is sure to give the seat now, or None if it would do nothing at all."""
        return NOTHING


class Power(Effect):
    """Lasts: while a leader lives, once a card is owned, or once a challenge has resolved."""

    abstract: ClassVar[bool] = True

    def faults(self) -> Iterable[str]:
        """Yield each reason why it could not do what it says."""
        return ()


class Worth(Effect, kw_only=True):
    """Scores at the end of the game, wherever the card lies."""

    base: Amount = 0
    each: Amount = 1
    per: Open[Count]

    def points(self, g: Context, seat: int) -> int:
        """Return the VP that it would give the seat now."""
        return self.base + self.each * self.per.count(g, seat)

    def in_words(self) -> Message:
        phrase = _WORTH_MORE if self.base else _WORTH
        return phrase(base=self.base, each=self.each, thing=self.per._after(1))


class Income(Power):
    """Agents in each deployment phase and research in each research phase, within the limit."""

    gain: Gain
    technology: TechnologyId | None = None
    """Only for each copy of this technology on the side of the board that the phase uses."""

    def in_words(self) -> Message:
        phrase = _ALSO_YIELDS if self.technology else _YIELDS
        return phrase(gain=self.gain.in_words(), technology=self.technology)

    def faults(self) -> Iterable[str]:
        if self.gain != self.gain.only(*AGENTS, *RESEARCH):
            yield "an income can hold only agents and research points"


class Price(Power):
    """Cards cost more or less."""

    cards: Cards
    change: Change

    def in_words(self) -> Message:
        phrase = _CHEAPER if self.change < 0 else _DEARER
        return phrase(change=abs(self.change), cards=self.cards.in_words())


class OnPurchase(Power, kw_only=True):
    """A gain for each such card bought."""

    cards: Cards
    gain: Gain = NOTHING
    printed_vp: bool = False
    """Whether the card's own VP are gained too. They still score at the end."""

    def in_words(self) -> Message:
        scoring = _BUYING_DOES_BOTH if self.gain.size else _BUYING_SCORES
        phrase = scoring if self.printed_vp else _BUYING_GIVES
        return phrase(card=self.cards._after(1), gain=self.gain.in_words())


class OnGrowth(Power):
    """A gain when the population pawn moves, once a phase at most."""

    text = "When your population grows, gain {gain}, once a phase."
    gain: Gain


class OnMatchingForce(Power):
    """A gain at each battle where the player's power is at least the outside force."""

    text = "When your power in a battle is at least the outside force, gain {gain}."
    gain: Gain


class UnitPower(Power):
    """Extra power for each full group of so many units."""

    bonus: Amount
    units: Positive = 1

    def in_words(self) -> Message:
        phrase = _UNIT_POWER if self.units == 1 else _GROUP_POWER
        return phrase(units=self.units, bonus=self.bonus)


class Nonviolence(Power):
    """Every unit gained is a sage instead."""

    text = "Each unit that you would gain is a sage instead."


class NoPopulationAmbassadors(Power):
    """The population track gives no ambassadors."""

    text = "The population track gives you no ambassadors."


class BenefitMultiplier(Power):
    """A change to every multiplier of the philosophy track."""

    text = "Your benefit multipliers change by {change:+}."
    change: Change


class AutomaPower(Power):
    """A change to the Automa's power in every battle."""

    text = "The Automa's power changes by {change:+} in every battle."
    change: Change


class AutomaSurge(Power):
    """In one round the Automa takes one more philosophy level, wonder and leader."""

    text = (
        "In round {round} the Automa also gains a philosophy level,"
        " and a wonder and a leader of level {level}."
    )
    round: Round
    level: MarketLevel
