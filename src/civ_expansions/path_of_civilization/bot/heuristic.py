"""A bot that prices every choice in VP, from what its seat can see."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from random import Random

from civcore import Accept, Action

from ..game.entry import Seat
from ..model.answers import (
    Assign,
    Buy,
    Forgo,
    Pay,
    PickBenefit,
    PickOption,
    PickPile,
    PlaceLeft,
    PlaceRight,
    Shift,
)
from ..model.components import Card, Technology
from ..model.gain import Gain, combined
from ..model.ids import MAX_RESEARCH, SLOTS, TYPES
from ..outcomes import Either, Exchange
from .appraisal import Appraisal

__all__ = ["HeuristicBot"]


class HeuristicBot:
    """Takes the action that it prices highest. It keeps nothing between decisions."""

    def choose(self, seat: Seat, rng: Random) -> Action:
        menu = seat.legal_actions()
        judge = _Judge(seat)
        if isinstance(menu[0], PlaceLeft | PlaceRight):
            planned = judge.placement()
            if planned in menu:
                return planned
        worths = [judge.action(each) for each in menu]
        best = [a for a, worth in zip(menu, worths, strict=True) if worth == max(worths)]
        held = [Buy(claim.card) for claim in judge.view.claims if claim.seat == seat.number]
        return rng.choice([each for each in best if each in held] or best)


class _Judge:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.view, self.query = seat.number, seat.view(), seat.query
        self.rules = seat.rules
        self.me = self.view.players[self.seat]
        self.worth = Appraisal(self.rules, self.view, self.seat)
        self.track: Callable[[str, int], float] = cache(self._track)
        self.price: Callable[[str], int] = cache(self._price)
        self.card: Callable[[str], float] = cache(self._card)

    def _card(self, ref: str) -> float:
        return self.worth.card(self.rules.cards[ref], self.query.value(self.seat, ref))

    def _track(self, name: str, points: int) -> float:
        """Return what buying the best card on a track would gain, over keeping its points."""
        piles = [p for p in self.rules.piles if p.type == name and self.view.library[p.id]]
        return max([self._bargain(p) for p in piles if self.price(p.ref) <= points], default=0.0)

    def _price(self, ref: str) -> int:
        return self.query.price(self.seat, ref).total

    def _bargain(self, card: Card) -> float:
        # Points that are kept are worth less than their face: only one card a round can be bought.
        each = 0.6 * self.worth.prices[card.currency] if self.worth.rounds_left else 0.0
        if not isinstance(card, Technology):
            each = 0.8 if self.worth.rounds_left else 0.5
        return self.card(card.ref) - each * self.price(card.ref)

    def _tracks(self, added: dict[str, int]) -> float:
        """Price the research tracks after a change."""
        levels = {t: min(MAX_RESEARCH, getattr(self.me, t) + added.get(t, 0)) for t in TYPES}
        kept = sum(0.5 * n + 0.01 * n * n for n in levels.values()) if self.worth.rounds_left else 0
        return max(self.track(name, n) for name, n in levels.items()) + kept

    def placement(self) -> Action | None:
        """Return the next card of the best full placement that starts as the sealed answers do."""
        cards, limit = self.rules.technologies, self.query.population_level(self.seat)
        placed = [a.technology for a in self.view.sealed if isinstance(a, PlaceLeft | PlaceRight)]
        rest = _without(self.me.hand, placed)

        def within(gain: Gain, worth: float) -> float:
            return worth * min(1.0, (limit + 0.5) / max(1, gain.size))

        def worth(plan: Sequence[str]) -> float:
            agents = combined(*(cards[each].deployment for each in plan[:SLOTS]))
            points = combined(*(cards[each].research for each in plan[SLOTS:]))
            research = self._tracks(dict(points.amounts)) - self._tracks({})
            kept = sum(self.worth.service(cards[each]) for each in plan)
            return within(agents, self.worth.gain(agents)) + within(points, research) + kept

        plans = [
            (*placed, *left, *right)
            for left in combinations(rest, max(0, SLOTS - len(placed)))
            for right in combinations(_without(rest, left), 2 * SLOTS - len(placed) - len(left))
        ]
        if not plans:
            return None
        return (PlaceLeft if len(placed) < SLOTS else PlaceRight)(
            max(plans, key=worth)[len(placed)]
        )

    def _sealed_points(self) -> dict[str, int]:
        """Return how the answers so far, and an income that waits on them, change the tracks."""
        changes: list[tuple[str, int]] = []
        if self.view.question and self.view.question.kind == "give-up":
            changes += self.query.research(self.seat).amounts
        for answer in self.view.sealed:
            changes += _changes(answer)
        return {name: sum(n for each, n in changes if each == name) for name in TYPES}

    def _research(self, action: Action) -> float:
        before = self._sealed_points()
        after = before.copy()
        for name, change in _changes(action):
            after[name] += change
        return self._tracks(after) - self._tracks(before)

    def action(self, action: Action) -> float:
        """Price an action. One that the bot does not know, like passing, is worth nothing."""
        match action:
            case Buy(card=card):
                return self._bargain(self.rules.cards[card])
            case Assign() | Shift():
                return self._research(action) - 0.05 * isinstance(action, Shift)
            case Forgo(resource=resource):
                return self._research(action) if resource in TYPES else -self.worth.prices[resource]
            case PickBenefit(benefit=benefit):
                return self.worth.gain(self.rules.benefits[benefit].gain)
            case PickPile(technology=pile):
                return float(getattr(self.me, self.rules.technologies[pile].currency))
            case PickOption(option=option):
                options = self._options()
                return self.worth.gain(options[option]) if option < len(options) else 0.0
            case Pay(resource=resource):
                return self._exchange_rate() - self.worth.prices[resource] - 0.05
        return float(isinstance(action, Accept))

    def _destiny(self) -> Sequence[object]:
        challenge = self.rules.challenges.get(self.view.next_challenge or "")
        return challenge.effects if challenge and challenge.round == self.view.round else ()

    def _options(self) -> Sequence[Gain]:
        """Return the sides of the "or" on this round's event."""
        battle = self.rules.battles.get(self.view.next_battle or "")
        sides = [each.options for each in self._destiny() if isinstance(each, Either)]
        sides += [line.either for line in battle.rewards if line.either] if battle else []
        return sides[0] if sides else ()

    def _exchange_rate(self) -> float:
        terms = [each for each in self._destiny() if isinstance(each, Exchange)]
        return self.worth.gain(terms[0].gain) / terms[0].price if terms else 0.0


def _without(cards: Sequence[str], taken: Sequence[str]) -> list[str]:
    rest = [*cards]
    for each in taken:
        rest.remove(each)
    return rest


def _changes(action: Action) -> list[tuple[str, int]]:
    match action:
        case Assign(track=track):
            return [(track, 1)]
        case Shift(source=source, target=target):
            return [(source, -1), (target, 1)]
        case Forgo(resource=resource):
            return [(resource, -1)]
    return []
