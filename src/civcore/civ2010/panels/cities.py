"""What a city yields, by source."""

from collections.abc import Iterator

from civcore.engine import Item, Panel, Phrase, Row

from ..game.query import Query
from ..general.map import cities_of
from ..model.ruleset import Context
from ..model.state import City
from ..rules.city_management.city_actions import action_refusal
from ..rules.combat.strength import battle_hand_size, combat_bonus
from .shorthand import by_source, card, filled, listed

_TITLE = Phrase("panel-own-cities", "Your cities")
_CITY = Phrase("item-city", "{city_kind:name} on {square}")
_PRODUCTION = Phrase("row-city-production", "Production on {square}")
_TRADE = Phrase("row-city-trade", "Trade on {square}")
_CULTURE = Phrase("row-city-culture", "Culture on {square}")
_RESOURCES = Phrase("row-city-resources", "Resources on {square}")
_PIECES = Phrase("row-city-pieces", "Built here")
_DEFENCE = Phrase("row-city-defence", "Combat bonus in its defence")
_DEFENDERS = Phrase("row-city-battle-hand", "Battle hand in its defence")
_HAS_ACTION = Phrase("row-city-has-action", "It has an action left this turn.")
_HAS_NO_ACTION = Phrase("row-city-has-no-action", "It has no action left this turn.")


def item(g: Context, city: City) -> Item:
    """Return a city as an item, which leads to its centre."""
    centre = city.centres[0]
    kind = g.rules.city_kinds[city.kind].ref
    return Item(g.say(_CITY, city_kind=kind, square=centre), f"square:{centre}")


def panel(g: Context, seat: int) -> Panel:
    """Return the panel ``cities``, with the yields of each of a seat's."""
    rows = [row for city in cities_of(g, seat) for row in _yields(g, city)]
    return Panel(id="cities", title=g.say(_TITLE), seat=seat, rows=tuple(rows))


def _yields(g: Context, city: City) -> Iterator[Row]:
    yields, centre = Query(g).city_yield(city.seat, city.number), city.centres[0]
    yield by_source(g, g.say(_PRODUCTION, square=centre), yields.production)
    yield by_source(g, g.say(_TRADE, square=centre), yields.trade)
    yield by_source(g, g.say(_CULTURE, square=centre), yields.culture)
    resources = [card(g, f"resource:{each}") for each in yields.resources]
    yield from filled(listed(g, g.say(_RESOURCES, square=centre), resources))


def details(g: Context, city: City) -> Iterator[Row]:
    """Yield all that there is to say about a city, for an inspection of its centre."""
    yield from _yields(g, city)
    yield from filled(listed(g, _PIECES, [card(g, piece.item) for piece in city.pieces]))
    yield by_source(g, _DEFENCE, combat_bonus(g, city.seat, city))
    yield by_source(g, _DEFENDERS, battle_hand_size(g, city.seat, 0, city))
    has_acted = action_refusal(g, city.seat, city.number)
    yield Row(label=g.say(_HAS_NO_ACTION if has_acted else _HAS_ACTION))
