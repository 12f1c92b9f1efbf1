"""A menu as a front end shows it."""

from collections.abc import Iterable

from .actions import Action, Choice
from .amendments import rule
from .context import Context
from .messages import Message
from .steps import Asking
from .tagged import tag_of


@rule
def warnings_about(g: Context, seat: int, action: Action) -> Iterable[Message]:
    """Return what a legal action destroys, wastes or starts. Wrap it to add a warning."""
    question: Asking = g.state.stack[-1]
    return question.warns(g, seat, action)


def choice_of(g: Context, question: Asking, seat: int, action: Action) -> Choice:
    return Choice(
        action=action,
        label=question.label(g, seat, action),
        group=action.group or tag_of(type(action)),
        concerns=tuple(question.concerns(g, seat, action)),
        cost=tuple(question.spends(g, seat, action)),
        warnings=tuple(warnings_about(g, seat, action)),
    )
