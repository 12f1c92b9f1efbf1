"""Effects that happen by themselves: ``AtOnce``, ``When`` and ``Instead``."""

from collections.abc import Iterator

from civcore.engine import Amendment, Event, Step, after, instead, rule, tag_of
from civcore.toolkit import OncePerTurn

from ...general.effects_in_force import effects_in_force
from ...model.components import Card
from ...model.effects import AtOnce, Instead, Play, When
from ...model.ruleset import Context, Ruleset, turn_order
from .using import perform

_NOBODY = -1
_TRIGGERED = OncePerTurn("triggered")


def on_gaining(g: Context, seat: int, card: Card, event: Event | None = None) -> None:
    """Queue a component's ``AtOnce`` effects."""
    for effect in card.effects:
        if isinstance(effect, AtOnce):
            perform(g, Play(seat=seat, source=card.ref, event=event), effect.do)


@rule
def trigger(g: Context, event: Event) -> None:
    """Queue the ``When`` effects that an event sets off."""
    tag = tag_of(type(event))
    actor = getattr(event, "seat", _NOBODY)
    if actor is None:  # The barbarians trigger nothing.
        return
    concerns_all = actor == _NOBODY or tag in g.rules._watched_by_opponents
    for seat in turn_order(g) if concerns_all else [actor]:
        whose = "own" if actor in (seat, _NOBODY) else "opponent"
        for source, when in effects_in_force(g, seat).triggers.get(tag, ()):
            if when.whose == whose and not _TRIGGERED.is_used(g, seat, source, tag):
                if when.once_a_turn:
                    _TRIGGERED.use(g, seat, source, tag)
                perform(g, Play(seat=seat, source=source, event=event), when.do)


def _replace_step(g: Context, step: Step) -> bool:
    """Queue the ``Instead`` effect that takes a step's place, and say whether there is one."""
    seat = getattr(step, "seat", None)
    if seat is None:
        return False
    found = effects_in_force(g, seat).replacements.get(tag_of(type(step)))
    if found:
        source, replacement = found
        perform(g, Play(seat=seat, source=source), replacement.do)
    return bool(found)


def watchers(rules: Ruleset) -> Iterator[Amendment]:
    """Listen only for the events and steps that some component names."""
    events = {effect.event for effect in rules._effects if isinstance(effect, When)}
    steps = {effect.step for effect in rules._effects if isinstance(effect, Instead)}
    yield from (after(cls, trigger) for cls in rules.types(Event) if tag_of(cls) in events)
    yield from (instead(cls, _replace_step) for cls in rules.types(Step) if tag_of(cls) in steps)
