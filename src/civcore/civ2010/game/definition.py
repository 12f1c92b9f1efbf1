"""The game as the engine sees it."""

from collections.abc import Iterable, Mapping
from typing import Any

from civcore.engine import Assembly
from civcore.toolkit import EffectIndex, total

from ..general.cards import forget_onlookers
from ..general.effects_in_force import effects_in_force
from ..general.modifiers import count, is_within
from ..model.effects import While
from ..model.ruleset import Context, Ruleset
from ..rules import setup
from ..rules.abilities.triggers import watchers
from ..rules.combat.battle import redraw_hands
from ..rules.victory import check_victory_and_hand_limits, tie_break
from . import validation
from .query import Query
from .view import View, view_of
from .words import words


class Rules(Ruleset):
    """The ruleset, with each call of the engine passed on to the rule that answers it."""

    view_type = View
    won_on_points = False

    def __init__(self, assembly: Assembly) -> None:
        super().__init__(assembly)
        for amendment in watchers(self):
            self.amend(amendment)

    def own_domains(self) -> Mapping[str, Iterable[str | int]]:
        return {**super().own_domains(), "word": words(self)}

    def check(self) -> None:
        setup.check(self)

    def start(self, g: Context) -> None:
        setup.set_up(g)

    def settle(self, g: Context) -> None:
        check_victory_and_hand_limits(g)

    def effects_in_force(self, g: Context, seat: int) -> EffectIndex:
        return effects_in_force(g, seat)

    def _condition_holds(self, g: Context, seat: int, source: str, condition: While) -> bool:
        number = count(g, seat, condition.count, source, None)
        return is_within(number, condition.at_least, condition.at_most)

    def scores(self, g: Context) -> Iterable[int]:
        return [total(tie_break(g, seat)) for seat in range(self.players)]

    def view(self, g: Context, seat: int | None, common: Mapping[str, Any]) -> View:
        return view_of(g, seat, common)

    def query(self, g: Context, seat: int | None) -> Query:
        return Query(g)

    def redraw(self, g: Context, seat: int | None) -> None:
        redraw_hands(g, seat)
        forget_onlookers(g, seat)

    def faults(self, g: Context) -> Iterable[str]:
        return validation.faults(g)

    def face_up(self, g: Context) -> Iterable[str]:
        return validation.face_up(g)

    def seat_component(self, g: Context, seat: int) -> str:
        return f"civilization:{g.state.players[seat].civilization}"
