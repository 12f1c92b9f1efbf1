"""What lies beside the map, as labelled rows of chips: both pictures and text show these."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from civcore.engine import SecretView, title

from ..game.view import BattleView, DealView, FighterView, PlayerView, SideView, View
from ..model.components import InPlay
from ..model.ruleset import Ruleset
from ..model.state import ATTACKER, DEFENDER, Bundle


class Chip(NamedTuple):
    """A card, token or figure in a few words."""

    words: str
    ref: str | None = None
    tip: str = ""
    face_down: bool = False


Row = tuple[str, list[Chip]]
"""A label and its chips."""


def seat_name(rules: Ruleset, view: View, seat: int) -> str:
    """Return the name of a seat's civilization."""
    return rules.civilizations[view.players[seat].civilization].name


def badge(rules: Ruleset, view: View, seat: int) -> str:
    """Return two characters that tell a seat's pieces apart without colour."""
    starts = [seat_name(rules, view, each)[:2] for each in range(rules.players)]
    return starts[seat] if starts.count(starts[seat]) == 1 else f"{starts[seat][0]}{seat}"


def chip(rules: Ruleset, ref: str, note: object = "") -> Chip:
    """Return a component's chip: its name and a note, with its text for a hover."""
    card = rules.cards[ref]
    return Chip(f"{card.name} {note}".rstrip(), ref, f"{card.name}: {card.describe()}")


def _counted(chips: Iterable[Chip]) -> list[Chip]:
    """Return the chips with like ones merged, as in ``Iron x2``."""
    return [
        each._replace(words=f"{each.words} x{count}") if count > 1 else each
        for each, count in Counter(chips).items()
    ]


def _secret(rules: Ruleset, secret: SecretView) -> Chip:
    """Return a card's chip if its face shows, and else a chip for its back."""
    if secret.face is None:
        back = f" ({title(secret.back)})" if secret.back else ""
        return Chip(f"{title(secret.deck)}{back}", tip="Face down", face_down=True)
    return chip(rules, face_ref(rules, secret.deck, secret.face))


def face_ref(rules: Ruleset, deck: str, face: str) -> str:
    """Return which component a card of that deck is. A plugin's deck is not in the ruleset."""
    kind = rules.decks[deck].kind if deck in rules.decks else deck
    if face in rules.components.get(kind, ()):
        return rules.components[kind][face].ref
    return next(ref for ref, card in reversed([*rules.cards.items()]) if card.id == face)


def _with_coins(rules: Ruleset, player: PlayerView, ref: str, note: str = "") -> Chip:
    """Return a card's chip, with the number of coin tokens on it."""
    if coins := player.coin_tokens.count(ref):
        note = f"{note} ({coins} {'coin' if coins == 1 else 'coins'})".lstrip()
    return chip(rules, ref, note)


def _condition(card: InPlay) -> str:
    """Return that a card in play does nothing, or else any counters that it has."""
    if card.obsolete:
        return "(obsolete)" if card.ref.startswith("wonder:") else "(suspended)"
    return f"[{card.counters}]" if card.counters else ""


def _unit(rules: Ruleset, unit: str, note: str = "") -> Chip:
    """Return a unit card's chip, with its health if it prints one."""
    health = rules.units[unit].health
    return chip(rules, f"unit:{unit}", f"(health {health}) {note}" if health else note)


def holder(view: View, square: str) -> int | None:
    """Return the one seat with figures on a square. Under attack, that is the defender."""
    if view.battle and view.battle.square == square:
        defender = view.battle.sides[DEFENDER]
        return None if defender.barbarian else defender.seat
    present = [
        seat
        for seat, player in enumerate(view.players)
        if any(figure.square == square for figure in player.figures)
    ]
    return present[0] if len(present) == 1 else None


def _markers(rules: Ruleset, view: View, seat: int) -> Iterator[Chip]:
    """Yield the markers on a seat's cities, then those that stay on the map and that it holds."""
    for city in view.cities:
        if city.seat == seat:
            yield from (chip(rules, ref, f"on {city.centres[0]}") for ref in city.markers)
    for placed in view.markers:
        marker = rules.markers[placed.marker]
        if marker.stays and holder(view, placed.square) == seat:
            yield chip(rules, marker.ref, f"on {placed.square}")


def holdings(rules: Ruleset, view: View, seat: int) -> list[Row]:
    """Return what is in front of a player, with the pyramid from the top down."""
    player = view.players[seat]
    rows = [
        (f"Level {level}", [_with_coins(rules, player, ref) for ref in row])
        for level, row in reversed([*enumerate(player.pyramid, 1)])
    ]
    units = [
        Chip(f"{each.name} x{player.units.get(kind, 0)}{_rank(player.ranks, kind)}")
        for kind, each in rules.unit_types.items()
        if kind in player.ranks or kind in player.units
    ]
    in_play = [_with_coins(rules, player, card.ref, _condition(card)) for card in player.tableau]
    tokens = [chip(rules, f"resource:{each}") for each in player.resources]
    rows += [
        ("Units", units),
        ("Forces", _counted(_unit(rules, unit) for unit in player.forces or ())),
        ("Tokens", _counted([*tokens, *(_secret(rules, each) for each in player.markers)])),
        ("Hand", _counted(_secret(rules, each) for each in player.hand + player.face_down)),
        ("In play", in_play),
        ("Markers", list(_markers(rules, view, seat))),
        ("Reserve", _counted(chip(rules, f"great-person:{each}") for each in player.reserve)),
        ("Boosts", [chip(rules, each.source, f"+{each.amount}") for each in player.boosts]),
    ]
    return [(label, chips) for label, chips in rows if chips]


def _rank(ranks: dict[str, int], kind: str) -> str:
    return f", rank {ranks[kind]}" if ranks.get(kind, 1) > 1 else ""


def market(rules: Ruleset, view: View) -> list[Row]:
    """Return what can be harvested or produced, and whatever plugins keep on the table."""
    resources = [chip(rules, f"resource:{id}", f"x{left}") for id, left in view.market.items()]
    figures = [chip(rules, each.ref) for each in rules.figures.values()]
    sizes = {deck.name: deck.size + len(deck.discards) for deck in view.decks}
    units = [chip(rules, each.ref, f"x{sizes[each.id]}") for each in rules.unit_types.values()]
    rows = [
        ("Resources", resources),
        ("Wonders", _wonders(rules, view)),
        ("Buildings", _buildings(rules, view)),
        ("Forces", figures + units),
        *_plugin_rows(rules, view),
    ]
    return [(label, chips) for label, chips in rows if chips]


def _wonders(rules: Ruleset, view: View) -> list[Chip]:
    """Return the wonders for sale, with their costs, and then their deck."""
    wonders = [rules.wonders[id] for id in view.wonder_market]
    chips = [chip(rules, wonder.ref, f"({wonder.cost})") for wonder in wonders]
    if deck := view.wonder_deck:
        chips.append(Chip(f"{len(deck)} more, {deck[0]} next", face_down=True))
    return chips


def _buildings(rules: Ruleset, view: View) -> list[Chip]:
    """Return each basic building, with how many of its markers are left. Walls never run out."""
    built = Counter(
        rules.buildings[piece.item.removeprefix("building:")].marker
        for city in view.cities
        for piece in city.pieces
        if piece.item.startswith("building:")
    )
    return [
        chip(rules, each.ref, "" if each.walls else f"x{each.copies - built[each.id]}")
        for each in rules.buildings.values()
        if not each.upgrades
    ]


def _plugin_rows(rules: Ruleset, view: View) -> Iterator[Row]:
    """Yield a row for each field of each part that a plugin has added to the view."""
    for part in view.parts:
        for name, value in msgspec.structs.asdict(part).items():
            yield name.replace("_", " ").capitalize(), _plugin_chips(rules, value)


def _plugin_chips(rules: Ruleset, field: object) -> list[Chip]:
    """Return a chip for each item of a tuple, or one for any other value but None."""
    if field is None:
        return []
    return [
        chip(rules, item)
        if isinstance(item, str) and item in rules.cards
        else Chip(_in_words(rules, msgspec.to_builtins(item)))
        for item in (field if isinstance(field, tuple) else (field,))
    ]


def _in_words(rules: Ruleset, value: object) -> str:
    """Return plain data as a list of words, with components by their names."""
    if isinstance(value, dict):
        shown = {key: item for key, item in value.items() if item not in (None, ())}
        return ", ".join(f"{key} {_in_words(rules, item)}" for key, item in shown.items())
    if isinstance(value, list | tuple):
        return ", ".join(_in_words(rules, item) for item in value) or "none"
    return rules.names.get(value, value) if isinstance(value, str) else str(value)


def side_name(rules: Ruleset, view: View, side: SideView) -> str:
    """Return who fights on one side of a battle."""
    return "Barbarians" if side.barbarian else seat_name(rules, view, side.seat)


def battle_heading(battle: BattleView) -> str:
    """Return where a battle is, and that barbarians began it if they did."""
    return f"Battle at {battle.square}{': barbarians attack' * battle.sides[ATTACKER].barbarian}"


def has_health(rules: Ruleset, fighter: FighterView) -> bool:
    """Say whether a unit in play has a health apart from its strength."""
    return bool(rules.units[fighter.unit].health) or fighter.health not in (0, fighter.strength)


def battle_rows(rules: Ruleset, view: View, battle: BattleView) -> list[Row]:
    """Return each side's bonus, hand and killed units. The fronts are shown apart."""
    rows = []
    for side in battle.sides:
        chips = [Chip(f"Bonus +{side.bonus}")]
        if side.barbarian:
            chips.append(Chip(f"Played by {seat_name(rules, view, side.seat)}"))
        if side.barbarian and battle.barbarian_rank > 1:
            chips.append(Chip(f"Rank {battle.barbarian_rank}"))
        if side.extra_strike:
            chips.append(Chip(f"Next attack +{side.extra_strike}"))
        chips += _counted(
            _unit(rules, unit) if unit else Chip("Unit", face_down=True) for unit in side.hand
        )
        chips += _counted(_unit(rules, unit, "(killed)") for unit in side.killed)
        rows.append((side_name(rules, view, side), chips))
    return rows


def deal_rows(rules: Ruleset, view: View, deal: DealView) -> list[Row]:
    """Return what a deal gives and what it asks."""

    def chips(bundle: Bundle) -> list[Chip]:
        amounts = (("trade", bundle.trade), ("culture", bundle.culture))
        tokens = _counted(chip(rules, ref) for ref in bundle.tokens)
        return [*(Chip(f"{amount} {name}") for name, amount in amounts if amount), *tokens]

    gives = [*chips(deal.gives), *(_secret(rules, card) for card in deal.cards)]
    return [("Gives", gives or [Chip("Nothing")]), ("Asks", chips(deal.asks) or [Chip("Nothing")])]


def deal_heading(rules: Ruleset, view: View, deal: DealView) -> str:
    """Return who offers a deal to whom."""
    proposer, partner = (seat_name(rules, view, seat) for seat in (deal.proposer, deal.partner))
    return f"Deal: {proposer} to {partner}"


def headline(rules: Ruleset, view: View) -> str:
    """Return the round and the phase, or how the game ended."""
    if view.result is None:
        return f"Round {view.round}: {view.phase.replace('-', ' ')}"
    winners = " and ".join(seat_name(rules, view, seat) for seat in view.result.winners)
    return f"Game over ({view.result.reason}): {f'won by {winners}' if winners else 'no winner'}"
