"""Scenarios for ``civ2010`` and its expansions."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar, get_args

from msgspec.structs import replace

import civcore
from civcore import Action, civ2010
from civcore.civ2010 import (
    City,
    Figure,
    PlacedMarker,
    PlacedTile,
    Player,
    Query,
    Ruleset,
    State,
    View,
    toolkit,
)
from civcore.civ2010.model.answers import PickSquare
from civcore.civ2010.model.ids import Facing, FigureKind, Phase
from civcore.civ2010.rules.exploration import lay_tile
from civcore.civ2010.rules.turn import BeginPhase, BeginTurn
from civcore.civ2010.toolkit import Context
from civcore.engine import Secret, unknown
from civcore.plugins import PackSource
from civcore.toolkit import DONE

from .scenario import Scenario

__all__ = ["Table"]

T = TypeVar("T")


class Table(Scenario[State, View, Query, Ruleset]):
    """A game just after set-up, with seat 0 first and each capital on its suggested square.

    Trading is off unless the options say otherwise. Each arranging method takes its components
    from their decks; call :meth:`start` last, to play from the start of a phase.
    """

    def __init__(
        self,
        *civilizations: str,
        expansions: Iterable[object] = (),
        options: Mapping[str, object] | None = None,
        packs: Iterable[PackSource] = (),
        seed: int = 0,
    ) -> None:
        options = {
            "civilizations": civilizations,
            "first_player": 0,
            "trading": False,
            **(options or {}),
        }
        game = civ2010.new_game(
            players=len(civilizations),
            seed=seed,
            expansions=expansions,
            options=options,
            packs=packs,
        )
        super().__init__(game)
        while self.state.phase == "set-up":
            seat = game.to_act[0]
            game.apply(seat, self._set_up_choice(seat))

    def _set_up_choice(self, seat: int) -> Action:
        rules, placed = self.rules, self.state.tiles[seat]
        menu = self.game.legal_actions(seat)
        suggested = [s for s, ground in rules.printed(placed).items() if ground.suggested]
        return next(
            (a for a in menu if isinstance(a, PickSquare) and a.square in suggested), menu[0]
        )

    def _check_seat(self, seat: int) -> None:
        if seat not in range(-self.rules.players, self.rules.players):
            raise civcore.SetupError(unknown("seat", seat, range(self.rules.players)))

    def _check_square(self, square: str) -> None:
        _known("square", square, self.rules.grid.slot)

    def start(self, phase: Phase) -> None:
        """Drop all that is pending, and begin a phase of this turn."""
        _known("phase", phase, get_args(Phase))
        with self.arrange() as g:
            g.state.stack[:] = [BeginPhase(phase)]
            g.state.sealed = ()

    def next_turn(self) -> None:
        """Drop all that is pending, and begin the next turn. The first player marker moves on."""
        with self.arrange() as g:
            g.state.stack[:] = [BeginTurn()]
            g.state.sealed = ()

    def pass_until(self, seat: int, question: str) -> None:
        """Answer ``done`` for everyone until a seat is asked that kind of question."""
        _known("question", question, self.rules.questions)
        last = self.state.round + 2
        while self.question(seat) != question:
            if self.game.is_over or self.state.round > last:
                raise AssertionError(f"seat {seat} is never asked {question!r}")
            self.play(self.game.to_act[0], DONE)

    def pass_windows(self) -> None:
        """Answer ``done`` in every window that is open."""
        while self.game.to_act and self.question(self.game.to_act[0]) == "respond":
            self.play(self.game.to_act[0], DONE)

    def set(self, seat: int, **fields: object) -> None:
        """Assign fields of a player, such as ``trade=18``."""
        self._check_seat(seat)
        for field in fields:
            _known("field of a player", field, Player.__struct_fields__)
        with self.game.edit() as state:
            state.players[seat] = replace(state.players[seat], **fields)

    def learn(self, seat: int, *techs: str) -> None:
        """Put techs in their rows of a pyramid, whatever lies below, triggering nothing."""
        self._check_seat(seat)
        with self.arrange() as g:
            for name in techs:
                tech = g.rules.techs[_known("tech", name, g.rules.techs)]
                toolkit.fill_slot(g, seat, tech.level, tech.ref)

    def give(self, seat: int, *tokens: str) -> None:
        """Give resources, markers, cards or units, each as ``"kind:id"``."""
        self._check_seat(seat)
        with self.arrange() as g:
            for token in tokens:
                kind, _, face = _known("component", token, g.rules.catalogue).partition(":")
                if kind == "resource":
                    toolkit.take_resource(g, seat, face)
                elif kind == "unit":
                    player = g.state.players[seat]
                    forces = (*player.forces, _take(g, token, seat))
                    player.forces = tuple(sorted(forces, key=lambda unit: unit.deck))
                else:
                    toolkit.hold(g, seat, _take(g, token, seat))

    def forces(self, seat: int, *units: str) -> None:
        """Replace a seat's standing forces with those units, such as ``"infantry-3"``."""
        self._check_seat(seat)
        for name in units:
            _known("unit", name, self.rules.components["unit"])
        with self.arrange() as g:
            for unit in g.state.players[seat].forces:
                g.put_back(unit.deck, unit.face)
            g.state.players[seat].forces = ()
        self.give(seat, *(f"unit:{unit}" for unit in units))

    def figures(self, seat: int, *, armies: Iterable[str] = (), scouts: Iterable[str] = ()) -> None:
        """Replace a seat's figures with armies and scouts on those squares."""
        placed: list[tuple[FigureKind, Iterable[str]]] = [("army", armies), ("scout", scouts)]
        self.set(
            seat, figures=tuple(Figure(kind=k, square=s) for k, squares in placed for s in squares)
        )

    def reveal(
        self, square: str, tile: str, facing: Facing = "north", *, markers: bool = False
    ) -> None:
        """Lay a neutral tile in the slot that holds a square: by default, with no markers."""
        self._check_square(square)
        _known("tile", tile, self.rules.components["tile"])
        _known("facing", facing, get_args(Facing))
        with self.arrange() as g:
            _take(g, f"tile:{tile}", None)
            placed = PlacedTile(slot=g.rules.grid.slot[square], tile=tile, facing=facing)
            if markers:
                lay_tile(g, placed)
            else:
                g.state.tiles += (placed,)

    def marker(self, square: str, face: str) -> None:
        """Put a hut or village with that face, such as ``"hut:iron"``, on a square."""
        with self.arrange() as g:
            secret = _take(g, face, None)
            g.state.markers += (PlacedMarker(square=square, marker=secret.deck, face=secret),)

    def city(self, seat: int, square: str) -> None:
        """Put a seat's next city on a square."""
        self._check_seat(seat)
        with self.arrange() as g:
            number = len(toolkit.cities_of(g, seat))
            g.state.cities += (City(seat=seat, number=number, kind="city", centres=(square,)),)

    def build(self, item: str, square: str) -> None:
        """Put a building, wonder or great person in the city that a square belongs to."""
        _known("building, wonder or great person", item, self.rules.improvements)
        self._check_square(square)
        grid, cities = self.rules.grid, self.state.cities
        if not any(square in (*c.centres, *grid.outskirts(c.centres)) for c in cities):
            raise civcore.SetupError(f"{square} is part of no city")
        with self.arrange() as g:
            kind, _, face = item.partition(":")
            if kind == "wonder" and face in g.state.wonder_market:
                g.state.wonder_market = toolkit.without(g.state.wonder_market, face)
            elif kind != "building":
                _take(g, item, None)
            toolkit.place_piece(g, item, square)


def _known(what: str, name: T, among: Collection[T]) -> T:
    if name not in among:
        raise civcore.SetupError(unknown(what, name, among))
    return name


def _take(g: Context, ref: str, seat: int | None) -> Secret:
    card = g.rules.catalogue[_known("component", ref, g.rules.catalogue)]
    for name, deck in g.state.decks.items():
        if deck.kind == card.kind and card.id in deck.pool:
            g.state.decks[name] = replace(deck, pool=toolkit.without(deck.pool, card.id))
            return Secret(
                deck=name, face=card.id, seen=0 if seat is None else 1 << seat, back=card.back
            )
    raise civcore.SetupError(f"no {ref} is left in its deck")
