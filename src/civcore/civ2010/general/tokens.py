"""Gaining and losing trade, culture, coin tokens and resources."""

from typing import TypeVar

from civcore.toolkit import require_known

from .. import events
from ..model.ids import MAX_TRADE
from ..model.ruleset import Context

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Return the tuple less one copy of the item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def change_trade(g: Context, seat: int, amount: int) -> None:
    """Turn the trade dial. What it cannot show is lost."""
    player = g.state.players[seat]
    now = max(0, min(MAX_TRADE, player.trade + amount))
    if change := now - player.trade:
        player.trade = now
        g.emit(events.AmountChanged(seat=seat, what="trade", change=change, now=now))


def change_culture(g: Context, seat: int, amount: int) -> None:
    """Gain or spend culture tokens."""
    player = g.state.players[seat]
    if change := max(amount, -player.culture):
        player.culture += change
        g.emit(events.AmountChanged(seat=seat, what="culture", change=change, now=player.culture))


def gain_coin(g: Context, seat: int, holder: str | None = None) -> None:
    """Put a coin token on a card, by default on the civilization sheet."""
    player = g.state.players[seat]
    holder = holder or g.rules.civilizations[player.civilization].ref
    player.coin_tokens += (holder,)
    g.emit(events.CoinGained(seat, holder))


def lose_coin(g: Context, seat: int, holder: str) -> None:
    """Take a coin token off a card or the sheet."""
    player = g.state.players[seat]
    player.coin_tokens = without(player.coin_tokens, holder)
    g.emit(events.CoinLost(seat, holder))


def market_stock(g: Context, resource: str) -> int:
    """Return how many tokens of a resource the market has left.

    Raises PluginError for a resource that the game does not have.
    """
    if resource not in g.rules.market_resources:
        require_known(g, "resource", resource)
        return 0
    return g.rules.players - sum([player.resources.count(resource) for player in g.state.players])


def take_resource(g: Context, seat: int, resource: str) -> None:
    """Take a token from the market, if one is left."""
    if market_stock(g, resource) > 0:
        _add_resource(g, seat, resource)
        g.emit(events.ResourceTaken(seat, resource))


def _add_resource(g: Context, seat: int, resource: str) -> None:
    player = g.state.players[seat]
    player.resources = tuple(sorted((*player.resources, resource)))


def pass_resource(g: Context, giver: int, taker: int, resource: str) -> None:
    """Hand over a market token."""
    g.state.players[giver].resources = without(g.state.players[giver].resources, resource)
    _add_resource(g, taker, resource)
    g.emit(events.TokenPassed(seat=giver, to=taker, token=f"resource:{resource}"))
