"""What the base game's observation leaves out: programs, city-states, health and barbarians.

Seats are counted clockwise from the viewer, as in the base game. That already has the policies,
at a half while they are suspended, and the square of each city-state.
"""

from collections.abc import Callable, Sequence

from civcore.civ2010 import BattleView, Ruleset, View
from civcore.civ2010.toolkit import DEFENDER
from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..model.components import PROGRAM, CityState

_FRONTS = 12
"""Any further front of a battle is added to the last, as in the base game."""
_SIDES = ("attacker", "defender")


def _scales(rules: Ruleset) -> Features:
    """Yield every key of the observation, with the amount that counts as 1."""
    city_states = rules.all(CityState)
    yield ("city-states-left",), max(1, sum(marker.copies for marker in city_states.values()))
    yield from each(("absorbed",), city_states)
    for who in seats_from(0, rules.players):
        yield from each((who, "program"), rules.domains["city"])
        yield from each((who, "holds"), city_states)
        yield (who, "plays-barbarians"), 1
    yield ("barbarian-rank",), 4
    for side in _SIDES:
        yield from each((side, "health"), range(_FRONTS), 12)


def _battle(battle: BattleView, who: list[str]) -> Features:
    for name, side in zip(_SIDES, battle.sides, strict=True):
        if side.barbarian:
            yield (who[side.seat], "plays-barbarians"), 1
            yield ("barbarian-rank",), battle.barbarian_rank
        for fighter in side.fighters:
            yield (name, "health", min(fighter.front, _FRONTS - 1)), fighter.health


def _features(view: View) -> Features:
    who = seats_from(view.seat, len(view.players))
    if view.battle:
        yield from _battle(view.battle, who)
    for deck in view.decks:
        if deck.name == CityState.kind:
            yield ("city-states-left",), deck.size
            yield from each(("absorbed",), deck.discards)
    for city in view.cities:
        yield (who[city.seat], "program", city.number), PROGRAM in city.markers
    for seat, player in enumerate(view.players):
        squares = {figure.square for figure in player.figures}
        if view.battle and view.battle.sides[DEFENDER].seat != seat:
            squares.discard(view.battle.square)  # Under attack, it still serves its defender.
        yield from each(
            (who[seat], "holds"), [m.marker for m in view.markers if m.square in squares]
        )


def encoder(rules: Ruleset) -> Callable[[View], Sequence[float]]:
    """Return the function that encodes this ruleset's views."""
    return NamedNumbers(_scales(rules), _features)
