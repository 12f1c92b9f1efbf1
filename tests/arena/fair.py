"""A game of cards whose every offer, gain and use a test can script.

Each round each seat makes one choice: it buys a card, plays or discards one, mocks a rival's, or
passes. Playing a card scores a point. After three rounds the best score wins.
"""

import sys
from typing import Annotated

from civcore import engine, hookimpl
from civcore.plugins import GameSpec, component_hook
from civcore.toolkit.panels import components, seat_panel

CardId = Annotated[str, engine.domain("card")]

HAND = engine.Phrase("fair-hand", "Hand")
WISHES = engine.Phrase("fair-wishes", "To buy")


class Card(engine.Component, frozen=True, kw_only=True):
    kind = "card"
    from_round: int = 1


class Hooks:
    @component_hook(Card)
    def civcore_cards():
        """Add cards."""


class State(engine.State):
    hands: tuple[tuple[CardId, ...], ...] = ()
    points: tuple[int, ...] = ()


class View(engine.View, frozen=True, kw_only=True):
    pass


class Buy(engine.Action):
    card: CardId


class Play(engine.Action):
    card: CardId


class Discard(engine.Action):
    card: CardId


class Mock(engine.Action):
    card: CardId


class Discarded(engine.GainOrLoss):
    text = "{seat:seat} discards {card:name}."
    seat: engine.SeatNumber
    card: CardId


class Round(engine.Step):
    def run(self, g):
        if g.state.round == 3:
            points = g.state.points
            g.finish("points", [seat for seat, n in enumerate(points) if n == max(points)])
        elif g.next_round():
            g.then(*map(Turn, range(g.rules.players)), self)


def changed(values, seat, value):
    return (*values[:seat], value, *values[seat + 1 :])


class Turn(engine.Question):
    def actions(self, g, seat):
        for card in g.rules.all(Card).values():
            if card.from_round <= g.state.round:
                yield Buy(card.id)
        for card in dict.fromkeys(g.state.hands[seat]):
            yield from (Play(card), Discard(card))
        yield from map(Mock, dict.fromkeys(g.state.hands[1 - seat]))
        yield engine.Done()

    def answer(self, g, action):
        state, seat = g.state, self.seat
        hand = state.hands[seat]
        if isinstance(action, Buy):
            state.hands = changed(state.hands, seat, (*hand, action.card))
        elif isinstance(action, Play):
            state.points = changed(state.points, seat, state.points[seat] + 1)
        elif isinstance(action, Discard):
            state.hands = changed(state.hands, seat, tuple(c for c in hand if c != action.card))
            g.emit(Discarded(seat=seat, card=action.card))


class Rules(engine.Ruleset):
    state_type = State
    view_type = View

    def start(self, g):
        g.state.hands, g.state.points = (("heirloom",), ()), (0, 0)
        g.then(Round())

    def scores(self, g):
        return g.state.points

    def view(self, g, seat, common):
        return View(**common)


class Script:
    """Plays each seat's lines, one a round."""

    def __init__(self, *seats):
        self.seats = seats

    def choose(self, seat, rng):
        wanted = self.seats[seat.number][seat.view().round - 1]
        return next((a for a in seat.legal_actions() if str(a) == wanted), engine.Done())


@hookimpl
def civcore_games():
    yield GameSpec(
        id="fair", name="Fair", version="1", players=range(2, 3), ruleset=Rules, hooks=Hooks
    )


@hookimpl
def civcore_types():
    return [sys.modules[__name__], engine.Done]


@hookimpl
def civcore_cards():
    yield from (Card(id="apple"), Card(id="pear"), Card(id="plum", from_round=2))
    yield from (Card(id="heirloom", from_round=9), Card(id="unicorn", from_round=9))


@hookimpl
def civcore_panels():
    def panels(g, view):
        for seat, hand in enumerate(g.state.hands):
            rows = [components(g, HAND, [f"card:{each}" for each in hand])]
            if seat == view.seat:
                rows.append(components(g, WISHES, ["card:unicorn"]))
            yield seat_panel(g, seat, rows)

    return panels
