"""What each answer is worth, to any question but the project."""

from functools import cached_property
from typing import Any

from civcore import Accept, Action

from ..game.entry import Seat
from ..model.answers import Assign, Buy, Forgo, Pay, PickBenefit, PickOption, PickPile, Shift
from ..model.components import Technology
from ..model.gain import RESEARCH
from ..model.ids import MAX_RESEARCH, TYPES
from ..outcomes import Exchange
from .appraisal import Appraisal
from .position import Amounts, Position
from .shopping import Library, Markets, Tracks

_BOTHER = 0.05
"""What an optional move must gain, so that points are not pushed to and fro."""


def _changes(action: Action) -> Amounts:
    match action:
        case Assign(track=track):
            return ((track, 1),)
        case Shift(source=source, target=target):
            return ((source, -1), (target, 1))
        case Forgo(resource=resource) | Pay(resource=resource):
            return ((resource, -1),)
    return ()


def _times(amounts: Amounts, count: int) -> Amounts:
    return tuple([(name, amount * count) for name, amount in amounts])


class Ratings:
    """Prices the actions on one menu, after the answers that the seat has sealed."""

    def __init__(self, seat: Seat, at: Position) -> None:
        self._seat, self.at, worth = seat, at, Appraisal(at)
        self.worth, self.markets, self.library = worth, Markets(at, worth), Library(at, worth)

    def of(self, action: Action) -> float:
        """Price an action. One that the bot does not know, like passing, is worth nothing."""
        at = self.at
        match action:
            case Buy(card=ref):
                card = at.rules.cards[ref]
                if isinstance(card, Technology):
                    return self.library.purchase(card, self.library.tracks(), self._yields)
                return self.markets.purchase(card)
            case Assign() | Shift():
                return self._best_run(_changes(action), self._repeats(action))
            case Forgo():
                return self._gain(_changes(action))
            case PickBenefit() | PickOption():
                return self._gain(self._offered[action])
            case PickPile(technology=name):
                pile = at.rules.technologies[name]
                track = TYPES.index(pile.currency)
                reach = self.library.tracks()[track] + self._yields[track]
                return float(reach if at.view.library[name] else -1)
            case Pay():
                return self._exchange(action)
        return float(isinstance(action, Accept))

    @cached_property
    def _yields(self) -> Tracks:
        return self.library.yields(self.at.hand)

    @cached_property
    def _pending(self) -> Amounts:
        """What the answers so far will change, with the income that waits on them or comes next."""
        at = self.at
        changes: Amounts = ()
        if at.question == "give-up" and at.view.phase == "deployment":
            changes = at.query.deployment(at.seat).amounts
        elif at.question == "give-up" or at.before_research:
            changes = at.query.research(at.seat).amounts
        for answer in at.view.sealed:
            changes += _changes(answer)
        return changes

    def _holding(self, changes: Amounts) -> float:
        """Price the position after some changes, on a scale that only serves to compare."""
        sums: dict[str, int] = {}
        for name, amount in changes:
            sums[name] = sums.get(name, 0) + amount
        points = tuple([(name, sums.pop(name)) for name in RESEARCH if name in sums])
        tracks = self.library.outlook(self.library.tracks(points), self._yields)
        return tracks + self.markets.gain(tuple(sums.items()))

    @cached_property
    def _as_it_stands(self) -> float:
        return self._holding(self._pending)

    def _gain(self, changes: Amounts) -> float:
        return self._holding(self._pending + changes) - self._as_it_stands

    def _best_run(self, changes: Amounts, most: int) -> float:
        """Price a step that may be repeated, by its best run: it can take two to reach a card."""
        runs = [self._gain(_times(changes, n)) / n for n in range(1, max(1, most) + 1)]
        return max(runs) - _BOTHER

    def _left(self, resource: str) -> int:
        """Return how many of something the seat has, once its sealed answers are carried out."""
        moved = [
            n for each in self.at.view.sealed for name, n in _changes(each) if name == resource
        ]
        held: int = getattr(self.at.me, resource)
        return held + sum(moved)

    def _repeats(self, action: Assign | Shift) -> int:
        """Return how many more times the seat could take that step."""
        made = [type(each) for each in self.at.view.sealed].count(type(action))
        if isinstance(action, Assign):
            return min(self.at.me.free_research - made, MAX_RESEARCH)
        return min(self.at.me.synergies - made, self._left(action.source))

    @cached_property
    def _offered(self) -> dict[Action, Amounts]:
        """What each choice gives, as its label says: after a multiplier, and whatever the card."""
        offers = {}
        for choice in self._seat.menu():
            offered: Any = choice.label.params.get("offered")
            parts = offered.params.get("amounts", ()) if offered else ()
            offers[choice.action] = tuple(
                [(each.params["resource"], each.params["count"]) for each in parts]
            )
        return offers

    def _exchange(self, payment: Pay) -> float:
        """Price a payment by the best number of exchanges that it could begin."""
        at = self.at
        source = at.view.question.prompt.params.get("source") if at.view.question else None
        effects = at.rules.catalogue[source].effects if source in at.rules.catalogue else ()
        terms = next((each for each in effects if isinstance(each, Exchange)), None)
        if terms is None:
            return self._gain(_changes(payment))
        done, part = divmod(len(at.view.sealed), terms.price)
        earned = self._pending + _times(terms.gain.amounts, done)
        left = self._left(payment.resource)
        most = min((part + left) // terms.price, (terms.limit or MAX_RESEARCH + done) - done)
        runs = []
        for count in range(1, max(1, most) + 1):
            due = count * terms.price - part
            changes = _times(_changes(payment), min(left, due)) + _times(terms.gain.amounts, count)
            from_other_tracks = at.weights.kept_point * max(0, due - left)
            runs.append(self._holding(earned + changes) - from_other_tracks)
        return max(runs) - self._holding(earned) - _BOTHER
