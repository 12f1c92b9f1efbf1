"""The production phase: city cards, the critical resource, monopolies and the minimum."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from civcore.engine import Itemised, Message, Phrase, rule

from .. import events
from ..general.effects_in_force import effects_in_force
from ..general.gold import change_gold
from ..general.settlements import settlement_in
from ..model.ruleset import Context, Face
from ..model.state import Settlement
from .battle.strength import SOURCE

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


_Moods = tuple[tuple[bool, bool, int], ...]
"""For each card, whether it is happy and productive, and its gold."""


@lru_cache(maxsize=16384)
def _best_moods(faces: tuple[Face, ...], happiness: int, productivity: int) -> tuple[int, _Moods]:
    """Place the points for most gold, with at most one of each kind on a card.

    Hands are sorted, so the solutions for their tails serve from one round to the next.
    """
    if not faces:
        return 0, ()
    (golds, content, fertile), rest = faces[0], faces[1:]
    best: tuple[int, _Moods] = (-1, ())
    for smile in (1, 0) if happiness > 0 and not content else (0,):
        for gear in (1, 0) if productivity > 0 and not fertile else (0,):
            happy, productive = content or smile > 0, fertile or gear > 0
            gold = golds[happy] * (1 + productive)
            others, moods = _best_moods(rest, happiness - smile, productivity - gear)
            if gold + others > best[0]:
                best = (gold + others, ((happy, productive, gold), *moods))
    return best


def _settlements_held(g: Context, seat: int) -> Sequence[Settlement]:
    """The settlements whose cards a player holds: a lent card earns for its borrower."""
    own, loans = g.state.players[seat].settlements, g.state.loans
    if not loans:
        return own
    lent = [loan.region for loan in loans]
    borrowed = [settlement_in(g, loan.region) for loan in loans if loan.borrower == seat]
    return [each for each in own if each.region not in lent] + [b[1] for b in borrowed if b]


def _played(g: Context, seat: int) -> tuple[list[tuple[Face, Settlement, str | None]], _Moods]:
    """The cards that a player holds, each with its resource, and the best moods for them."""
    cards = []
    for settlement in _settlements_held(g, seat):
        face, resource = g.rules._city_cards[
            g.state.explored.get(settlement.region), settlement.size
        ]
        cards.append((face, settlement, resource))
    cards.sort(key=itemgetter(0), reverse=True)
    totals = effects_in_force(g, seat).totals
    happiness = FREE_HAPPINESS + totals.get("happiness", 0)
    faces = tuple([card[0] for card in cards])
    return cards, _best_moods(faces, happiness, totals.get("productivity", 0))[1]


def city_cards(g: Context, seat: int) -> list[CityCard]:
    return [
        CityCard(region=s.region, size=s.size, resource=r, happy=h, productive=p, gold=gold)
        for (_, s, r), (h, p, gold) in zip(*_played(g, seat), strict=True)
    ]


@lru_cache(maxsize=1024)
def _worded(phrase: Phrase, field: str, value: str, name: str) -> Message:
    """Wording is slow, and these few sources come up in every production phase."""
    return phrase.word({field: value}, lambda *_: name)


@rule
def income(g: Context, seat: int, critical: str | None) -> Itemised:
    """The gold that a player collects if ``critical`` is the critical resource."""
    (cards, moods), names = _played(g, seat), g.rules.names
    resources = [resource for _, _, resource in cards if resource]
    terms = [(_CARDS, sum([gold for _, _, gold in moods]))]
    if critical in resources:
        terms.append((_CRITICAL, CRITICAL_GOLD))
    different = dict.fromkeys(resources)
    if g.rules.options.variety_bonus:
        terms.append((_VARIETY, VARIETY_GOLD * len(different)))
    for resource in different:
        if gold := MONOPOLY_GOLD[min(resources.count(resource), len(MONOPOLY_GOLD) - 1)]:
            terms.append((_worded(_MONOPOLY, "resource", resource, names[resource]), gold))
    for source, amount in effects_in_force(g, seat).modifiers.get("income", ()):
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
