"""What a choice would lead to, for its cost, its warnings and the panels. Play never asks."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore import Action, Message
from civcore.engine import Phrase, Sealed

from ..model.amounts import amount
from ..model.gain import Gain
from ..model.ids import MAX_RESEARCH, TYPES
from ..model.ruleset import Context

PAST_THE_END = Phrase("lost-past-track-end", "{lost} will be lost past the end of the track.")


def supposing(g: Context, seat: int, **fields: object) -> Context:
    """Return a context to ask the rules in, where some fields of one player are otherwise."""
    players = g.state.players.copy()
    players[seat] = replace(players[seat], **fields)
    return Context(g.rules, replace(g.state, players=players), {})


def answers_after(g: Context, question: Sealed, seat: int, action: Action) -> tuple[Action, ...]:
    """Return a seat's sealed answers after this one, with the lone answers that follow it."""
    then, answers = supposing(g, seat), (*g.sealed(seat), action)
    while not question.is_complete(then, seat, answers):
        then.state.sealed = tuple([answers if each == seat else () for each in g.rules.seats])
        menu = tuple(question.actions(then, seat))
        if len(menu) != 1:
            break
        answers += menu
    return answers


def overflow(g: Context, seat: int, gain: Gain) -> dict[str, int]:
    """Return the part of a gain that a seat's tracks have no room for."""
    player = g.state.players[seat]
    lost = {
        name: count - (g.rules._track_ends[name] - getattr(player, name))
        for name, count in gain.amounts
        if name in g.rules._track_ends
    }
    room = sum(max(0, MAX_RESEARCH - getattr(player, t) - getattr(gain, t)) for t in TYPES)
    lost["free_research"] = gain.free_research - room
    return {name: count for name, count in lost.items() if count > 0}


def overflow_warnings(g: Context, seat: int, gain: Gain) -> Iterator[Message]:
    """Yield a warning for each track that a gain would run past."""
    for name, count in overflow(g, seat, gain).items():
        yield PAST_THE_END(lost=amount(name, count))
