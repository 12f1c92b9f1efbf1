"""The answers that many questions share. The question says what a pick is for."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from civcore.engine import Action, Message, Phrase, SeatNumber

from .ids import MAX_FIGURES, CityNumber, Front, Item, ResourceId, Square, TechId, Token, UnitId
from .ruleset import Context

_CITY = Phrase("pick-city", "The city on {centre}")
_FIGURE = Phrase("pick-figure", "The {status:words} {kind:words} of {seat:seat} on {square}")
_TOKEN = Phrase("pick-token", "{token:name} ({token_kind:words})")


def city_centre(g: Context, seat: int, number: int) -> str:
    """Return the square by which messages name a city."""
    return next(
        city.centres[0] for city in g.state.cities if city.seat == seat and city.number == number
    )


class PickSquare(Action):
    """Choose a square."""

    text = "Square {square}"
    square: Square


class PickSeat(Action):
    """Choose a player."""

    text = "{seat:seat}"
    seat: SeatNumber


class PickCity(Action):
    """Choose one of your cities."""

    city: CityNumber

    def label(self, g: Context, seat: int) -> Message:
        return _CITY(centre=city_centre(g, seat, self.city))

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return (f"square:{city_centre(g, seat, self.city)}",)


class PickFigure(Action):
    """Choose a figure, by its index among its owner's figures."""

    seat: SeatNumber
    index: Annotated[int, Meta(ge=0, le=MAX_FIGURES - 1)]

    def label(self, g: Context, seat: int) -> Message:
        figure = g.state.players[self.seat].figures[self.index]
        return g.say(
            _FIGURE, seat=self.seat, kind=figure.kind, square=figure.square, status=figure.status
        )

    def concerns(self, g: Context, seat: int) -> Iterable[str]:
        return (f"square:{g.state.players[self.seat].figures[self.index].square}",)


class PickTech(Action):
    """Choose a tech."""

    text = "{tech:name}"
    tech: TechId


class PickItem(Action):
    """Choose a figure, unit type, building, wonder or great person."""

    text = "{item:name}"
    item: Item


class PickResource(Action):
    """Choose a resource."""

    text = "{resource:name}"
    resource: ResourceId


class PickToken(Action):
    """Choose a resource token, a marker or a card that you hold."""

    token: Token

    def label(self, g: Context, seat: int) -> Message:
        kind = g.rules.cards[self.token].kind
        return g.say(_TOKEN, token=self.token, token_kind=kind, kind=kind.replace("-", " "))


class PickUnit(Action):
    """Choose a unit card."""

    text = "{unit:name}"
    unit: UnitId


class PickFront(Action):
    """Choose a front of the battle."""

    text = "Front {front}"
    front: Front


class PickOption(Action):
    """Choose one of the alternatives that a card lists, counted from 0."""

    text = "Alternative {option}"
    option: Annotated[int, Meta(ge=0, le=19)]
