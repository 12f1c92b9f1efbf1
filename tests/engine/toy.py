"""A game small enough to test the engine by: bid in secret, then keep or swap a hidden card."""

from typing import Annotated

from msgspec import Meta

import civcore
from civcore import engine
from civcore.engine import (
    Action,
    Component,
    Event,
    Phrase,
    Question,
    Sealed,
    Secret,
    SecretView,
    Step,
)
from civcore.plugins import GameSpec, component_hook

TOO_DEAR = Phrase("too-dear", "You cannot afford {amount}.")


class Gem(Component, frozen=True, kw_only=True):
    kind = "gem"
    worth: int


class Hooks:
    @component_hook(Gem)
    def civcore_gems(self):
        """Add gems."""


class Purse(engine.Part):
    spent: list[int] = []


class State(engine.State, kw_only=True):
    gold: list[Annotated[int, Meta(ge=0)]] = []
    gems: list[Secret] = []


class View(engine.View, frozen=True, kw_only=True):
    gold: tuple[int, ...]
    gems: tuple[SecretView, ...]


class Bid(Action):
    amount: Annotated[int, Meta(ge=0, le=5)]


class Keep(Action):
    pass


class Swap(Action):
    pass


class Explode(Action):
    pass


class Drew(Event):
    text = "{seat:seat} draws {gem}."
    seat: int
    gem: str


class Auction(Sealed):
    def actions(self, g, seat):
        return [Bid(n) for n in range(min(5, g.state.gold[seat]) + 1)]

    def refusal(self, g, seat, action):
        return TOO_DEAR if isinstance(action, Bid) else None

    def reveal(self, g, answers):
        winner = max(answers, key=lambda seat: answers[seat][0].amount)
        g.state.gold[winner] -= answers[winner][0].amount
        g.state.of(Purse).spent.append(answers[winner][0].amount)
        g.then(Trade(winner), Trade(winner), Round())


class Trade(Question):
    def actions(self, g, seat):
        return [Keep(), Swap(), Explode()]

    def answer(self, g, action):
        if action != Keep():
            old, new = g.state.gems[self.seat], g.deal("gems", self.seat)
            g.discard("gems", old.face)
            g.state.gems[self.seat] = new
            g.emit(Drew(self.seat, new.face), to=[self.seat], others=Drew(self.seat, "a gem"))
        if action == Explode():
            g.state.of(Purse).spent.append(99)
            raise ZeroDivisionError


class Round(Step):
    def run(self, g):
        if g.next_round():
            g.then(Auction())


class Rules(engine.Ruleset):
    state_type, view_type = State, View

    def start(self, g):
        g.state.decks["gems"] = self.deck("gem", self.all(Gem).values())
        g.state.gold = [4] * self.players
        g.state.gems = [g.deal("gems", seat) for seat in range(self.players)]
        g.then(Round())

    def scores(self, g):
        return [self.all(Gem)[gem.face].worth for gem in g.state.gems]

    def view(self, g, seat, common):
        return View(
            **common, gold=tuple(g.state.gold), gems=tuple(s.view(seat) for s in g.state.gems)
        )


@civcore.hookimpl
def civcore_games():
    return [
        GameSpec(id="toy", name="Toy", version="1", players=range(2, 4), ruleset=Rules, hooks=Hooks)
    ]


@civcore.hookimpl
def civcore_types():
    return [Purse, Bid, Keep, Swap, Explode, Drew, Auction, Trade, Round]


@civcore.hookimpl
def civcore_gems():
    return [Gem(id=f"gem-{worth}", worth=worth) for worth in range(12)]
