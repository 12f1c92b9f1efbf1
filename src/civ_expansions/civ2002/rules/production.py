"""The production phase: city cards, the critical resource, monopolies and the minimum."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter

from msgspec import Struct

from civcore.engine import Itemised, Message, Phrase, rule
from civcore.toolkit import itemise, require_known, total

from .. import events
from ..general.effects_in_force import effects_in_force
from ..general.labels import card_label, card_terms, naming
from ..general.settlements import settlement_in
from ..model.effects import Quantity
from ..model.ruleset import CardFace, Context
from ..model.state import Settlement

FREE_HAPPINESS = 1
CRITICAL_GOLD = 15
VARIETY_GOLD = 3
MONOPOLY_GOLD = (0, 0, 0, 20, 40, 80)
"""By the number of cards of one resource."""
MINIMUM_INCOME = 10
COLUMN_OF_ROLL = {2: 0, 3: 0, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 4, 12: 4}
"""Where two dice point in an era's row of critical resources."""

_CARDS = Phrase("city-cards", "city cards")
_CRITICAL = Phrase("critical-resource", "critical resource")
_VARIETY = Phrase("variety", "variety")
_MINIMUM = Phrase("minimum-income", "minimum income")
_MONOPOLY = Phrase("monopoly", "monopoly of {resource:name}")


class CityCard(Struct, frozen=True, kw_only=True):
    """A card that a player holds, own or borrowed, with their points placed for most gold."""

    region: str
    size: int
    resource: str | None
    happy: bool
    productive: bool
    gold: int


_HeldCard = tuple[CardFace, Settlement, str | None]
"""A city card's face, its settlement and its resource."""
_Moods = tuple[tuple[bool, bool, int], ...]
"""For each card, whether it is happy and productive, and its gold."""
_face = itemgetter(0)


def produce(g: Context, seats: Iterable[int]) -> None:
    """Roll the critical resource, pay each player's income, and send lent cards home."""
    state = g.state
    roll = g.roll("critical") + g.roll("critical")
    state.critical = critical = g.rules.eras[state.era].critical[COLUMN_OF_ROLL[roll]]
    g.emit(events.CriticalResourceRolled(roll, critical))
    for seat in seats:
        _collect(g, seat, income(g, seat, critical))
    state.loans = ()


def _collect(g: Context, seat: int, earned: Itemised) -> None:
    if gold := earned.total:
        g.state.players[seat].gold += gold
        added = card_terms(earned)
        g.emit(
            events.GoldChanged(
                seat=seat, amount=gold, cards=tuple(added), card_gold=sum(added.values())
            )
        )


@rule
def income(g: Context, seat: int, critical: str | None) -> Itemised:
    """Return the gold that a player collects if ``critical`` is the critical resource."""
    if critical is not None and critical not in g.rules.markers:
        require_known(g, "marker", critical)
    cards, moods = _cards_with_points_placed(g, seat)
    resources = [resource for _, _, resource in cards if resource]
    different = dict.fromkeys(resources)
    terms: list[tuple[Phrase | Message, int]] = [(_CARDS, sum([gold for _, _, gold in moods]))]
    if critical in resources:
        terms.append((_CRITICAL, CRITICAL_GOLD))
    if g.rules.options.variety_bonus:
        terms.append((_VARIETY, VARIETY_GOLD * len(different)))
    for resource in different:
        if gold := monopoly_gold(resources.count(resource)):
            terms.append((naming(_MONOPOLY, "resource", resource, g.rules.names[resource]), gold))
    for card, amount in effects_in_force(g, seat).modifiers.get(Quantity.INCOME, ()):
        terms.append((card_label(g, card), amount))
    terms.append((_MINIMUM, max(0, MINIMUM_INCOME - total(terms))))
    return itemise(g, terms)


def monopoly_gold(cards: int) -> int:
    """Return the bonus for holding so many cards of one resource."""
    return MONOPOLY_GOLD[min(cards, len(MONOPOLY_GOLD) - 1)]


def city_cards(g: Context, seat: int) -> list[CityCard]:
    """Return the cards that a player holds, with their points placed for most gold."""
    cards, moods = _cards_with_points_placed(g, seat)
    return [
        CityCard(
            region=settlement.region,
            size=settlement.size,
            resource=resource,
            happy=happy,
            productive=productive,
            gold=gold,
        )
        for (_, settlement, resource), (happy, productive, gold) in zip(cards, moods, strict=True)
    ]


def _settlements_held(g: Context, seat: int) -> Sequence[Settlement]:
    """Return the settlements whose cards a player holds: a lent card earns for its borrower."""
    own, loans = g.state.players[seat].settlements, g.state.loans
    if not loans:
        return own
    lent = [loan.region for loan in loans]
    at_home = [each for each in own if each.region not in lent]
    borrowed = [settlement_in(g, loan.region) for loan in loans if loan.borrower == seat]
    return at_home + [settlement for _, settlement in filter(None, borrowed)]


def _cards_with_points_placed(g: Context, seat: int) -> tuple[list[_HeldCard], _Moods]:
    """Return the cards that a player holds, richest first, and the best moods for them."""
    cards: list[_HeldCard] = []
    for settlement in _settlements_held(g, seat):
        marker = g.state.explored.get(settlement.region)
        face, resource = g.rules._city_cards[marker, settlement.size]
        cards.append((face, settlement, resource))
    cards.sort(key=_face, reverse=True)
    points = effects_in_force(g, seat).totals
    happiness = FREE_HAPPINESS + points.get(Quantity.HAPPINESS, 0)
    productivity = points.get(Quantity.PRODUCTIVITY, 0)
    _, moods = _best_moods(tuple(map(_face, cards)), happiness, productivity)
    return cards, moods


@lru_cache(maxsize=16384)
def _best_moods(
    faces: tuple[CardFace, ...], happiness: int, productivity: int
) -> tuple[int, _Moods]:
    """Return the most gold that those points allow, one of each kind to a card, and how.

    Hands are sorted, so the solutions for their tails serve from one round to the next.
    """
    if not faces:
        return 0, ()
    if happiness > (most := len(faces)) or productivity > most:
        return _best_moods(faces, min(happiness, most), min(productivity, most))
    face, rest = faces[0], faces[1:]
    happiness_choices = (1, 0) if happiness > 0 and not face.always_happy else (0,)
    productivity_choices = (1, 0) if productivity > 0 and not face.always_productive else (0,)
    best: tuple[int, _Moods] = (-1, ())
    for happiness_used, productivity_used in product(happiness_choices, productivity_choices):
        happy = face.always_happy or happiness_used > 0
        productive = face.always_productive or productivity_used > 0
        gold = face.gold[happy] * (2 if productive else 1)
        gold_of_rest, moods = _best_moods(
            rest, happiness - happiness_used, productivity - productivity_used
        )
        if gold + gold_of_rest > best[0]:
            best = (gold + gold_of_rest, ((happy, productive, gold), *moods))
    return best
