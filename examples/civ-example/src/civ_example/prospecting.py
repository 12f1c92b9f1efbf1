"""A new city action: prospect for a find whose worth is secret until it is sold."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from civcore.civ2010.toolkit import (
    CityAction,
    Context,
    Trading,
    change_trade,
    take_city_action,
    trade_cap_warnings,
)
from civcore.engine import (
    Event,
    Message,
    Offer,
    Part,
    PartView,
    Phrase,
    Refusal,
    Say,
    SeatNumber,
    Step,
)

Worth = Annotated[int, Meta(ge=1, le=6)]

HAS_FIND = Phrase("has-find", "You must sell your find before you prospect again.")
NO_FIND = Phrase("no-find", "You have no find to sell.")
FOUND = Phrase("found", "{seat:seat} makes a find worth {worth} trade.")
FOUND_IN_SECRET = Phrase("found-in-secret", "{seat:seat} makes a find.")


class FindsView(PartView):
    """Who holds a find is public; only its holder knows its worth."""

    holders: tuple[SeatNumber, ...]
    worth: Worth | None


class Finds(Part):
    """The worth of each seat's unsold find."""

    worth: dict[SeatNumber, Worth] = {}

    def view(self, g: Context, seat: int | None) -> FindsView:
        return FindsView(tuple(sorted(self.worth)), None if seat is None else self.worth.get(seat))

    def redraw(self, g: Context, seat: int | None) -> None:
        for holder in sorted(self.worth):
            if holder != seat:
                self.worth[holder] = g.roll("find")


class Prospected(Event):
    seat: SeatNumber
    worth: Worth | None

    def in_words(self, say: Say) -> Message:
        return say(FOUND if self.worth else FOUND_IN_SECRET)


class Dig(Step[Context]):
    seat: SeatNumber

    def run(self, g: Context) -> None:
        worth = g.state.of(Finds).worth[self.seat] = g.roll("find")
        g.emit(Prospected(self.seat, worth), to=[self.seat], others=Prospected(self.seat, None))


class Prospect(CityAction):
    text = "Prospect with the city on {centre}"

    def refusal(self, g: Context, seat: int) -> Refusal:
        return HAS_FIND if seat in g.state.of(Finds).worth else super().refusal(g, seat)

    def perform(self, g: Context, seat: int) -> None:
        take_city_action(g, seat, self.city, "prospect", Dig(seat))


class SellFind(Offer[Context]):
    questions = (Trading,)
    text = "Sell your find"

    @classmethod
    def candidates(cls, g: Context, seat: int) -> Iterable[Offer]:
        return [cls()]

    def refusal(self, g: Context, seat: int) -> Refusal:
        return None if seat in g.state.of(Finds).worth else NO_FIND

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        return trade_cap_warnings(g, seat, g.state.of(Finds).worth[seat])

    def perform(self, g: Context, seat: int) -> None:
        change_trade(g, seat, g.state.of(Finds).worth.pop(seat))
