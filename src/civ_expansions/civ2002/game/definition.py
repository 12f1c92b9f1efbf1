"""The game as the engine sees it."""

from collections.abc import Iterable, Mapping
from typing import Any

from civcore.toolkit import EffectIndex

from ..general.effects_in_force import effects_in_force
from ..model.ruleset import Context, Ruleset, seats_in_game
from ..rules import setup
from ..rules.scoring import score
from . import validation
from .query import Query
from .view import View, view_of


class Rules(Ruleset):
    view_type = View

    def check(self) -> None:
        setup.check(self)

    def start(self, g: Context) -> None:
        setup.set_up(g)

    def effects_in_force(self, g: Context, seat: int) -> EffectIndex:
        return effects_in_force(g, seat)

    def scores(self, g: Context) -> Iterable[int]:
        return [score(g, seat, g.state.ending).total for seat in range(self.players)]

    def contenders(self, g: Context) -> Iterable[int]:
        return seats_in_game(g, 0)

    def view(self, g: Context, seat: int | None, common: Mapping[str, Any]) -> View:
        return view_of(g, common)

    def query(self, g: Context, seat: int | None) -> Query:
        return Query(g)

    def face_up(self, g: Context) -> Iterable[str]:
        return [f"marker:{marker}" for marker in g.state.explored.values() if marker]

    def faults(self, g: Context) -> Iterable[str]:
        return validation.faults(g)
