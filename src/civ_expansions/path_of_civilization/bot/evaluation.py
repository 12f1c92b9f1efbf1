"""Each seat's prospects in an unfinished game, for a search that cuts its rollouts short."""

from collections.abc import Sequence
from math import fsum, sqrt

from ..game.entry import Game
from ..model.ids import ROUNDS

_TO_COME = (30, 32, 48, 60, 71, 79, 86, 89, 92)
"""By rounds left, what the heuristic bot adds to its standing: it matters against the Automa."""


def _standing(game: Game, seat: int, rounds_left: int) -> float:
    """Add up the score so far, and what the seat's means should add to it."""
    player, cards = game.state.players[seat], game.rules.technologies
    in_use = [cards[each] for each in (*player.hand, *player.left, *player.right)]
    icons = sum([card.deployment.size + card.research.size for card in in_use]) / max(
        4, len(in_use)
    )
    purse = player.ambassadors + player.builders + player.philosophers
    return (
        game.query.score(seat).total
        + player.sages
        + sum([each.count for each in player.waiting])
        + player.units
        + player.legacy * (0.6 + 0.2 * rounds_left)
        + 0.6 * (min(purse, 12) + sum(player.research.values())) * min(1, rounds_left)
        + rounds_left * (0.6 * icons + 0.3 * game.query.population_level(seat))
    )


def _odds(lead: float) -> float:
    """Come close to ``exp`` by operations that give the same bits on every platform."""
    root = lead / 4 + sqrt(1 + lead * lead / 16)
    return root * root * root * root


def prospects(game: Game) -> Sequence[float]:
    """Estimate each seat's chance of winning, from public facts alone."""
    seats = range(game.players)
    if game.result and not game.result.truncated:
        winners = game.result.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]
    rounds_left = ROUNDS - game.state.round
    spread = 4 + 0.8 * rounds_left
    standings = [_standing(game, seat, rounds_left) for seat in seats]
    if game.state.automa:
        cards = game.rules.automa_actions
        target = sum(cards[each].vp for each in game.state.automa.actions)
        lead = standings[0] + _TO_COME[rounds_left] - target
        return [1 / (1 + _odds(-lead / (1.5 * spread)))]
    weights = [_odds((standing - max(standings)) / spread) for standing in standings]
    return [weight / fsum(weights) for weight in weights]
