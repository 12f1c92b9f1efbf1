"""The few plans, at a decision that matters, that are worth playing out."""

from typing import NamedTuple

from civcore import Action, Decline

from ..game.entry import Seat
from ..model.answers import Buy, PlaceLeft, PlaceRight
from ..model.gain import combined
from .position import Position
from .projects import Project, projects
from .ratings import Ratings
from .weights import FITTED

_FOLLY = 6.0
"""A plan priced so many VP below the best is dropped."""
_SEARCHED = ("buy-technology", "buy-wonder", "buy-leader", "choose-benefit", "choose-gain")


class Plan(NamedTuple):
    steps: tuple[Action, ...]
    """The seat's next answers, all to one question."""
    openers: tuple[Action, ...]
    """Those that could as well come first."""
    deficit: float
    """How far below the best it is priced."""


def shortlist(seat: Seat, usual: Action) -> list[Plan]:
    """Return the plans to compare, which include the heuristic's ``usual`` action.

    Playouts grow shorter and surer as the game goes on, so round N keeps up to N plans.
    """
    at, menu, plans = Position(seat, FITTED), seat.legal_actions(), []
    if (claim := at.claim) and claim in menu and isinstance(usual, Buy | Decline):
        return [Plan((claim,), (claim,), 0.0)]  # It was searched when it was made.
    if at.question == "project" and isinstance(usual, PlaceLeft | PlaceRight):
        plans = _projects(at)
    elif at.question in _SEARCHED:
        ratings = Ratings(seat, at)
        rated = [(ratings.of(each), each) for each in menu]
        rated.sort(key=lambda pair: (-pair[0], pair[1] != usual))
        plans = [
            Plan((each,), (each,), rated[0][0] - worth) for worth, each in rated[: at.view.round]
        ]
    plans = [p for p in plans if p.deficit < _FOLLY and all(each in menu for each in p.openers)]
    if not any(usual in plan.openers for plan in plans):
        plans.insert(0, Plan((usual,), (usual,), 0.0))
    return plans


def _projects(at: Position) -> list[Plan]:
    """Rank the whole hand's projects at every placement, so that each narrows the same list."""
    cards, sealed = at.rules.technologies, at.view.sealed
    distinct: dict[object, Project] = {}
    for project in sorted(projects(at, ()), key=lambda each: -each.worth):
        agents = combined(*[cards[each].deployment for each in project.left])
        distinct.setdefault((agents, project.right), project)
    best = [*distinct.values()][: at.view.round]
    return [
        Plan(tuple(steps), tuple(project.openers(sealed)), best[0].worth - project.worth)
        for project in best
        if (steps := project.after(sealed))
    ]
