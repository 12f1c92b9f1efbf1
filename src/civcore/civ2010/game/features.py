"""What observation version 2 adds: what is used up this turn, and what could be cancelled.

Keys that name no seat are about the viewer.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import get_args

from civcore import Game
from civcore.toolkit.features import Features, NamedNumbers, each, seats_from

from ..events import Announced
from ..model.ids import MAX_CITIES
from ..model.ruleset import Ruleset
from ..model.state import Player, State
from ..rules.abilities.availability import ABILITY_USED
from ..rules.abilities.timing import Announcement
from ..rules.abilities.using import Resolve
from ..rules.trade import DEAL_PROPOSED
from .view import View

_FIGURES = ("ready-scout", "moving-scout", "new-figure")


def _scales(rules: Ruleset) -> Features:
    seats = seats_from(0, rules.players)
    yield from each(("declared",), [*get_args(Announced), *rules.domains["source"]])
    yield from each(("declared", "by"), seats)
    yield from each(("declared", "against"), seats)
    yield ("deal", "counter"), 1
    yield from each(("proposed-to",), seats)
    for ref, card in rules.cards.items():
        yield from each(("used", ref), range(len(card.abilities)))
    yield from each(("marked",), rules.domains["source"], 4)
    yield ("marks",), 20
    yield from each(("boon",), rules.domains["source"], 2)
    yield from each(("extra-actions",), range(MAX_CITIES), 2)
    yield from each(("may-adopt",), rules.governments)
    yield ("reformed",), 1
    for square in rules.grid.position:
        yield from each((square,), ("on-map", "sent-this-turn"))
        yield from each((square, "sent-to"), range(MAX_CITIES))
        yield (square, "marked"), 4
        yield from each((square,), _FIGURES, 8)


def _features(rules: Ruleset, sample: Game[State], view: View) -> Features:
    seat, state = view.seat or 0, sample.state
    who = seats_from(seat, rules.players)
    yield from _declared(state, view, who)
    yield ("deal", "counter"), bool(state.deal and state.deal.counter)
    yield from _own_turn(state.players[seat], state.round)
    marks = state.players[seat].used
    if state.battle and (side := state.battle.side_of(seat)) is not None:
        marks += state.battle.sides[side].used
    yield from _marks(marks, who)
    yield from (((square, "on-map"), 1) for square in rules.grid.position)
    for sent in view.gathered:
        if sent.seat == seat:
            yield (sent.square, "sent-to", sent.city), 1
            yield (sent.square, "sent-this-turn"), sent.round == view.round
    for player in view.players:
        for figure in player.figures:
            yield (figure.square, f"{figure.status}-{figure.kind}"), 1
            yield (figure.square, "new-figure"), figure.new


def _declared(state: State, view: View, who: list[str]) -> Features:
    if declared := view.declared:
        yield ("declared", declared.what), 1
        yield ("declared", "by", who[declared.seat]), 1
        yield from each(("declared", "against"), [who[seat] for seat in declared.victims])
        steps = [step.then for step in state.stack if isinstance(step, Announcement)][-1]
        yield from each(("declared",), [s.play.source for s in steps if isinstance(s, Resolve)])


def _own_turn(player: Player, now: int) -> Features:
    yield from each(("boon",), [boon.source for boon in player.boons])
    yield from each(("extra-actions",), player.extra_actions)
    yield from each(
        ("may-adopt",), [u.government for u in player.unlocked if u.first <= now <= u.last]
    )
    yield ("reformed",), player.reformed == now


def _marks(marks: Sequence[str], who: list[str]) -> Features:
    """Yield what each mark is about, so that a plugin's own marks count too."""
    yield ("marks",), len(marks)
    yield from each(
        ("proposed-to",),
        [name for seat, name in enumerate(who) if DEAL_PROPOSED.mark(seat) in marks],
    )
    for mark in marks:
        words = mark.split(":")
        yield from (((word, "marked"), 1) for word in words)
        for ref in map(":".join, pairwise(words)):
            if words[-1].isdecimal() and mark == ABILITY_USED.mark(ref, words[-1]):
                yield ("used", ref, int(words[-1])), 1
            else:
                yield ("marked", ref), 1


def encoder(rules: Ruleset) -> Callable[[Game[State], View], Sequence[float]]:
    """Return the function from a seat's sample and view to these numbers."""
    return NamedNumbers(_scales(rules), partial(_features, rules))
