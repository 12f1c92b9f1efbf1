"""What an ability will spend and put at risk, told by the first choice that settles it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from civcore.engine import Action, Message

from ...model.effects import Outcome, Play
from ...model.ruleset import Context
from .attempts import Attempt
from .targets import options, possible, with_pick

Telling = Callable[[Context, Outcome, Play], Iterable[Message]]


def costs(g: Context, outcome: Outcome, play: Play) -> Iterable[Message]:
    """Return what an outcome spends, given the picks so far."""
    return outcome.spends(g, play)


def warnings(g: Context, outcome: Outcome, play: Play) -> Iterable[Message]:
    """Return what an outcome puts at risk, given the picks so far."""
    return outcome.warns(g, play)


def _with_lone_picks(g: Context, outcome: Outcome, play: Play) -> Play:
    """Return the play with the next choices made, for as long as there is only one option."""
    while len(choices := options(g, outcome, play)) == 1:
        play = with_pick(play, choices[0])
    return play


def on_beginning(
    g: Context, play: Play, outcomes: Sequence[Outcome], tell: Telling
) -> Iterator[Message]:
    """Yield what is settled about outcomes before their player is asked anything."""
    for outcome in outcomes:
        if possible(g, outcome, play):
            yield from tell(g, outcome, _with_lone_picks(g, outcome, play))


def on_picking(g: Context, attempt: Attempt, pick: Action, tell: Telling) -> Iterable[Message]:
    """Return what one more choice adds to all that has been told."""
    outcome, play = attempt.being_chosen()
    after = Counter(tell(g, outcome, _with_lone_picks(g, outcome, with_pick(play, pick))))
    return (after - Counter(tell(g, outcome, play))).elements()
