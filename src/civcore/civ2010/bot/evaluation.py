"""Each seat's prospects in an unfinished game, for a search that cuts its rollouts short."""

from collections.abc import Sequence
from math import fsum

from ..game.entry import Game
from ..model.ruleset import Ruleset
from ..rules.research import FULL_PYRAMID, slots_toward_victory
from ..rules.victory import COINS_TO_WIN

_SHARPNESS = 6.0
"""How steeply a seat's chance falls as it trails the leader."""


def progress(
    rules: Ruleset, culture_space: int, pyramid: Sequence[Sequence[str]], coins: int
) -> tuple[float, float, float]:
    """Return the shares done of the culture, technology and economic victories."""
    return (
        culture_space / max(1, len(rules.track)),
        slots_toward_victory(pyramid) / sum(FULL_PYRAMID),
        coins / COINS_TO_WIN,
    )


def _standing(game: Game, seat: int) -> float:
    """Score a seat: mostly its progress toward the nearest victory, then its means to go on."""
    query, player = game.query, game.state.players[seat]
    rules = game.rules
    shares = progress(rules, player.culture_space, player.pyramid, query.coins(seat).total)
    cities = [city for city in game.state.cities if city.seat == seat]
    return (
        max(shares)
        + 0.2 * fsum(shares)
        + 0.08 * len(cities)
        + 0.015 * sum([len(city.pieces) for city in cities])
        + 0.008 * query.trade_income(seat).total
        + 0.012 * (min(len(player.forces), 8) + len(player.figures))
        + 0.006 * (len(player.resources) + len(player.secrets))
        + 0.003 * player.culture
        + 0.002 * player.trade
    )


def _decay(gap: float) -> float:
    """Return about ``exp(-gap)``, by arithmetic that is the same on every platform."""
    return 1 / (1 + gap * (1 + gap / 2 * (1 + gap / 3 * (1 + gap / 4))))


def prospects(game: Game) -> Sequence[float]:
    """Return each seat's rough chance of winning, from public facts alone. They add up to 1.

    In a game that has been won, the winners share it all.
    """
    seats = range(game.players)
    if game.result and game.result.winners:
        winners = game.result.winners
        return [(seat in winners) / len(winners) for seat in seats]
    standings = [_standing(game, seat) for seat in seats]
    best = max(standings)
    weights = [_decay(_SHARPNESS * (best - standing)) for standing in standings]
    return [weight / fsum(weights) for weight in weights]
