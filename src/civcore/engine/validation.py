"""Checking a position that came from an edit or a save."""

from collections.abc import Iterator

from .context import Context
from .errors import unknown
from .references import first_stray
from .secret_walk import secrets_in
from .state import Part


def first_fault(g: Context) -> str | None:
    """What is wrong with a well-typed position. Each check relies on those before it."""
    return next(faults(g), None)


def faults(g: Context) -> Iterator[str]:
    state, rules = g.state, g.rules
    if stray := first_stray(state, rules.domains):
        yield f"state.{stray.path}: {stray.fault}"
    if state.result is None and not state.stack and not g._queue:
        yield "nothing is pending, yet the game has not ended"
    if state.result is not None and len(state.result.scores) != rules.players:
        yield f"the result needs {rules.players} scores"
    if len(state.sealed) not in (0, rules.players):
        yield f"sealed answers need {rules.players} seats"
    if len(set(state.resigned)) != len(state.resigned):
        yield "a seat has resigned twice"
    if [type(part) for part in state.parts] != rules.types(Part):
        yield "the plugins' parts of the state do not match the plugins"
    faces = {name: [*deck.pool, *deck.discards] for name, deck in state.decks.items()}
    secrets = secrets_in(state)
    for secret in secrets:
        if secret.deck in faces:
            faces[secret.deck].append(secret.face)
        else:
            yield unknown("deck", secret.deck, faces)
    for name, held in faces.items():
        deck = state.decks[name]
        known = rules.components[deck.kind]
        for face in sorted(set(held).difference(known)):
            yield f"deck {name!r}: {unknown(deck.kind, face, known)}"
        if list(deck.pool) != sorted(deck.pool):
            yield f"deck {name!r}: the pool must be sorted"
    for secret in secrets:
        if secret.back != rules.components[state.decks[secret.deck].kind][secret.face].back:
            yield f"a card of deck {secret.deck!r} does not match its back"
    yield from rules.faults(g)
    for part in state.parts:
        yield from part.faults(g)
