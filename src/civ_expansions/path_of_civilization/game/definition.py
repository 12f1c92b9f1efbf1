"""The game as the engine sees it."""

from collections.abc import Iterable, Mapping
from typing import Any

from civcore.toolkit import EffectIndex

from ..general import gains
from ..general.effects_in_force import effects_in_force
from ..model.ruleset import Context, Ruleset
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

    def settle(self, g: Context) -> None:
        gains.ask_to_assign_research(g)

    def effects_in_force(self, g: Context, seat: int) -> EffectIndex:
        return effects_in_force(g, seat)

    def scores(self, g: Context) -> Iterable[int]:
        return [score(g, seat) for seat in self.seats]

    def view(self, g: Context, seat: int | None, common: Mapping[str, Any]) -> View:
        return view_of(g, common)

    def query(self, g: Context, seat: int | None) -> Query:
        return Query(g)

    def faults(self, g: Context) -> Iterable[str]:
        return validation.faults(g)

    def face_up(self, g: Context) -> Iterable[str]:
        return validation.face_up(g)

    def take_from_supply(self, g: Context, ref: str) -> bool:
        return super().take_from_supply(g, ref) or validation.take_spare(g, ref)

    def seat_component(self, g: Context, seat: int) -> str:
        return f"civilization:{g.state.players[seat].civilization}"
