"""The expansion's rows in the base game's panels, and what it adds to an inspection."""

from collections.abc import Iterator

from civcore.civ2010 import View
from civcore.civ2010.toolkit import Context
from civcore.engine import Panel, Phrase
from civcore.toolkit.panels import COMPONENT, components, seat_panel

from ..model.components import SocialPolicy
from ..rules.city_states import city_states as on_the_map
from . import city_states, policies

__all__ = ["inspect", "panels"]

_MARKET = Phrase("panel-market", "Market")
_POLICIES = Phrase("row-policy-cards", "Policy cards")


def panels(g: Context, view: View) -> Iterator[Panel]:
    """Yield each seat's policies and city-states, then the policies that everyone chooses from."""
    for seat in range(g.rules.players):
        yield seat_panel(g, seat, [policies.row(g, seat), *city_states.rows(g, seat)])
    cards = components(g, _POLICIES, [each.ref for each in g.rules.all(SocialPolicy).values()])
    yield Panel(id="market", title=g.say(_MARKET), rows=(cards,))


def inspect(g: Context, view: View, ref: str) -> Panel | None:
    """Return more about a policy, a city-state or its square, and None for any other ref."""
    card = g.rules.cards.get(ref)
    if isinstance(card, SocialPolicy) and view.seat is not None:
        return Panel(
            id=ref, title=g.say(COMPONENT, component=ref), rows=policies.details(g, view.seat, card)
        )
    for square, marker in on_the_map(g).items():
        if ref in (marker.ref, f"square:{square}"):
            title = g.say(COMPONENT, component=marker.ref)
            return Panel(id=ref, title=title, rows=city_states.details(g, square))
    return None
