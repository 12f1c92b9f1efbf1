"""Gathering a seat's panels: the engine's own rows, and those of the game and its expansions."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from .actions import Action
from .context import Context
from .errors import IllegalAction, PluginError, brief, unknown
from .messages import Phrase
from .outline import outline, outline_of_part
from .panels import COMPONENT, DESCRIPTION, SEAT, Item, Panel, Row, merged
from .state import Result
from .views import View

_MAX_REF = 200

UNKNOWN_REF = Phrase("unknown-ref", "There is nothing to inspect: {fault}.")
_VALUE = Phrase("named-value", "{domain:words} {value:words}")
_RESULT = Phrase("panel-result", "Result")
_WINNERS = Phrase("row-winners", "Won by")
_RESIGNED = Phrase("row-resigned", "Resigned")
_HAS_RESIGNED = Phrase("row-has-resigned", "This player has resigned, and cannot win.")
_SEALED = Phrase("row-sealed", "Your sealed choice")
_ENDINGS = {
    "round-limit": Phrase("ended-by-round-limit", "The round limit was reached, so nobody wins."),
    "resignation": Phrase("ended-by-resignation", "The game was ended by resignation."),
}


def panels_of(view: View) -> tuple[Panel, ...]:
    """Return the panels that go with a view.

    One that has been pickled or rebuilt has no game behind it, and gives an outline of its fields.
    """
    g = view.__dict__.get("_g")
    if g is None:
        return tuple(outline(view))
    with g.rules.naming():
        return tuple(merged(_all_panels(g, view)).values())


def _all_panels(g: Context, view: View) -> Iterator[Panel]:
    if view.result:
        yield Panel(id="result", title=_RESULT(), rows=tuple(_result_rows(g, view.result)))
    outlined = g.rules._assembly.outlined
    if g.rules.view_type in outlined:
        yield from outline(view, g)
    for provider in g.rules.provided("civcore_panels"):
        yield from map(_checked, provider(g, view))
    for part in view.parts:
        if type(part) in outlined:
            yield outline_of_part(part, g)
    for seat in view.resigned:
        yield _seat_panel(g, seat, Row(label=_HAS_RESIGNED()))
    if view.sealed and view.seat is not None:
        yield _seat_panel(
            g, view.seat, Row(label=_SEALED(), items=tuple(_sealed_items(g, view.seat)))
        )


def _checked(panel: object) -> Panel:
    if not isinstance(panel, Panel) or type(panel.rows) is not tuple:
        raise PluginError(f"a plugin gave {brief(panel)} for a Panel with a tuple of rows")
    return panel


def _seat_panel(g: Context, seat: int, *rows: Row) -> Panel:
    return Panel(id=f"seat:{seat}", title=g.say(SEAT, seat=seat), seat=seat, rows=rows)


def _seat_items(g: Context, seats: tuple[int, ...]) -> tuple[Item, ...]:
    return tuple([Item(g.say(SEAT, seat=seat), f"seat:{seat}") for seat in seats])


def _result_rows(g: Context, result: Result) -> Iterator[Row]:
    if result.winners:
        yield Row(label=_WINNERS(), items=_seat_items(g, result.winners))
    if result.reason in _ENDINGS:
        yield Row(label=_ENDINGS[result.reason]())
    if g.state.resigned:
        yield Row(label=_RESIGNED(), items=_seat_items(g, g.state.resigned))


def _sealed_items(g: Context, seat: int) -> Iterator[Item]:
    """Yield the seat's sealed answers, each labelled as it was when it was on the menu."""
    question, answers = g.state.stack[-1], g.sealed(seat)
    for count, action in enumerate(answers):
        sealed = tuple([answers[:count] if s == seat else () for s in range(g.rules.players)])
        then: Context = Context(g.rules, replace(g.state, sealed=sealed), g._cache)
        concerns = question.concerns(then, seat, action)
        yield Item(question.label(then, seat, action), next(iter(concerns), None))


def inspect(g: Context, view: View, ref: Any, menu: Sequence[Action]) -> Panel:
    """Return all that is said about a ref, or raise IllegalAction if it names nothing."""
    if not isinstance(ref, str) or len(ref) > _MAX_REF:
        raise IllegalAction(UNKNOWN_REF(fault=f"a ref is a short string, not {brief(ref)}"))
    with g.rules.naming():
        found = [*_about_component(g, ref)]
        for provider in g.rules.provided("civcore_inspect"):
            if (panel := provider(g, view, ref)) is not None:
                found.append(replace(_checked(panel), id=ref))
        if not found or ref.startswith("seat:"):
            found[:0] = [panel for panel in _all_panels(g, view) if panel.id == ref]
        return merged(found)[ref] if found else _about_value(g, view, ref, menu)


def _about_component(g: Context, ref: str) -> Iterator[Panel]:
    kind, _, identifier = ref.partition(":")
    if component := g.rules.components.get(kind, {}).get(identifier):
        description = g.say(DESCRIPTION, component=component.ref)
        rows = (Row(label=description),) if description.text else ()
        yield Panel(id=ref, title=g.say(COMPONENT, component=component.ref), rows=rows)


def _concerned(g: Context, seat: int | None, menu: Sequence[Action]) -> Iterator[str | None]:
    if seat is not None:
        for action in menu:
            yield from g.state.stack[-1].concerns(g, seat, action)
        yield from (item.ref for item in _sealed_items(g, seat)) if g.sealed(seat) else ()


def _about_value(g: Context, view: View, ref: str, menu: Sequence[Action]) -> Panel:
    """Name a value of a domain, or whatever else a choice concerns, where nobody says more."""
    domain, _, value = ref.partition(":")
    values = g.rules.domains.get(domain, {})
    if value in map(str, values) or ref in _concerned(g, view.seat, menu):
        return Panel(id=ref, title=_VALUE(domain=domain, value=value))
    known = [f"{domain}:{each}" for each in values] or g.rules.catalogue
    raise IllegalAction(UNKNOWN_REF(fault=unknown("ref", ref, known)))
