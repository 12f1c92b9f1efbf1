"""Effects that happen by themselves: ``AtOnce``, ``When`` and ``Instead``."""

from collections.abc import Iterator

from civcore.engine import Amendment, Event, Step, after, instead, rule, tag_of

from ...general.effects_in_force import effects_in_force
from ...model.components import Card
from ...model.effects import AtOnce, Instead, Play, When
from ...model.ruleset import Context, Ruleset, turn_order
from .using import perform

_NOBODY = -1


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
    for seat in (
        turn_order(g) if actor == _NOBODY or tag in g.rules._watched_by_opponents else [actor]
    ):
        player = g.state.players[seat]
        for source, when in effects_in_force(g, seat).triggers.get(tag, ()):
            mark = f"triggered:{source}:{tag}"
            if (when.whose == "own") == (actor in (seat, _NOBODY)) and mark not in player.used:
                if when.once_a_turn:
                    player.used += (mark,)
                perform(g, Play(seat=seat, source=source, event=event), when.do)


def _replace(g: Context, step: Step) -> bool:
    seat = getattr(step, "seat", None)
    if seat is None or not (
        found := effects_in_force(g, seat).replacements.get(tag_of(type(step)))
    ):
        return False
    perform(g, Play(seat=seat, source=found[0]), found[1].do)
    return True


def watchers(rules: Ruleset) -> Iterator[Amendment]:
    """Listen only for the events and steps that some component names."""
    events = {effect.event for effect in rules._effects if isinstance(effect, When)}
    steps = {effect.step for effect in rules._effects if isinstance(effect, Instead)}
    yield from (after(cls, trigger) for cls in rules.types(Event) if tag_of(cls) in events)
    yield from (instead(cls, _replace) for cls in rules.types(Step) if tag_of(cls) in steps)
