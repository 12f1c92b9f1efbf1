"""``info``: finding what a player means by a name, and saying what is known about it."""

from collections.abc import Iterator

from msgspec.structs import replace

from civcore import Choice, IllegalAction, Seat
from civcore.engine import unknown
from civcore.toolkit.sheets.writing import panel_lines

_NOT_ON_THE_TABLE = {"kind", "component", "event-type", "step-type", "draw"}


def about_name(seat: Seat, typed: str) -> Iterator[str]:
    """What is known of everything that goes by that name, id or ref, given in lower case."""
    names = _refs_by_name(seat)
    try:
        for ref in names.get(typed) or [typed.replace(" ", ":", 1)]:
            yield from _about_ref(seat, ref)
    except IllegalAction:
        yield unknown("name", typed, names)


def about_choice(seat: Seat, choice: Choice) -> Iterator[str]:
    """What a choice concerns, and what can be foreseen of it."""
    yield choice.label.text
    yield from (f"  Then: {seat.describe(event)}" for event in seat.preview(choice.action))
    for ref in choice.concerns:
        yield from _about_ref(seat, ref)


def _about_ref(seat: Seat, ref: str) -> Iterator[str]:
    panel, component = seat.inspect(ref), seat.rules.catalogue.get(ref)
    if component is None:
        yield from panel_lines(panel, seat.number)
        return
    description = component.describe()
    yield f"{panel.title} ({component.kind}): {description}"
    rows = panel.rows[1:] if description else panel.rows
    _, *lines = panel_lines(replace(panel, rows=rows), seat.number)
    yield from lines


def _refs_by_name(seat: Seat) -> dict[str, list[str]]:
    """Each name's refs. Components and panels have first claim, then whatever is on the table."""
    rules, panels = seat.rules, seat.panels()
    shown = [item.ref for panel in panels for row in panel.rows for item in row.items if item.ref]
    shown += [ref for choice in seat.menu() for ref in choice.concerns]
    valued = [
        f"{domain}:{value}"
        for domain, values in rules.domains.items()
        for value in values
        if isinstance(value, str) and domain not in _NOT_ON_THE_TABLE
    ]
    names: dict[str, list[str]] = {}
    for titles in (
        {ref: component.name for ref, component in rules.catalogue.items()}
        | {panel.id: panel.title.text for panel in panels},
        {ref: ref.partition(":")[2].replace("-", " ") for ref in shown},
        {ref: ref.partition(":")[2].replace("-", " ") for ref in valued},
    ):
        found: dict[str, list[str]] = {}
        for ref, name in titles.items():
            for each in {ref.lower(), ref.partition(":")[2].lower(), name.lower()} - {""}:
                found.setdefault(each, []).append(ref)
        names = found | names
    return names
