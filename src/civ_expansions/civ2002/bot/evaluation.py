"""How well each seat stands."""

from math import fsum, prod

from ..game.entry import Game

_POINTS_PER_INCOME = 0.3
_POINTS_PER_GOLD = 0.04
_POINTS_PER_TECHNOLOGY = 0.7
_POINTS_PER_PIECE = 0.4
_STEEPNESS = 5
"""A seat's chance goes as this power of its standing."""


def prospects(game: Game) -> list[float]:
    """Return each seat's rough chance of winning. They add up to 1; a seat that is out has none."""
    query = game.query
    standings = {
        seat: query.score(seat, game.state.ending).total
        + _POINTS_PER_INCOME * query.income(seat).total
        + _POINTS_PER_GOLD * player.gold
        + _POINTS_PER_TECHNOLOGY * len(player.technologies)
        + _POINTS_PER_PIECE * len(player.pieces)
        for seat, player in enumerate(game.state.players)
        if not player.eliminated and seat not in game.state.resigned
    }
    weights = {seat: prod([each] * _STEEPNESS) for seat, each in standings.items()}
    return [weights.get(seat, 0.0) / fsum(weights.values()) for seat in range(game.players)]
