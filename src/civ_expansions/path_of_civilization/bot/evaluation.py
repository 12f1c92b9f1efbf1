"""Each seat's prospects in an unfinished game, for a search that cuts its rollouts short."""

from collections.abc import Sequence
from math import exp, tanh

from ..game.entry import Game
from ..model.ids import ROUNDS

# What is still to come for a player as good as the heuristic bot: it matters against the Automa.
_A_ROUND = 8.5
_THE_LAST_ROUND = 22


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
        lead = standings[0] + _A_ROUND * rounds_left + _THE_LAST_ROUND - target
        return [(1 + tanh(lead / (3 * spread))) / 2]
    weights = [exp((standing - max(standings)) / spread) for standing in standings]
    return [weight / sum(weights) for weight in weights]
