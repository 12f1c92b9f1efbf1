"""What lies beside the map, as labelled rows of chips: both pictures and text show these."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from civcore.engine import SecretView, title

from ..game.view import BattleView, DealView, SideView, View
from ..model.ruleset import Ruleset
from ..model.state import Bundle


class Chip(NamedTuple):
    """A card, token or figure in a few words."""

    words: str
    ref: str | None = None
    tip: str = ""
    face_down: bool = False


Row = tuple[str, list[Chip]]


def seat_name(rules: Ruleset, view: View, seat: int) -> str:
    return rules.civilizations[view.players[seat].civilization].name


def badge(rules: Ruleset, view: View, seat: int) -> str:
    """Two characters that tell a seat's pieces apart without colour."""
    starts = [seat_name(rules, view, each)[:2] for each in range(rules.players)]
    return starts[seat] if starts.count(starts[seat]) == 1 else f"{starts[seat][0]}{seat}"


def chip(rules: Ruleset, ref: str, note: object = "") -> Chip:
    card = rules.cards[ref]
    return Chip(f"{card.name} {note}".rstrip(), ref, f"{card.name}: {card.describe()}")


def _counted(chips: Iterable[Chip]) -> list[Chip]:
    return [
        each._replace(words=f"{each.words} x{count}") if count > 1 else each
        for each, count in Counter(chips).items()
    ]


def _secret(rules: Ruleset, secret: SecretView) -> Chip:
    if secret.face is None:
        back = f" ({title(secret.back)})" if secret.back else ""
        return Chip(f"{title(secret.deck)}{back}", tip="Face down", face_down=True)
    return chip(rules, face_ref(rules, secret.deck, secret.face))


def face_ref(rules: Ruleset, deck: str, face: str) -> str:
    """The component that a card of that deck is. A plugin's deck is not among the ruleset's."""
    kind = rules.decks[deck].kind if deck in rules.decks else deck
    if face in rules.components.get(kind, ()):
        return rules.components[kind][face].ref
    return next(ref for ref, card in reversed([*rules.cards.items()]) if card.id == face)


def holdings(rules: Ruleset, view: View, seat: int) -> list[Row]:
    """What is in front of a player, with the pyramid from the top down."""
    player = view.players[seat]

    def coined(ref: str, note: str = "") -> Chip:
        coins = player.coin_tokens.count(ref)
        return chip(
            rules, ref, f"{note} ({coins} coin{'s' * (coins > 1)})".lstrip() if coins else note
        )

    rows = [
        (f"Level {level}", [coined(ref) for ref in row])
        for level, row in reversed([*enumerate(player.pyramid, 1)])
    ]
    units = [
        Chip(f"{each.name} x{player.units.get(kind, 0)}{_rank(player.ranks, kind)}")
        for kind, each in rules.unit_types.items()
        if kind in player.ranks or kind in player.units
    ]
    in_play = [
        coined(
            each.ref, "(obsolete)" if each.obsolete else f"[{each.counters}]" * (each.counters > 0)
        )
        for each in player.tableau
    ]
    tokens = [chip(rules, f"resource:{each}") for each in player.resources]
    rows += [
        ("Units", units),
        ("Forces", _counted(chip(rules, f"unit:{unit}") for unit in player.forces or ())),
        ("Tokens", _counted([*tokens, *(_secret(rules, each) for each in player.markers)])),
        ("Hand", _counted(_secret(rules, each) for each in player.hand + player.face_down)),
        ("In play", in_play),
        ("Reserve", _counted(chip(rules, f"great-person:{each}") for each in player.reserve)),
        ("Boosts", [chip(rules, each.source, f"+{each.amount}") for each in player.boosts]),
    ]
    return [row for row in rows if row[1]]


def _rank(ranks: dict[str, int], kind: str) -> str:
    return f", rank {ranks[kind]}" if ranks.get(kind, 1) > 1 else ""


def market(rules: Ruleset, view: View) -> list[Row]:
    """What can be harvested or produced, and whatever plugins keep on the table."""
    built = Counter(
        rules.buildings[piece.item.partition(":")[2]].marker
        for city in view.cities
        for piece in city.pieces
        if piece.item.startswith("building:")
    )
    buildings = [
        chip(rules, each.ref, "" if each.walls else f"x{each.copies - built[each.id]}")
        for each in rules.buildings.values()
        if not each.upgrades
    ]
    wonders = [chip(rules, f"wonder:{w}", f"({rules.wonders[w].cost})") for w in view.wonder_market]
    if view.wonder_deck:
        more = f"{len(view.wonder_deck)} more, {view.wonder_deck[0]} next"
        wonders.append(Chip(more, face_down=True))
    sizes = {deck.name: deck.size + len(deck.discards) for deck in view.decks}
    forces = [chip(rules, each.ref, f"x{sizes[each.id]}") for each in rules.unit_types.values()]
    rows = [
        ("Resources", [chip(rules, f"resource:{r}", f"x{n}") for r, n in view.market.items()]),
        ("Wonders", wonders),
        ("Buildings", buildings),
        ("Forces", [*(chip(rules, each.ref) for each in rules.figures.values()), *forces]),
        *_parts(rules, view),
    ]
    return [row for row in rows if row[1]]


def _parts(rules: Ruleset, view: View) -> Iterator[Row]:
    def words(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{k} {words(v)}" for k, v in value.items() if v not in (None, ()))
        if isinstance(value, list | tuple):
            return ", ".join(map(words, value)) or "none"
        return rules.names.get(value, value) if isinstance(value, str) else str(value)

    for part in view.parts:
        for name, value in msgspec.structs.asdict(part).items():
            items = value if isinstance(value, tuple) else () if value is None else (value,)
            chips = [
                chip(rules, each)
                if isinstance(each, str) and each in rules.cards
                else Chip(words(msgspec.to_builtins(each)))
                for each in items
            ]
            yield name.replace("_", " ").capitalize(), chips


def side_name(rules: Ruleset, view: View, side: SideView) -> str:
    return "Barbarians" if side.barbarian else seat_name(rules, view, side.seat)


def battle_rows(rules: Ruleset, view: View, battle: BattleView) -> list[Row]:
    """Each side's bonus, hand and dead. The fronts are shown apart."""
    rows = []
    for side in battle.sides:
        chips = [Chip(f"Bonus +{side.bonus}")]
        if side.extra_strike:
            chips.append(Chip(f"Next attack +{side.extra_strike}"))
        chips += _counted(
            chip(rules, f"unit:{unit}") if unit else Chip("Unit", face_down=True)
            for unit in side.hand
        )
        chips += _counted(chip(rules, f"unit:{unit}", "(killed)") for unit in side.killed)
        rows.append((side_name(rules, view, side), chips))
    return rows


def deal_rows(rules: Ruleset, view: View, deal: DealView) -> list[Row]:
    def chips(bundle: Bundle) -> list[Chip]:
        amounts = (("trade", bundle.trade), ("culture", bundle.culture))
        tokens = _counted(chip(rules, ref) for ref in bundle.tokens)
        return [*(Chip(f"{amount} {name}") for name, amount in amounts if amount), *tokens]

    gives = [*chips(deal.gives), *(_secret(rules, card) for card in deal.cards)]
    return [("Gives", gives or [Chip("Nothing")]), ("Asks", chips(deal.asks) or [Chip("Nothing")])]


def deal_heading(rules: Ruleset, view: View, deal: DealView) -> str:
    proposer, partner = (seat_name(rules, view, seat) for seat in (deal.proposer, deal.partner))
    return f"Deal: {proposer} to {partner}"


def headline(rules: Ruleset, view: View) -> str:
    if view.result is None:
        return f"Round {view.round}: {view.phase.replace('-', ' ')}"
    winners = " and ".join(seat_name(rules, view, seat) for seat in view.result.winners)
    return f"Game over ({view.result.reason}): {f'won by {winners}' if winners else 'no winner'}"
