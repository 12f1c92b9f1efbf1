"""The culture track."""

from collections.abc import Iterable

from civcore.engine import Message, Offer, Phrase, Refusal, rule

from ... import events
from ...general.cards import draw_card, hold
from ...general.modifiers import quantity
from ...general.notices import amounts_spent
from ...general.tokens import change_culture, change_trade
from ...model.components import CultureSpace
from ...model.keys import Quantity
from ...model.ruleset import Context
from ..abilities.availability import NOT_ENOUGH_CULTURE, NOT_ENOUGH_TRADE
from ..abilities.triggers import on_gaining
from ..phases import CityManagement

END_OF_TRACK = Phrase("end-of-track", "You are at the end of the culture track.")
_LABEL = Phrase("advance-culture", "Advance to space {space} for {culture} culture")
_WITH_TRADE = Phrase(
    "advance-culture-with-trade", "Advance to space {space} for {culture} culture and {trade} trade"
).under(_LABEL.code)


@rule
def draw_event(g: Context, seat: int, age: str) -> None:
    """Draw a culture event into the hand."""
    if card := draw_card(g, seat, f"{age}-event"):
        hold(g, seat, card)


def next_space(g: Context, seat: int) -> CultureSpace | None:
    """Return the space after a seat's marker, or None at the end of the track."""
    reached = g.state.players[seat].culture_space
    return g.rules.track[reached] if reached < len(g.rules.track) else None


def space_cost(g: Context, seat: int, space: CultureSpace) -> tuple[int, int]:
    """Return the culture and the trade that a seat pays to enter a space."""
    culture = quantity(g, seat, Quantity.TRACK_CULTURE_COST, space.culture)
    trade = quantity(g, seat, Quantity.TRACK_TRADE_COST, space.trade)
    return culture, trade


def space_refusal(g: Context, seat: int, space: CultureSpace) -> Refusal:
    """Return why a seat cannot pay for a space, or None."""
    player = g.state.players[seat]
    culture, trade = space_cost(g, seat, space)
    if player.culture < culture:
        return NOT_ENOUGH_CULTURE
    return NOT_ENOUGH_TRADE if player.trade < trade else None


def enter_space(g: Context, seat: int, space: CultureSpace, *, free: bool = False) -> None:
    """Pay for a space, move the marker there and take its reward."""
    if not free:
        culture, trade = space_cost(g, seat, space)
        change_culture(g, seat, -culture)
        change_trade(g, seat, -trade)
    g.state.players[seat].culture_space = space.number
    g.emit(events.CultureAdvanced(seat, space.number))
    on_gaining(g, seat, space)


@rule
def advance_culture(g: Context, seat: int, free: bool) -> None:
    """Move a seat's marker on by one space."""
    if space := next_space(g, seat):
        enter_space(g, seat, space, free=free)


class AdvanceCulture(Offer):
    """Pay for the next space of the culture track."""

    known_as = "culture-track"
    questions = (CityManagement,)

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return (cls(),)

    def refusal(self, g: Context, seat: int) -> Refusal:
        space = next_space(g, seat)
        return space_refusal(g, seat, space) if space else END_OF_TRACK

    def label(self, g: Context, seat: int) -> Message:
        space = g.rules.track[g.state.players[seat].culture_space]
        culture, trade = space_cost(g, seat, space)
        phrase = _WITH_TRADE if trade else _LABEL
        return phrase(space=space.number, culture=culture, trade=trade)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        culture, trade = space_cost(g, seat, g.rules.track[g.state.players[seat].culture_space])
        return amounts_spent(g, trade=trade, culture=culture)

    def perform(self, g: Context, seat: int) -> None:
        advance_culture(g, seat, False)
