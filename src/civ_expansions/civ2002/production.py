"""The production phase: city cards, the critical resource, monopolies and the minimum."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from civcore.engine import Itemised, Message, Phrase, rule

from . import events
from .catalogue import Context
from .holdings import change_gold, marker_in, settlement_in
from .standing import powers
from .state import Settlement
from .strength import SOURCE

FREE_HAPPINESS = 1
CRITICAL_GOLD = 15
VARIETY_GOLD = 3
MONOPOLY_GOLD = (0, 0, 0, 20, 40, 80)
"""By the number of cards of one resource."""
MINIMUM_INCOME = 10
_BAND_OF_ROLL = dict(zip(range(2, 13), (0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4), strict=True))

_CARDS = Phrase("city-cards", "city cards")()
_CRITICAL = Phrase("critical-resource", "critical resource")()
_VARIETY = Phrase("variety", "variety")()
_MINIMUM = Phrase("minimum-income", "minimum income")()
_MONOPOLY = Phrase("monopoly", "monopoly of {resource:name}")


class CityCard(Struct, frozen=True, kw_only=True):
    """A card that a player holds, own or borrowed, with their points placed for most gold."""

    region: str
    size: int
    resource: str | None
    happy: bool
    productive: bool
    gold: int


class _Face(NamedTuple):
    """A card before any point is placed on it."""

    gold: tuple[int, int]
    happy: bool
    productive: bool


@lru_cache(maxsize=4096)
def _best_moods(
    faces: tuple[_Face, ...], happiness: int, productivity: int
) -> tuple[tuple[bool, bool, int], ...]:
    """(happy, productive, gold) for each card, with at most one point of each kind on it."""
    plans: dict[tuple[int, int], tuple[int, tuple[tuple[bool, bool, int], ...]]]
    plans = {(happiness, productivity): (0, ())}
    for face in faces:
        before, plans = plans, {}
        for (smiles, gears), (total, moods) in before.items():
            for smile in range(1 + (smiles > 0 and not face.happy)):
                for gear in range(1 + (gears > 0 and not face.productive)):
                    happy, productive = face.happy or smile > 0, face.productive or gear > 0
                    gold = face.gold[happy] * (1 + productive)
                    left = (smiles - smile, gears - gear)
                    if left not in plans or plans[left][0] < total + gold:
                        plans[left] = (total + gold, (*moods, (happy, productive, gold)))
    return max(plans.values())[1]


def _settlements_held(g: Context, seat: int) -> Sequence[Settlement]:
    """The settlements whose cards a player holds: a lent card earns for its borrower."""
    own, loans = g.state.players[seat].settlements, g.state.loans
    if not loans:
        return own
    lent = [loan.region for loan in loans]
    borrowed = [settlement_in(g, loan.region) for loan in loans if loan.borrower == seat]
    return [each for each in own if each.region not in lent] + [b[1] for b in borrowed if b]


def city_cards(g: Context, seat: int) -> list[CityCard]:
    held, totals = _settlements_held(g, seat), powers(g, seat).totals
    faces, resources = [], []
    for settlement in held:
        row, marker = g.rules.sizes[settlement.size], marker_in(g, settlement.region)
        resource = marker.id if marker and marker.role == "resource" else None
        gold = row.resource if resource else row.plain
        faces.append(_Face(gold, bool(marker and marker.happy), bool(marker and marker.productive)))
        resources.append(resource)
    happiness = FREE_HAPPINESS + totals.get("happiness", 0)
    moods = _best_moods(tuple(faces), happiness, totals.get("productivity", 0))
    return [
        CityCard(region=s.region, size=s.size, resource=r, happy=m[0], productive=m[1], gold=m[2])
        for s, r, m in zip(held, resources, moods, strict=True)
    ]


@lru_cache(maxsize=1024)
def _worded(phrase: Phrase, field: str, value: str, name: str) -> Message:
    """Wording is slow, and these few sources come up in every production phase."""
    return phrase.word({field: value}, lambda *_: name)


@rule
def income(g: Context, seat: int, critical: str | None) -> Itemised:
    """The gold that a player collects if ``critical`` is the critical resource."""
    cards, names = city_cards(g, seat), g.rules.names
    resources = [card.resource for card in cards if card.resource]
    terms = [(_CARDS, sum([card.gold for card in cards]))]
    if critical in resources:
        terms.append((_CRITICAL, CRITICAL_GOLD))
    different = dict.fromkeys(resources)
    if g.rules.options.variety_bonus:
        terms.append((_VARIETY, VARIETY_GOLD * len(different)))
    for resource in different:
        if gold := MONOPOLY_GOLD[min(resources.count(resource), len(MONOPOLY_GOLD) - 1)]:
            terms.append((_worded(_MONOPOLY, "resource", resource, names[resource]), gold))
    for source, amount in powers(g, seat).modifiers.get("income", ()):
        terms.append((_worded(SOURCE, "source", source, names[source]), amount))
    terms.append((_MINIMUM, max(0, MINIMUM_INCOME - sum([amount for _, amount in terms]))))
    return Itemised.of(terms)


def produce(g: Context, seats: Iterable[int]) -> None:
    state = g.state
    roll = g.roll("critical") + g.roll("critical")
    state.critical = critical = g.rules.eras[state.era].critical[_BAND_OF_ROLL[roll]]
    g.emit(events.CriticalResourceRolled(roll, critical))
    for seat in seats:
        change_gold(g, seat, income(g, seat, critical).total)
    state.loans = ()
