"""The wonder market, and wonders that become obsolete."""

from msgspec.structs import replace

from .. import events
from ..model.ruleset import Context
from .tokens import without

MARKET_SIZE = 4
PER_AGE = 4


def draw_wonder(g: Context) -> str | None:
    """Take the top card of the wonder deck."""
    state = g.state
    while state.wonder_deck:
        age, state.wonder_deck = state.wonder_deck[0], state.wonder_deck[1:]
        if wonder := g.draw(f"{age}-wonder"):
            return wonder
    return None


def refill_market(g: Context) -> None:
    """Deal wonders to the market's empty slots, while the deck lasts."""
    while len(g.state.wonder_market) < MARKET_SIZE and (wonder := draw_wonder(g)):
        g.state.wonder_market += (wonder,)
        g.emit(events.WonderRevealed(wonder))


def take_from_market(g: Context, wonder: str) -> None:
    """Take a wonder out of the market, which is refilled."""
    g.state.wonder_market = without(g.state.wonder_market, wonder)
    refill_market(g)


def make_obsolete(g: Context, wonder: str) -> None:
    """Turn a built wonder's card face down, or take one in the market out of the game."""
    g.emit(events.WonderObsolete(wonder))
    card = g.rules.wonders[wonder]
    if wonder in g.state.wonder_market:
        g.discard(f"{card.age}-wonder", wonder)
        take_from_market(g, wonder)
    for player in g.state.players:
        player.tableau = tuple(
            replace(each, obsolete=True) if each.ref == card.ref else each
            for each in player.tableau
        )
