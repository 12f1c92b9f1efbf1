"""Redrawing what one seat may not know."""

from msgspec.structs import replace

from .context import Context
from .secrets import Secret
from .shapes import map_secrets, secrets_in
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

    pools: dict[str, list[str]] = {}
    for secret in secrets_in(state):
        if not secret.known_to(seat):
            if secret.deck not in pools:
                pools[secret.deck] = list(state.decks[secret.deck].pool)
            pools[secret.deck].append(secret.face)
    for pool in pools.values():
        pool.sort()

    def draw_again(secret: Secret) -> Secret:
        if secret.known_to(seat):
            return secret
        fitting = pool = pools[secret.deck]
        if secret.back:
            components = g.rules.components[state.decks[secret.deck].kind]
            fitting = [face for face in pool if components[face].back == secret.back]
        face = g.pick(secret.deck, fitting)
        pool.remove(face)
        return replace(secret, face=face)

    if pools:
        g.state = state = map_secrets(state, draw_again)
        for name, pool in pools.items():
            state.decks[name] = replace(state.decks[name], pool=tuple(pool))
