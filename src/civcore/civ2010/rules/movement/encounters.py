"""What happens where figures stop: battles, captured scouts, huts and villages."""

from civcore.engine import SeatNumber, Step

from ...general.effects_in_force import permitted
from ...general.figures import remove_figures
from ...general.map import enemies, figures_on, markers, territory
from ...model.ids import Square
from ...model.keys import Permission
from ...model.ruleset import Context
from ..combat.battle import begin_battle
from ..combat.loot import WinLoot
from ..exploration import TakeMarker


class Encounter(Step):
    """A seat's figures deal with an enemy city or enemy figures on their square."""

    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        seat, square = self.seat, self.square
        if any(figure.kind == "army" for figure in figures_on(g, seat, square)):
            city, enemy = territory(g).centres.get(square), enemies(g, seat).get(square)
            if city and city.seat != seat:
                begin_battle(g, seat, square, city.seat, city)
            elif enemy is not None:
                defenders = figures_on(g, enemy, square)
                if any(figure.kind == "army" for figure in defenders):
                    begin_battle(g, seat, square, enemy)
                else:
                    remove_figures(g, enemy, defenders)
                    g.then(WinLoot(seat, enemy, 1, battle=False))
        if square in markers(g):
            g.then(Explore(seat, square))


class Explore(Step):
    """A seat's figures deal with the marker on their square."""

    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        seat, marker = self.seat, markers(g)[self.square]
        kinds = {figure.kind for figure in figures_on(g, seat, self.square)}
        scouting = marker.scouts == "permitted" and permitted(
            g, seat, Permission.SCOUTS_EXPLORE_HUTS
        )
        if "army" in kinds and marker.guarded:
            begin_battle(g, seat, self.square, None)
        elif "army" in kinds or (kinds and scouting):
            g.then(TakeMarker(seat, self.square))
