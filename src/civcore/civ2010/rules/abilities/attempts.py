"""An ability on its way to taking effect, and what its outcomes are aimed at."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from civcore.engine import Action, Open, Step

from ...model.answers import PickFigure
from ...model.effects import Cost, Outcome, Play
from ...model.ruleset import Context
from ...model.state import Figure
from .targets import options, possible, with_pick

Picks = tuple[Open[Action], ...]
Aims = tuple[Picks | None, ...]
"""The choices for each outcome after the first; None for one that is chosen as it resolves."""


class Attempt(Struct, frozen=True, kw_only=True):
    """An ability or a card on its way to taking effect."""

    play: Play
    """Its picks are those of the first outcome."""
    do: tuple[Open[Outcome], ...]
    cost: Cost = Cost()
    mark: str = ""
    """Noted once it is paid for, to keep it to its limit."""
    per_battle: bool = False
    face_down: bool = False
    """Whether its source is a held card, which it spends."""
    then: tuple[Open[Step], ...] = ()
    otherwise: tuple[Open[Step], ...] = ()
    aims: Aims = ()

    def being_chosen(self) -> tuple[Outcome, Play]:
        """Return the outcome whose choices were begun last, with its play."""
        picks = self.aims[-1] if self.aims else self.play.picks
        return self.do[len(self.aims)], replace(self.play, picks=picks or ())

    def with_pick(self, pick: Action) -> "Attempt":
        """Return the attempt with one more choice made for that outcome."""
        _, play = self.being_chosen()
        if self.aims:
            return replace(self, aims=(*self.aims[:-1], (*play.picks, pick)))
        return replace(self, play=with_pick(play, pick))

    def chosen(self) -> Iterator[tuple[Outcome, Play]]:
        """Yield each outcome whose choices have been made, with its play."""
        for outcome, picks in zip(self.do, (self.play.picks, *self.aims), strict=False):
            if picks is not None:
                yield outcome, replace(self.play, picks=picks)


def _can_be_aimed(outcome: Outcome) -> bool:
    """Say whether an outcome can have victims. One that holds others can if they can."""
    if type(outcome).victims is Outcome.victims:
        return False
    fields = [field if isinstance(field, tuple) else (field,) for field in astuple(outcome)]
    inside = [each for field in fields for each in field if isinstance(each, Outcome)]
    return not inside or any(map(_can_be_aimed, inside))


def aim_next(g: Context, attempt: Attempt) -> Attempt | None:
    """Begin the choices of the next outcome that can be aimed at an opponent, or return None.

    One that touches only its own player waits, since it may rest on what those before it did.
    """
    unaimed = replace(attempt.play, picks=())
    waiting: Aims = ()
    for outcome in attempt.do[len(attempt.aims) + 1 :]:
        if _can_be_aimed(outcome) and possible(g, outcome, unaimed):
            return replace(attempt, aims=(*attempt.aims, *waiting, ()))
        waiting += (None,)
    return None


def victims(g: Context, attempt: Attempt) -> tuple[int, ...]:
    """Return the opponents at whom any of an attempt's outcomes is aimed."""
    named = [seat for outcome, play in attempt.chosen() for seat in outcome.victims(g, play)]
    return tuple(seat for seat in dict.fromkeys(named) if seat != attempt.play.seat)


def figures_picked(g: Context, picks: Picks) -> tuple[Figure, ...]:
    """Return the figures that picks name by their index, which shifts as others move or die."""
    named = [pick for pick in picks if isinstance(pick, PickFigure)]
    own = [g.state.players[pick.seat].figures[pick.index : pick.index + 1] for pick in named]
    return tuple(figure for each in own for figure in each)


def with_figures_found(g: Context, play: Play, figures: Sequence[Figure]) -> Play | None:
    """Return the play with its picks naming those figures again, or None if one has gone."""
    sought = iter(figures)
    picks: list[Action] = []
    for pick in play.picks:
        if isinstance(pick, PickFigure):
            figure, own = next(sought, None), enumerate(g.state.players[pick.seat].figures)
            alike = [PickFigure(pick.seat, index) for index, each in own if each == figure]
            if not (unpicked := [each for each in alike if each not in picks]):
                return None
            pick = unpicked[0]
        picks.append(pick)
    return replace(play, picks=tuple(picks))


def is_still_aimed(g: Context, outcome: Outcome, play: Play) -> bool:
    """Say whether choices made earlier are still legal, now that other outcomes have resolved."""
    so_far = replace(play, picks=())
    if not possible(g, outcome, so_far):
        return False
    for pick in play.picks:
        if pick not in options(g, outcome, so_far):
            return False
        so_far = with_pick(so_far, pick)
    return bool(play.picks) or not outcome.wants(g, so_far)
