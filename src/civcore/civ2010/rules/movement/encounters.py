"""What happens where figures stop: battles, captured scouts, huts and villages."""

from collections.abc import Iterable, Iterator

from civcore.engine import Message, Phrase, SeatNumber, Step

from ...general.effects_in_force import permitted
from ...general.figures import remove_figures
from ...general.map import enemies, figures_on, markers, territory
from ...model.ids import Square
from ...model.keys import Permission
from ...model.ruleset import Context
from ...model.state import Figure
from ..combat.battle import begin_battle
from ..combat.loot import WinLoot, loot_amount
from ..exploration import TakeMarker

_ATTACKS_CITY = Phrase("attacks-city", "This attacks the city of {defender:seat} on {square}.")
_ATTACKS_ARMY = Phrase("attacks-army", "This starts a battle with {defender:seat} on {square}.")
_ATTACKS_BARBARIANS = Phrase(
    "attacks-barbarians", "This starts a battle with the barbarians on {square}."
)
_KILLS_SCOUTS = Phrase("kills-scouts", "This kills every scout of {defender:seat} on {square}.")


def _has_army(figures: Iterable[Figure]) -> bool:
    return any(figure.kind == "army" for figure in figures)


def _attack_square(g: Context, seat: int, square: str) -> None:
    """Attack an enemy city or army on a square. Scouts alone are killed, and still give loot."""
    city, enemy = territory(g).centres.get(square), enemies(g, seat).get(square)
    if city and city.seat != seat:
        begin_battle(g, seat, square, city.seat, city)
    elif enemy is not None:
        defenders = figures_on(g, enemy, square)
        if _has_army(defenders):
            begin_battle(g, seat, square, enemy)
        else:
            remove_figures(g, enemy, defenders)
            loot = loot_amount(g, seat, enemy, "capture")
            g.then(WinLoot(seat=seat, loser=enemy, loot=loot, battle=False, counted=True))


def encounter_warnings(g: Context, seat: int, square: str) -> Iterator[Message]:
    """Yield a warning for each fight that a seat's army would start by stopping on a square."""
    city, enemy = territory(g).centres.get(square), enemies(g, seat).get(square)
    if city and city.seat != seat:
        yield g.say(_ATTACKS_CITY, defender=city.seat, square=square)
    elif enemy is not None:
        phrase = _ATTACKS_ARMY if _has_army(figures_on(g, enemy, square)) else _KILLS_SCOUTS
        yield g.say(phrase, defender=enemy, square=square)
    if (marker := markers(g).get(square)) and marker.guarded and not marker.stays:
        yield g.say(_ATTACKS_BARBARIANS, square=square)


class Encounter(Step):
    """A seat's figures deal with the enemies on their square, then with any marker there."""

    known_as = "capture"
    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        if _has_army(figures_on(g, self.seat, self.square)):
            _attack_square(g, self.seat, self.square)
        if (marker := markers(g).get(self.square)) and not marker.stays:
            g.then(Explore(self.seat, self.square))


class Explore(Step):
    """A seat's figures fight the barbarians of a guarded marker, or take an unguarded one."""

    known_as = "exploration"
    seat: SeatNumber
    square: Square

    def run(self, g: Context) -> None:
        seat, marker = self.seat, markers(g)[self.square]
        figures = figures_on(g, seat, self.square)
        has_army = _has_army(figures)
        scouts_explore = marker.scouts == "permitted" and permitted(
            g, seat, Permission.SCOUTS_EXPLORE_HUTS
        )
        if has_army and marker.guarded:
            begin_battle(g, seat, self.square, defender=None)
        elif has_army or (figures and scouts_explore):
            g.then(TakeMarker(seat, self.square))
