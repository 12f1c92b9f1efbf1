"""Taking off a menu the actions that plugins forbid."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .actions import Action, Refusal
from .context import Context
from .errors import PluginError, brief
from .messages import Message, Phrase
from .steps import Asking
from .tagged import tag_of


class Ban(NamedTuple):
    """What one ``forbid`` asks, and the plugin that brought it."""

    refusal: Callable[..., Refusal]
    plugin: str


def first_ban(g: Context, seat: int, action: Action) -> tuple[Phrase | Message, str] | None:
    """Why an otherwise legal action is forbidden, and by which plugin."""
    for refusal, plugin in g.rules._bans.get(type(action), ()):
        reason = refusal(g, seat, action)
        if isinstance(reason, Phrase | Message):
            return reason, plugin
        if reason is not None:
            raise PluginError(
                f"plugin {plugin!r}: forbid({type(action).__name__}, ...) must give a Phrase, "
                f"a Message or None, not {brief(reason)}"
            )
    return None


def forbidden(g: Context, seat: int, action: Action) -> Refusal:
    """Return why a plugin's ``forbid`` would keep an otherwise legal action off a menu, or None."""
    ban = first_ban(g, seat, action)
    return ban[0] if ban else None


def allowed(g: Context, seat: int, actions: Sequence[Action]) -> Sequence[Action]:
    """Those of the actions that no plugin forbids."""
    bans = g.rules._bans
    if bans.keys().isdisjoint(map(type, actions)):
        return actions
    return [each for each in actions if type(each) not in bans or not first_ban(g, seat, each)]


def allowed_answers(
    g: Context, question: Asking, seat: int, actions: Sequence[Action]
) -> Sequence[Action]:
    """As :func:`allowed`. With no answer left, the rule that asks would be skipped unnoticed."""
    left = allowed(g, seat, actions)
    if actions and not left:
        plugins = dict.fromkeys(ban[1] for each in actions if (ban := first_ban(g, seat, each)))
        raise PluginError(
            f"plugin {' and '.join(map(repr, plugins))}: forbid leaves seat {seat} "
            f"no answer to the question {tag_of(type(question))!r}"
        )
    return left
