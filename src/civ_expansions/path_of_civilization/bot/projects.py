"""The ways to fill a board's four slots, and what each is worth."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from civcore import Action

from ..model.answers import PlaceLeft, PlaceRight
from ..model.gain import Gain, combined
from ..model.ids import SLOTS
from .appraisal import Appraisal
from .position import Position
from .shopping import Library, Markets

Side = tuple[str, ...]


class Project(NamedTuple):
    """The technologies for each side of the board, each side in the order of their ids."""

    worth: float
    left: Side
    right: Side

    def after(self, sealed: Sequence[Action]) -> list[Action]:
        """Return its placements that are yet to be made: none, if those sealed are not its own."""
        steps: list[Action] = [*map(PlaceLeft, self.left), *map(PlaceRight, self.right)]
        for answer in sealed:
            if answer not in steps:
                return []
            steps.remove(answer)
        return steps

    def openers(self, sealed: Sequence[Action]) -> list[Action]:
        """Return those of them that may come next."""
        return self.after(sealed)[: SLOTS - len(sealed) % SLOTS]


def _without(cards: Sequence[str], taken: Sequence[str]) -> list[str]:
    rest = [*cards]
    for each in taken:
        rest.remove(each)
    return rest


def _sides(placed: Sequence[str], free: Sequence[str]) -> list[tuple[Side, list[str]]]:
    """Return each way to fill one side, with the cards that it leaves."""
    more = dict.fromkeys(combinations(free, SLOTS - len(placed)))
    return [(tuple(sorted((*placed, *each))), _without(free, each)) for each in more]


def projects(at: Position, sealed: Sequence[Action]) -> list[Project]:
    """Price every project that starts with those placements."""
    cards, limit = at.rules.technologies, at.query.population_level(at.seat)
    worth = Appraisal(at)
    markets, library = Markets(at, worth), Library(at, worth)
    placed = [each.technology for each in sealed if isinstance(each, PlaceLeft | PlaceRight)]
    lefts = _sides(placed[:SLOTS], sorted(_without(at.me.hand, placed)))
    yields = library.yields(at.hand)
    of_powers = at.query.research(at.seat)
    service = {card.id: at.weights.retiring * worth.service(card) for card in at.hand}

    def deployed(left: Side) -> float:
        agents = combined(at.query.deployment(at.seat), *[cards[each].deployment for each in left])
        return markets.gain(agents.amounts) * min(1.0, limit / max(1, agents.size))

    def researched(right: Side) -> float:
        points = combined(of_powers, *[cards[each].research for each in right])
        return library.outlook(library.tracks(_within(points, limit, at)), yields)

    found, rights = [], dict[Side, float]()
    for left, rest in lefts:
        agents = deployed(left) if len(lefts) > 1 else 0.0
        for right, retired in _sides(placed[SLOTS:], rest):
            if right not in rights:
                rights[right] = researched(right)
            total = agents + rights[right]
            for name in retired:
                total -= service[name]
            found.append(Project(total, left, right))
    return found


def _within(points: Gain, limit: int, at: Position) -> tuple[tuple[str, int], ...]:
    """Cut research down to the population limit, from the tracks that would stand lowest."""
    excess = points.size - limit
    if excess <= 0:
        return points.amounts
    kept = []
    for name, amount in sorted(points.amounts, key=lambda p: getattr(at.me, p[0]) + p[1]):
        lost = min(excess, amount) if name != "free_research" else 0
        kept.append((name, amount - lost))
        excess -= lost
    return tuple(sorted(kept, key=lambda each: each[0] == "free_research"))
