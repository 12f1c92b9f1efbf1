"""Outcomes that give techs."""

from collections.abc import Iterable, Sequence
from typing import Literal

from civcore.engine import Action, Message, Phrase, Question, SeatNumber, Step

from ..general.figures import remove_figures
from ..general.map import territory
from ..general.notices import figures_spent
from ..model.answers import PickSquare, PickTech
from ..model.effects import Outcome, Play
from ..model.ids import MAX_LEVEL, Level
from ..model.ruleset import Context, opponents
from ..rules.movement.moves import moving, step_onto
from ..rules.research import learn, learnable, learning_warnings
from .shared import AtOpponent

_LEARN_TECH = {
    ("any", False): Phrase("learn-any-tech", "Learn for free a tech."),
    ("any", True): Phrase("learn-low-tech", "Learn for free a tech of level {level} or lower."),
    ("opponents", False): Phrase(
        "learn-known-tech", "Learn for free a tech that an opponent knows."
    ),
    ("opponents", True): Phrase(
        "learn-low-known-tech",
        "Learn for free a tech of level {level} or lower that an opponent knows.",
    ),
}
"""By where the tech comes from, and whether its level is limited."""


class LearnTech(Outcome, kw_only=True):
    """Learn for free a tech of your choice: any, or one that an opponent knows."""

    picks = 1
    among: Literal["any", "opponents"] = "any"
    max_level: Level = MAX_LEVEL

    def in_words(self) -> Message:
        learning = _LEARN_TECH[self.among, self.max_level < MAX_LEVEL]
        return learning(level=self.max_level)

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        known = [tech for seat in opponents(g, play.seat) for tech in g.state.players[seat].techs]
        techs = known if self.among == "opponents" else g.rules.techs
        return [PickTech(tech) for tech in learnable(g, play.seat, techs, self.max_level)]

    def warns(self, g: Context, play: Play) -> Iterable[Message]:
        for pick in play.picked(PickTech):
            yield from learning_warnings(g, play.seat, pick.tech)

    def resolve(self, g: Context, play: Play) -> None:
        learn(g, play.seat, play.picked(PickTech)[0].tech)


def _teachable(g: Context, seat: int, teacher: int, max_level: int = MAX_LEVEL) -> list[str]:
    """Return the teacher's techs that a seat could learn."""
    return learnable(g, seat, g.state.players[teacher].techs, max_level)


class LearnFrom(Question):
    """A seat learns for free one of the techs that ``teacher`` knows."""

    text = "Learn a tech from {teacher:seat}."
    teacher: SeatNumber
    max_level: Level = MAX_LEVEL

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return map(PickTech, _teachable(g, seat, self.teacher, self.max_level))

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, PickTech):
            return learning_warnings(g, seat, action.tech)
        return action.warns(g, seat)

    def answer(self, g: Context, action: PickTech) -> None:
        learn(g, self.seat, action.tech)


class ExchangeTechs(AtOpponent):
    """Learn one of an opponent's techs; they then learn one of yours."""

    text = "You and an opponent each learn one of the other's techs, up to level {max_level}."
    max_level: Level

    def fits(self, g: Context, play: Play, opponent: int) -> bool:
        return bool(_teachable(g, play.seat, opponent, self.max_level))

    def hit(self, g: Context, play: Play, opponent: int) -> None:
        g.then(
            LearnFrom(play.seat, teacher=opponent, max_level=self.max_level),
            LearnFrom(opponent, teacher=play.seat, max_level=self.max_level),
        )


class Infiltrate(Outcome):
    """A lone moving figure enters an enemy city and is given up for one of its owner's techs."""

    text = (
        "A lone figure enters an enemy city centre and is given up; learn one of its owner's techs."
    )
    picks = 1

    def options(self, g: Context, play: Play) -> Sequence[Action]:
        group, centres = moving(g, play.seat), territory(g).centres
        if len(group) != 1 or group[0].square in g.state.locked:
            return ()
        return [
            PickSquare(square)
            for square in g.rules.grid.beside[group[0].square]
            if (city := centres.get(square)) and _teachable(g, play.seat, city.seat)
        ]

    def spends(self, g: Context, play: Play) -> Iterable[Message]:
        return figures_spent(g, [figure.kind for figure in moving(g, play.seat)])

    def resolve(self, g: Context, play: Play) -> None:
        square = play.picked(PickSquare)[0].square
        step_onto(g, play.seat, moving(g, play.seat), square)
        g.then(Sacrifice(play.seat, teacher=territory(g).centres[square].seat))


class Sacrifice(Step):
    """Gives up the figure that entered the city, if it is still there, for a tech."""

    seat: SeatNumber
    teacher: SeatNumber

    def run(self, g: Context) -> None:
        if figures := moving(g, self.seat):
            remove_figures(g, self.seat, figures)
            g.then(LearnFrom(self.seat, self.teacher))
