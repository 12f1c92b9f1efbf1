"""Which components a menu or an event names."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import inspect as mi

from civcore import Action, Event, Game
from civcore.engine import Context, Ruleset


def kind_of(ref: str) -> str:
    return ref.partition(":")[0]


def components(rules: Ruleset, refs: Iterable[str | None]) -> list[str]:
    """Those of the refs that are components', each as the catalogue spells it."""
    parts = (ref.partition(":") for ref in refs if ref)
    found = (rules.components.get(kind, {}).get(id) for kind, _, id in parts)
    return [each.ref for each in found if each]


def on_menu(game: Game, seat: int) -> dict[Action, list[str]]:
    """The components that each choice concerns. ``game.menu`` would also word every choice."""
    g: Context = Context(game.rules, game.state, {})
    question = game.state.stack[-1]
    return {
        action: components(game.rules, question.concerns(g, seat, action))
        for action in game.legal_actions(seat)
    }


def in_event(rules: Ruleset, event: Event) -> list[str]:
    """The components in an event's own fields, other than its cause."""
    refs = []
    for field, domain in _fields(type(event)):
        held = getattr(event, field)
        for value in held if isinstance(held, tuple) else (held,):
            if isinstance(value, str):
                refs.append(value if ":" in value else f"{domain}:{value}")
    cause = getattr(event, "cause", None)
    return [ref for ref in components(rules, refs) if cause is None or ref != cause.what]


@lru_cache(maxsize=1024)
def _fields(cls: type) -> list[tuple[str, str]]:
    info = mi.type_info(cls)
    assert isinstance(info, mi.StructType)
    return [(field.name, domain) for field in info.fields for domain in _domains(field.type)]


def _domains(info: mi.Type) -> Iterator[str]:
    match info:
        case mi.Metadata(extra={"domain": domain}):
            yield domain
        case mi.Metadata(type=inner) | mi.VarTupleType(item_type=inner):
            yield from _domains(inner)
        case mi.UnionType(types=options):
            for option in options:
                yield from _domains(option)
