"""Checks on what a front end is given: it keeps secrets, changes nothing, and tells the truth."""

import re
from collections.abc import Iterator
from random import Random

import msgspec

from civcore import Game, IllegalAction, Panel

_REFS_TRIED = 6
_MOST_DEFAULTS = 2000


def check_front_end(game: Game, seat: int, rng: Random) -> None:
    """Raise AssertionError where a call fails for the seat, which is to act, or for an onlooker."""
    saved = game.save()
    for viewer in (seat, rng.choice([None, *range(game.players)])):
        check_panels(game, viewer, rng)
    _check_preview(game, seat, rng)
    _check_default_actions(game, seat, rng)
    _check_take_back(game, seat, rng)
    _check_resigning(game, rng)
    _require(game.save() == saved, "a call that only asks has changed the game")


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise AssertionError(fault)


def check_panels(game: Game, seat: int | None, rng: Random) -> None:
    """Hold a seat's panels, and a few inspections, to their form and to secrecy."""
    sample, panels = game.sample(seat, rng.getrandbits(32)), game.panels(seat)
    _require(sample.panels(seat) == panels, f"the panels of {seat} depend on a secret")
    for panel in panels:
        _check_form(panel)
    refs = sorted(set(_refs(game, seat, panels)))
    for ref in rng.sample(refs, min(len(refs), _REFS_TRIED)):
        try:
            panel = game.inspect(seat, ref)
        except IllegalAction:
            raise AssertionError(f"{ref!r} is shown, but cannot be inspected") from None
        _check_form(panel)
        _require(sample.inspect(seat, ref) == panel, f"inspecting {ref!r} tells {seat} a secret")
    if seat is not None:
        same = sample.seat(seat).key() == game.seat(seat).key()
        _require(same, f"the key of seat {seat} depends on a secret")


def _refs(game: Game, seat: int | None, panels: tuple[Panel, ...]) -> Iterator[str]:
    for panel in panels:
        yield from (item.ref for row in panel.rows for item in row.items if item.ref)
    for choice in () if seat is None else game.menu(seat):
        yield from choice.concerns
    if game.rules.has_map:
        yield from re.findall(r'data-ref="([^"]+)"', game.picture(seat, part="map"))


def _check_form(panel: Panel) -> None:
    try:
        msgspec.json.decode(msgspec.json.encode(panel), type=Panel)
    except (msgspec.MsgspecError, TypeError) as error:
        raise AssertionError(f"the panel {panel.id!r} is malformed: {error}") from None
    _require(panel.title.text, f"the panel {panel.id!r} has no title")
    for row in panel.rows:
        adds_up = not row.terms or sum(term.amount for term in row.terms) == row.value
        _require(adds_up, f"in the panel {panel.id!r}, the terms of {row.label} do not add up")


def _check_preview(game: Game, seat: int, rng: Random) -> None:
    action = rng.choice(game.legal_actions(seat))
    foreseen, seen = game.preview(seat, action), game.copy().apply(seat, action)
    _require(seen[: len(foreseen)] == foreseen, f"{action} does not go as its preview says")
    same = game.sample(seat, rng.getrandbits(32)).preview(seat, action) == foreseen
    _require(same, f"the preview of {action} depends on a secret")


def _check_default_actions(game: Game, seat: int, rng: Random) -> None:
    sample = game.sample(seat, rng.getrandbits(32))
    same = sample.default_action(seat) == game.default_action(seat)
    _require(same, f"the default action of seat {seat} depends on a secret")
    trial = game.copy()
    for _ in range(_MOST_DEFAULTS):
        if trial.is_over or trial.state.round != game.state.round:
            return
        due = trial.to_act[0]
        trial.apply(due, trial.default_action(due))
    kind = trial.view(trial.to_act[0]).question.kind
    raise AssertionError(f"default actions do not end the round: they keep coming to {kind}")


def _check_take_back(game: Game, seat: int, rng: Random) -> None:
    action, trial = rng.choice(game.legal_actions(seat)), game.copy()
    trial.apply(seat, action)
    if trial.can_take_back(seat):
        sample = game.sample(seat, rng.getrandbits(32))
        sample.apply(seat, action)
        same = sample.panels(seat) == trial.panels(seat)
        _require(same, f"{action} can be taken back, though it shows a secret")
        trial.take_back(seat)
        restored = trial.state == game.state and trial.events(seat) == game.events(seat)
        _require(restored, f"taking back {action} goes astray")


def _check_resigning(game: Game, rng: Random) -> None:
    trial = game.copy()
    seat = rng.choice([*game.rules.contenders(game._g)])
    trial.resign(seat)
    _require(seat not in trial.to_act, "a seat that has resigned is asked")
    trial.panels(seat)
