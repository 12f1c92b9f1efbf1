"""The lasting effects that the expansion adds to the base game's vocabulary."""

from typing import Annotated, cast

from civcore.civ2010 import Modifier
from civcore.civ2010.toolkit import Amount, CountName, Outcomes
from civcore.engine import Effect, Message, Phrase, domain, in_a_row

from .keys import WisdomTally

_AFTER_BATTLE = Phrase("effect-after-battle", "After each of your battles: {do}")
_WHERE_DEVELOPED = Phrase(
    "effect-in-developed-cities",
    "{modifier:clause}, where its outskirts hold two different buildings or wonders.",
)


class AfterBattle(Effect):
    """Happens as each of its owner's battles is decided, whoever has won."""

    do: Outcomes

    def in_words(self) -> Message:
        return _AFTER_BATTLE(do=in_a_row(each.in_words() for each in self.do))


class InDevelopedCities(Modifier, kw_only=True):
    """A modifier for each city whose outskirts hold two different buildings or wonders."""

    per: CountName | None = cast(CountName, WisdomTally.DEVELOPED_CITY.value)

    def in_words(self) -> Message:
        return _WHERE_DEVELOPED(modifier=Modifier(quantity=self.quantity, add=self.add).in_words())


class SecondTech(Effect):
    """On researching, its owner may pay more trade for a second tech of that level or lower."""

    text = "On researching, you may pay {trade} more trade for a second tech of no higher level."
    trade: Amount


class StrongerUnits(Effect, kw_only=True):
    """Its owner's units of one type deal more wounds."""

    text = "{unit_type:name} units have +{strength} strength."
    unit_type: Annotated[str, domain("unit-type")]
    strength: Amount


class UnitCostCap(Effect):
    """No unit costs its owner more than so much."""

    text = "No unit costs you more than {cost}."
    cost: Amount
