"""A plugin with typical mistakes. Each line marked "planted" must fail mypy, and no other."""

from collections.abc import Callable, Iterable

from civ_expansions.path_of_civilization.toolkit import Context as PathContext
from civcore import hookimpl
from civcore.civ2010 import Modifier, Permission, Permit, Quantity, State, events, toolkit
from civcore.civ2010.toolkit import Context, after, forbid, instead
from civcore.engine import Amendment, Done, Offer, Phrase, Sealed, Step
from civcore.toolkit import Key

NO = Phrase("no", "No.")


class Own(Key):
    LUCK = "luck", "luck"


class Vote(Sealed):
    pass


class Pray(Offer[Context]):
    questions = (toolkit.Trading,)

    def perform(self, g: Context, seat: int) -> None:
        g.state.players[seat].culture += 1
        g.state.players[seat].faith += 1  # planted: a state field in an offer


class Bribe(Offer[Context]):
    questions = (Vote,)  # planted: an offer that joins a sealed question

    def perform(self, g: PathContext, seat: int) -> None:  # planted: another game's context
        g.state.players[seat].vp += 1


class Rest(Step[Context]):
    def run(self, g: Context) -> None:
        g.state.turn += 1  # planted: a state field in a step


class Feast(Step):
    def run(self, g: State) -> None:  # planted: the state in the place of the context
        g.players[0].culture += 1


def on_tech(g: Context, event: events.TechLearned) -> None:
    toolkit.change_culture(g, event.seat, toolkit.quantity(g, event.seat, Own.LUCK))


def on_path_tech(g: PathContext, event: events.TechLearned) -> None:
    g.state.players[event.seat].vp += 1


def without_inner(g: Context, side: int) -> int:
    return side


def in_words(inner: Callable[[Context, int], int], g: Context, side: int) -> str:
    return str(inner(g, side))


@hookimpl
def civcore_rules() -> Iterable[Amendment]:
    learned, arts = events.TechLearned, toolkit.GainArts
    yield after(learned, on_tech)
    yield after(learned, lambda g, e: print(g.state.players[e.seat].trade, e.tech))
    yield instead(arts, lambda g, step: g.state.players[step.seat].culture > 5)
    yield forbid(Done, lambda g, seat, done: NO if g.state.round else None)
    yield after(learned, lambda g, e: print(g.state.player))  # planted: a state field in after
    yield instead(arts, lambda g, step: g.state.turn > 1)  # planted: a state field in instead
    yield forbid(Done, lambda g, s, a: NO if g.state.turn else None)  # planted: and in forbid
    yield after(events.ArtsDevoted, on_tech)  # planted: the wrong event class
    yield after(learned, lambda g, e: print(e.technology))  # planted: an event's field
    yield after(learned, on_path_tech)  # planted: a listener for another game
    yield toolkit.battle_total.wrap(without_inner)  # planted: a wrapper's parameters
    yield toolkit.battle_total.wrap(in_words)  # planted: a wrapper's return type


def keys(g: Context) -> object:
    return [
        Modifier(quantity=Quantity.ARTS, add=1, per="coins"),
        Modifier(quantity="trade-income", add=1),
        Modifier(quantity=Own.LUCK, add=1),
        Permit("fly-over"),
        toolkit.permitted(g, 0, Permission.FLY_OVER),
        Modifier(quantity="trade-incom", add=1),  # planted: a misspelt key in an effect
        toolkit.permitted(g, 0, "fly-ovr"),  # planted: a misspelt key in a rule
        toolkit.quantity(g, 0, Permission.FLY_OVER),  # planted: a key of another family
    ]
