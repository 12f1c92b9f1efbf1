"""Redrawing what one seat may not know."""

from random import Random

from msgspec.structs import replace

from .context import Context
from .secret_walk import secrets_in, with_secrets
from .secrets import Secret, hears
from .state import Chance


def redraw(g: Context, seat: int | None, seed: str) -> None:
    """Turn the context's state into one that the seat cannot tell from it."""
    state = g.state
    state.chance = Chance(seed)
    own = g.sealed(seat) if seat is not None else ()
    state.sealed = tuple(own if s == seat else () for s in range(g.rules.players)) if own else ()
    g.rules.redraw(g, seat)
    for part in state.parts:
        part.redraw(g, seat)

    secrets = secrets_in(state)
    hidden = [index for index, secret in enumerate(secrets) if not hears(secret.seen, seat)]
    if hidden:
        _deal_again(g, secrets, hidden)
        g.state = with_secrets(state, iter(secrets))


def _deal_again(g: Context, secrets: list[Secret], hidden: list[int]) -> None:
    decks = g.state.decks
    pools: dict[str, list[str]] = {}
    marked: list[int] = []
    plain: list[int] = []
    for index in hidden:
        secret = secrets[index]
        pools.setdefault(secret.deck, []).append(secret.face)
        (marked if secret.back else plain).append(index)
    for name, pool in pools.items():
        pool += decks[name].pool
        pool.sort()
    # One keyed draw seeds the rest: random() is the same in every version of Python.
    uniform = Random(g.choose("sample", range(1 << 62))).random
    # Cards whose backs say something go first, so that a face is left for each of them.
    for index in marked:
        secret = secrets[index]
        pool, components = pools[secret.deck], g.rules.components[decks[secret.deck].kind]
        fitting = [face for face in pool if components[face].back == secret.back]
        face = fitting[int(uniform() * len(fitting))]
        pool.remove(face)
        secrets[index] = replace(secret, face=face)
    for index in plain:
        pool = pools[secrets[index].deck]
        secrets[index] = replace(secrets[index], face=pool.pop(int(uniform() * len(pool))))
    for name, pool in pools.items():
        decks[name] = replace(decks[name], pool=tuple(pool))
