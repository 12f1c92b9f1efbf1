"""A seat's civilization sheet, and all that lies in front of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number, seat_panel

from ..game.query import Query
from ..game.reading import holder
from ..game.view import PlayerView, View
from ..general.map import cities_of
from ..general.modifiers import coins, quantity, spare_figures, trade_income
from ..general.outskirts import unblockaded_pieces
from ..model.components import InPlay, Wonder
from ..model.ids import MAX_TRADE
from ..model.keys import Quantity
from ..model.ruleset import Context
from ..rules.combat.strength import battle_hand_size, combat_bonus
from ..rules.movement.routes import group_speed
from ..rules.start_of_turn.governments import available_governments
from ..rules.victory import COINS_TO_WIN
from . import cities, units
from .shorthand import by_source, card, card_on, filled, listed, secret, square_item

_SHEET = Phrase("row-civilization", "Civilization")
_OTHER_GOVERNMENTS = Phrase("row-other-governments", "Other governments")
_TRADE = Phrase("row-trade-dial", "Trade")
_TRADE_INCOME = Phrase("row-trade-income", "Trade each turn")
_COINS = Phrase("coins", "Coins")
_COIN_TOKENS = Phrase("row-coin-tokens-on", "Coin tokens on")
_CULTURE = Phrase("row-culture-tokens", "Culture")
_HAND = Phrase("row-culture-events", "Culture events")
_TOKENS = Phrase("row-resources-held", "Resources")
_CITIES = Phrase("row-cities-built", "Cities")
_FIGURES = {"army": Phrase("row-army-figures", "Armies"), "scout": Phrase("scouts", "Scouts")}
_SPEED = Phrase("row-travel-speed", "Travel speed")
_ARMY_SPEED = Phrase("row-lone-army-speed", "Speed of a lone army")
_SCOUT_SPEED = Phrase("row-lone-scout-speed", "Speed of a lone scout")
_STACKING = Phrase("row-stacking-limit", "Stacking limit")
_CITY_LIMIT = Phrase("row-city-limit", "City limit")
_HAND_LIMIT = Phrase("row-culture-hand-size", "Culture hand size")
_COMBAT_BONUS = Phrase("row-combat-bonus", "Combat bonus")
_BATTLE_HAND = Phrase("row-battle-hand-size", "Battle hand with one army")
_PYRAMID_ROW = Phrase("row-pyramid-row", "Pyramid, row {row}")
_WONDERS = Phrase("row-wonders", "Wonders")
_GREAT_PEOPLE = Phrase("row-great-people", "Great people")
_IN_PLAY = Phrase("row-in-play", "In play")
_FACE_DOWN = Phrase("row-face-down", "Face down")
_MARKERS = Phrase("row-markers", "Markers")
_BOOSTS = Phrase("row-extra-production", "Extra production")

_GOVERNMENT = Phrase("row-government", "Government")
_OBSOLETE = Phrase("item-obsolete", "{component:name} (obsolete)")
_BLOCKADED = Phrase("item-blockaded", "{component:name} (blockaded)")
_SUSPENDED = Phrase("item-suspended", "{component:name} (suspended)")
_WITH_COUNTERS = Phrase("item-with-counters", "{component:name} (counters: {count})")
_IN_RESERVE = Phrase("item-in-reserve", "{component:name} (in reserve)")
_BOOST = Phrase("item-boost", "{component:name} +{amount}")


def panel(g: Context, view: View, seat: int) -> Panel:
    """Return the panel ``seat:N``."""
    player = view.players[seat]
    rows = [
        *_sheet(g, view, seat),
        *_on_the_map(g, seat, player),
        *_limits(g, seat),
        *units.rows(g, seat, player),
        *filled(*_pyramid(g, player), *_holdings(g, view, seat)),
    ]
    return seat_panel(g, seat, rows)


def about(g: Context, number: str) -> Panel | None:
    """Return what inspecting a seat adds to its panel: more sources, and its cities' yields."""
    if number not in map(str, range(g.rules.players)):
        return None
    seat = int(number)
    rows = [
        by_source(g, _CITY_LIMIT, Query(g).limit(seat, Quantity.CITY_LIMIT)),
        by_source(g, _HAND_LIMIT, Query(g).limit(seat, Quantity.CULTURE_HAND_SIZE)),
        by_source(g, _BATTLE_HAND, battle_hand_size(g, seat, 1, None)),
        *cities.panel(g, seat).rows,
    ]
    return seat_panel(g, seat, rows)


def _out_of(row: Row, value: int, limit: int) -> Row:
    return replace(row, value=value, limit=limit)


def _sheet(g: Context, view: View, seat: int) -> Iterator[Row]:
    player = view.players[seat]
    yield listed(g, _SHEET, [card(g, f"civilization:{player.civilization}")])
    yield listed(g, _GOVERNMENT, [card(g, f"government:{player.government}")])
    if seat == view.seat:
        others = [each for each in available_governments(g, seat) if each != player.government]
        yield from filled(
            listed(g, _OTHER_GOVERNMENTS, [card(g, f"government:{each}") for each in others])
        )
    yield number(g, _TRADE, player.trade, MAX_TRADE)
    yield by_source(g, _TRADE_INCOME, trade_income(g, seat))
    yield by_source(g, _COINS, coins(g, seat), COINS_TO_WIN)
    yield from filled(listed(g, _COIN_TOKENS, [card(g, ref) for ref in player.coin_tokens]))
    yield number(g, _CULTURE, player.culture)
    hand = listed(g, _HAND, [secret(g, each) for each in player.hand])
    yield _out_of(hand, len(player.hand), quantity(g, seat, Quantity.CULTURE_HAND_SIZE))
    tokens = [card(g, f"resource:{each}") for each in player.resources]
    yield from filled(listed(g, _TOKENS, [*tokens, *[secret(g, each) for each in player.markers]]))


def _on_the_map(g: Context, seat: int, player: PlayerView) -> Iterator[Row]:
    built = [cities.item(g, city) for city in cities_of(g, seat)]
    yield _out_of(listed(g, _CITIES, built), len(built), quantity(g, seat, Quantity.CITY_LIMIT))
    for kind, label in _FIGURES.items():
        squares = g.rules.grid.sorted(each.square for each in player.figures if each.kind == kind)
        figures = listed(g, label, [square_item(g, square) for square in squares])
        yield _out_of(figures, len(squares), len(squares) + spare_figures(g, seat, kind))


def _limits(g: Context, seat: int) -> Iterator[Row]:
    speed = Query(g).limit(seat, Quantity.TRAVEL_SPEED)
    of_a_group = group_speed(g, seat, 1, 1)
    yield (
        by_source(g, _SPEED, speed) if speed.total == of_a_group else number(g, _SPEED, of_a_group)
    )
    for label, armies, scouts in ((_ARMY_SPEED, 1, 0), (_SCOUT_SPEED, 0, 1)):
        if (alone := group_speed(g, seat, armies, scouts)) != of_a_group:
            yield number(g, label, alone)
    yield by_source(g, _STACKING, Query(g).limit(seat, Quantity.STACKING_LIMIT))
    yield by_source(g, _COMBAT_BONUS, combat_bonus(g, seat, None))


def _pyramid(g: Context, player: PlayerView) -> Iterator[Row]:
    for row, slots in reversed([*enumerate(player.pyramid, 1)]):
        yield listed(g, g.say(_PYRAMID_ROW, row=row), [card(g, ref) for ref in slots])


def _holdings(g: Context, view: View, seat: int) -> Iterator[Row]:
    """Yield a seat's pieces and cards, but for the kinds that their own plugin lists."""
    player, cards = view.players[seat], g.rules.cards
    tableau = [each for each in player.tableau if not cards[each.ref].has_own_row]
    wonders = [each for each in tableau if isinstance(cards[each.ref], Wonder)]
    yield listed(g, _WONDERS, [_wonder(g, seat, each) for each in wonders])
    yield listed(g, _GREAT_PEOPLE, _great_people(g, seat, player))
    yield listed(g, _IN_PLAY, [_in_play(g, each) for each in tableau if each not in wonders])
    face_down = [each for each in player.face_down if not _has_own_row(g, each.deck)]
    yield listed(g, _FACE_DOWN, [secret(g, each) for each in face_down])
    yield listed(g, _MARKERS, _markers(g, view, seat))
    boosts = [card(g, each.source, _BOOST, amount=each.amount) for each in player.boosts]
    yield listed(g, _BOOSTS, boosts)


def _has_own_row(g: Context, deck: str) -> bool:
    return getattr(g.rules.kinds[g.state.decks[deck].kind], "has_own_row", False)


def _wonder(g: Context, seat: int, wonder: InPlay) -> Item:
    if wonder.obsolete:
        return card(g, wonder.ref, _OBSOLETE)
    is_blockaded = wonder.ref not in unblockaded_pieces(g, seat)
    return card(g, wonder.ref, _BLOCKADED) if is_blockaded else _in_play(g, wonder)


def _in_play(g: Context, face_up: InPlay) -> Item:
    if face_up.obsolete:
        return card(g, face_up.ref, _SUSPENDED)
    if face_up.counters:
        return card(g, face_up.ref, _WITH_COUNTERS, count=face_up.counters)
    return card(g, face_up.ref)


def _great_people(g: Context, seat: int, player: PlayerView) -> Iterator[Item]:
    for city in cities_of(g, seat):
        for piece in city.pieces:
            if piece.item.startswith("great-person:"):
                yield card_on(g, piece.item, piece.square)
    for person in player.reserve:
        yield card(g, f"great-person:{person}", _IN_RESERVE)


def _markers(g: Context, view: View, seat: int) -> Iterator[Item]:
    """Yield the markers on a seat's cities, then those that stay on the map and that it holds."""
    for city in cities_of(g, seat):
        yield from (card_on(g, ref, city.centres[0]) for ref in city.markers)
    for placed in view.markers:
        marker = g.rules.markers[placed.marker]
        if marker.stays and not marker.has_own_row and holder(view, placed.square) == seat:
            yield card_on(g, marker.ref, placed.square)
