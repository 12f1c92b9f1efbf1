"""Numbers folded from modifiers, and the terms that explain them."""

from collections.abc import Iterable
from typing import cast

from civcore import PluginError
from civcore.engine import Itemised, Phrase, rule
from civcore.toolkit import Terms, itemise, require_known, total

from ..model.effects import Modifier
from ..model.key_types import QuantityName
from ..model.keys import Quantity
from ..model.ruleset import Context
from ..model.state import City
from .effects_in_force import EffectsInForce, effects_in_force, gathering_kinds
from .map import cities_of
from .outskirts import city_yields, square_yield, unblockaded_pieces

BASE = Phrase("base", "Base")
_FLOOR = Phrase("floor", "Never below zero")
_TOKENS = Phrase("coin-tokens", "Coin tokens")
_SCOUTS = Phrase("scouts", "Scouts")


def itemise_by_source(g: Context, terms: Terms) -> Itemised:
    """Put the terms into words, with each source listed once."""
    merged: dict[str | Phrase, int] = {}
    for source, amount in terms:
        merged[source] = merged.get(source, 0) + amount
    return itemise(g, merged.items())


def apply_modifiers(
    g: Context, seat: int, name: QuantityName, terms: Terms, city: City | None = None
) -> Terms:
    """Extend the terms with the seat's modifiers to a quantity, and those of the city.

    Raises PluginError for a quantity that nobody has declared.
    """
    if name not in g.rules.domains["quantity"]:
        require_known(g, "quantity", name)
    modifiers = effects_in_force(g, seat).modifiers.get(name, [])
    if city is not None:
        modifiers = [*_city_modifiers(g, city, name), *modifiers]
    if not modifiers:
        return terms
    value, best, best_source = total(terms), 0, ""
    for source, each in modifiers:
        if each.at_least > best:
            best, best_source = each.at_least, source
    if best > max(value, 0):
        terms.append((best_source, best - value))
        value = best
    for source, each in modifiers:
        if each.add:
            times = count(g, seat, each.per, source, city) // each.every if each.per else 1
            terms.append((source, each.add * times))
            value += each.add * times
    for source, each in modifiers:
        if each.times != 1:
            terms.append((source, value * (each.times - 1)))
            value *= each.times
    if value < 0:
        terms.append((_FLOOR, -value))
    return terms


def _city_modifiers(g: Context, city: City, name: str) -> Iterable[tuple[str, Modifier]]:
    """Return the modifiers of a city's own card, its buildings and its markers."""
    rules = g.rules
    buildings = [piece.item for piece in city.pieces if piece.item.startswith("building:")]
    return [
        (ref, effect)
        for ref in (rules.city_kinds[city.kind].ref, *buildings, *city.markers)
        for effect in rules.cards[ref].effects
        if isinstance(effect, Modifier) and effect.quantity == name
    ]


def starting_value(g: Context, seat: int, name: str) -> int:
    """Return a quantity's value before any modifier: a number, or one of the seat's counts."""
    start = g.rules._starts[name]
    return start if isinstance(start, int) else count(g, seat, start, "", None)


def quantity(g: Context, seat: int, name: QuantityName, base: int | None = None) -> int:
    """Return a quantity's value for a seat, from ``base`` or else from its starting value.

    Raises PluginError for a quantity that nobody has declared.
    """
    own = effects_in_force(g, seat)
    value = own.constants.get((name, base))
    return _work_out(g, seat, own, name, base) if value is None else value


def _work_out(
    g: Context, seat: int, own: EffectsInForce, name: QuantityName, base: int | None
) -> int:
    """Fold a quantity, and keep it with the effects unless a count bears on it."""
    if name not in g.rules._starts:
        require_known(g, "quantity", name)
    value = starting_value(g, seat, name) if base is None else base
    is_constant = base is not None or isinstance(g.rules._starts[name], int)
    if modifiers := own.modifiers.get(name):
        value = total(apply_modifiers(g, seat, name, [(BASE, value)]))
        is_constant = is_constant and not any(modifier.per for _, modifier in modifiers)
    if is_constant:
        own.constants[name, base] = value
    return value


@rule
def count(g: Context, seat: int, name: str, source: str, city: City | None) -> int:
    """Return what a ``per`` counts. Wrap it for a value that you add to the ``count`` domain."""
    player = g.state.players[seat]
    match name:
        case "coins":
            return total(coins(g, seat))
        case "counters":
            return sum(card.counters for card in player.tableau if card.ref == source)
        case "buildings":
            pieces = [piece for each in cities_of(g, seat) for piece in each.pieces]
            return sum(piece.item.startswith("building:") for piece in pieces)
        case "culture":
            return player.culture
        case "armies" | "scouts":
            kind = "army" if name == "armies" else "scout"
            return sum([figure.kind == kind for figure in player.figures])
        case "cities":
            return len(cities_of(g, seat))
        case "spare-armies":
            return spare_figures(g, seat, "army")
        case "city-resources":
            squares = city_yields(g, seat).by_city[city.number] if city else []
            return len({each.square for each in squares if each.resource})
    require_known(g, "count", name)
    raise PluginError(f"no plugin wraps the rule count to count {name!r}")


def is_within(number: int, at_least: int, at_most: int | None) -> bool:
    """Say whether a count meets the bounds of a condition."""
    return number >= at_least and (at_most is None or number <= at_most)


def spare_figures(g: Context, seat: int, kind: str) -> int:
    """Return how many of a seat's armies or scouts are off the map."""
    owned = quantity(g, seat, cast(QuantityName, f"{kind}-supply"), g.rules.figures[kind].copies)
    return owned - sum([figure.kind == kind for figure in g.state.players[seat].figures])


@rule
def coins(g: Context, seat: int) -> Terms:
    """Return a seat's economy dial: the coins on its squares, its cards and its tokens."""
    terms: Terms = [*city_yields(g, seat).coins]
    if scouted := _coins_under_scouts(g, seat):
        terms.append((_SCOUTS, scouted))
    if g.state.players[seat].coin_tokens:
        terms.append((_TOKENS, len(coin_tokens(g, seat))))
    return apply_modifiers(g, seat, Quantity.COINS, terms)


def _coins_under_scouts(g: Context, seat: int) -> int:
    """Count the coins that a seat's scouts bring it, from squares that it does not hold anyway."""
    if g.rules.faq:
        figures, kinds = g.state.players[seat].figures, gathering_kinds(g, seat)
        squares = {figure.square for figure in figures if figure.kind in kinds}
    else:
        squares = {each.square for each in g.state.gathered if each.seat == seat and each.manned}
    squares = {square for square in squares if square_yield(g, square).icons.coins}
    if squares:
        squares -= {each.square for each in city_yields(g, seat).outskirts}
        squares -= {centre for city in g.state.cities for centre in city.centres}
    return sum([square_yield(g, square).icons.coins for square in squares])


def coin_tokens(g: Context, seat: int) -> list[str]:
    """Return what each of a seat's coin tokens sits on, leaving out those on a blockaded wonder.

    While the blockade lasts those do not count, and nobody can spend, take or discard them.
    """
    return [
        holder
        for holder in g.state.players[seat].coin_tokens
        if not holder.startswith("wonder:") or holder in unblockaded_pieces(g, seat)
    ]


@rule
def trade_income(g: Context, seat: int) -> Terms:
    """Return the trade that a seat collects from all its cities."""
    squares = [each for city in city_yields(g, seat).by_city.values() for each in city]
    return apply_modifiers(
        g, seat, Quantity.TRADE_INCOME, [(each.shows, each.icons.trade) for each in squares]
    )
