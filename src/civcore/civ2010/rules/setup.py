"""Setting up the table, then each civilization."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from civcore import SetupError
from civcore.engine import Action, Phrase, Question, Refusal, SeatNumber, Step, rule

from .. import events
from ..general.cards import gain_unit
from ..general.figures import WATER, add_figure, figure_placement_refusal
from ..general.map import cities_of, explored_squares
from ..general.modifiers import quantity, spare_figures
from ..general.outskirts import city_yields
from ..general.placement import NOT_OUTSKIRTS
from ..general.tokens import change_trade
from ..general.wonder_market import PER_AGE, refill_market
from ..model.answers import PickSquare
from ..model.ids import AGES, CAPITAL, FigureKind
from ..model.keys import Quantity
from ..model.ruleset import Context, Ruleset, turn_order
from ..model.state import City, PlacedTile, Player
from .abilities.triggers import on_gaining
from .exploration import lay_tile
from .research import fill_slot
from .start_of_turn.cities import ON_WATER
from .turn import BeginTurn, set_first_player

NOT_CENTRAL = Phrase("not-central", "The capital goes on a central square of your home tile.")


def _civilizations_allowed(rules: Ruleset) -> list[str]:
    """Return the ids of those that can be dealt: the learning game leaves some out."""
    learning = rules.options.learning_game
    return [each.id for each in rules.civilizations.values() if each.learning_game or not learning]


def check(rules: Ruleset) -> None:
    """Raise SetupError for components and options that cannot make a game."""
    named = [each for each in rules.options.civilizations if each]
    if len(rules.options.civilizations) > rules.players:
        raise SetupError(f"option civilizations: there are only {rules.players} seats")
    for each in named:
        if named.count(each) > 1:
            raise SetupError(f"option civilizations: {each!r} is named twice")
        if each not in _civilizations_allowed(rules):
            raise SetupError(f"option civilizations: {each!r} is not in the learning game")
    if len(_civilizations_allowed(rules)) < rules.players:
        raise SetupError(f"there are too few civilizations for {rules.players} players")
    if len(rules.decks["tile"].pool) < len(rules.layout.neutrals):
        raise SetupError(f"the map needs {len(rules.layout.neutrals)} neutral tiles")
    for ref in ("figure:army", "figure:scout", "city-kind:capital", "city-kind:city"):
        if ref not in rules.cards:
            raise SetupError(f"the game cannot be played without {ref}")
    if all(each.access != "transition" for each in rules.governments.values()):
        raise SetupError("the game cannot be played without a government of transition")


@rule
def set_table(g: Context) -> None:
    """Deal the civilizations, the map and the decks. Wrap it to add a deck of your own."""
    state, rules = g.state, g.rules
    state.decks = dict(rules.decks)
    named = rules.options.civilizations
    unclaimed = [each for each in _civilizations_allowed(rules) if each not in named]
    for seat, name in zip_longest(range(rules.players), named):
        sheet = rules.civilizations[name or unclaimed.pop(g.choose("civilization", unclaimed))]
        state.players.append(Player(civilization=sheet.id, government=sheet.government))
        _, _, facing = rules.layout.homes[seat]
        lay_tile(g, PlacedTile(slot=seat, tile=sheet.home_tile, facing=facing))
    if not rules.options.learning_game:
        state.wonder_deck = tuple(age for age in AGES for _ in range(PER_AGE))


def set_up(g: Context) -> None:
    """Lay out the table, then queue each seat's own set-up and the first turn."""
    set_table(g)
    state, rules = g.state, g.rules
    for seat, player in enumerate(state.players):
        g.emit(events.CivilizationTaken(seat, player.civilization))
        # A starting tech goes in the bottom row, whatever its level.
        starting_tech = rules.civilizations[player.civilization].starting_tech
        fill_slot(g, seat, row=1, ref=f"tech:{starting_tech}")
        for kind in rules.unit_types.values():
            if kind.basic:
                gain_unit(g, seat, kind.id)
    first = rules.options.first_player
    set_first_player(g, g.pick("first-player", range(rules.players)) if first is None else first)
    g.then(DealWonders())
    for seat in turn_order(g):
        g.then(FoundCapital(seat), TakeBonuses(seat), DeployFigures(seat), SetDials(seat))
    g.then(BeginTurn())


class DealWonders(Step):
    """Turns up the first wonders of the market."""

    known_as = "setting-up"

    def run(self, g: Context) -> None:
        refill_market(g)


class FoundCapital(Step):
    """Has a seat place its capital. A civilization can do something ``Instead``."""

    known_as = "setting-up"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        g.then(PlaceCapital(self.seat))


def capital_sites(g: Context, seat: int) -> list[str]:
    """Return the central squares of a seat's home tile that are not water."""
    return [
        square for square in g.rules.grid.central(seat) if not explored_squares(g)[square].water
    ]


class PlaceCapital(Question):
    """The capital goes on a central square of the home tile, but not on water."""

    known_as = "setting-up"
    text = "Place your capital."

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickSquare, capital_sites(g, seat))

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if not isinstance(action, PickSquare):
            return None
        return ON_WATER if action.square in g.rules.grid.central(seat) else NOT_CENTRAL

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        printed = g.rules.printed(g.state.tiles[seat])
        suggested = [PickSquare(square) for square, ground in printed.items() if ground.suggested]
        return next((pick for pick in suggested if pick in menu), menu[0])

    def answer(self, g: Context, action: PickSquare) -> None:
        capital = City(seat=self.seat, number=CAPITAL, kind="capital", centres=(action.square,))
        g.state.cities += (capital,)
        g.emit(events.CapitalPlaced(self.seat, action.square))


class TakeBonuses(Step):
    """Gives a seat the starting bonuses of its civilization and of its starting tech."""

    known_as = "setting-up"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        sheet = g.rules.civilizations[g.state.players[self.seat].civilization]
        if not cities_of(g, self.seat):
            raise SetupError(f"{sheet.id}: what it does instead of found-capital must place one")
        on_gaining(g, self.seat, sheet)
        on_gaining(g, self.seat, g.rules.techs[sheet.starting_tech])


class DeployFigures(Step):
    """Has a seat place its starting armies, then its starting scouts."""

    known_as = "setting-up"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        for _ in range(quantity(g, self.seat, Quantity.STARTING_ARMIES)):
            g.then(Deploy(self.seat, "army"))
        for _ in range(quantity(g, self.seat, Quantity.STARTING_SCOUTS)):
            g.then(Deploy(self.seat, "scout"))


class Deploy(Question):
    """A starting figure goes on land in the capital's outskirts."""

    known_as = "setting-up"
    text = "Place your {kind:words} in your capital's outskirts."
    kind: FigureKind

    def _outskirts(self, g: Context) -> tuple[str, ...]:
        return g.rules.grid.outskirts(cities_of(g, self.seat)[0].centres)

    def _refusal(self, g: Context, square: str) -> Refusal:
        if square not in self._outskirts(g):
            return NOT_OUTSKIRTS
        if explored_squares(g)[square].water:
            return WATER
        return figure_placement_refusal(g, self.seat, square, 1)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        if spare_figures(g, self.seat, self.kind) < 1:
            return ()
        return [PickSquare(each) for each in self._outskirts(g) if self._refusal(g, each) is None]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return self._refusal(g, action.square) if isinstance(action, PickSquare) else None

    def answer(self, g: Context, action: PickSquare) -> None:
        add_figure(g, self.seat, self.kind, action.square)


class SetDials(Step):
    """Starts a seat's trade dial at the trade in its capital's outskirts."""

    known_as = "setting-up"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        squares = city_yields(g, self.seat).outskirts
        change_trade(g, self.seat, sum(square.icons.trade for square in squares))
