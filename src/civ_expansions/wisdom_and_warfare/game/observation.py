"""What the base game's observation leaves out: programs, city-states, health and barbarians.

Seats are counted clockwise from the viewer, as in the base game. That already has the policies,
at a half while they are suspended, and the square of each city-state.
"""

from collections.abc import Callable, Sequence

from civcore.civ2010 import BattleView, Ruleset, View
from civcore.civ2010.toolkit import DEFENDER
from civcore.toolkit.features import Encoder, Features, each

from ..model.components import PROGRAM, CityState

_FRONTS = 12
"""Any further front of a battle is added to the last, as in the base game."""
_SIDES = ("attacker", "defender")


def _scales(rules: Ruleset) -> Features:
    """Yield every key of the observation, with the amount that counts as 1."""
    city_states = rules.all(CityState)
    yield ("pile",), max(1, sum(marker.copies for marker in city_states.values()))
    yield from each(("absorbed",), city_states)
    for who in range(rules.players):
        yield from each((who, "program"), rules.domains["city"])
        yield from each((who, "holds"), city_states)
        yield (who, "plays-barbarians"), 1
    yield ("barbarian-rank",), 4
    for side in _SIDES:
        yield from each((side, "health"), range(_FRONTS), 12)


def _battle(battle: BattleView, who: list[int]) -> Features:
    for name, side in zip(_SIDES, battle.sides, strict=True):
        if side.barbarian:
            yield (who[side.seat], "plays-barbarians"), 1
            yield ("barbarian-rank",), battle.barbarian_rank
        for fighter in side.fighters:
            yield (name, "health", min(fighter.front, _FRONTS - 1)), fighter.health


def _table(view: View, who: list[int]) -> Features:
    for deck in view.decks:
        if deck.name == CityState.kind:
            yield ("pile",), deck.size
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
    places, players = Encoder(_scales(rules)), rules.players

    def encode(view: View) -> Sequence[float]:
        who = [(seat - (view.seat or 0)) % players for seat in range(players)]
        battle = _battle(view.battle, who) if view.battle else ()
        return places.encode([*_table(view, who), *battle])

    return encode
