"""``info``: finding what a player means by a name, and saying what is known about it."""

from collections.abc import Iterator
from difflib import get_close_matches
from unicodedata import combining, normalize

from msgspec.structs import replace

from civcore import Choice, IllegalAction, Seat, Words
from civcore.engine import Fragment, Phrase
from civcore.toolkit.sheets.writing import panel_lines

_NOT_ON_THE_TABLE = {"kind", "component", "event-type", "step-type", "draw", "word"}

_UNKNOWN = Fragment("terminal-unknown-name", "unknown name {typed}")
_NEARLY = Fragment("terminal-near-name", "unknown name {typed} (did you mean {nearest:or}?)")
_THEN = Phrase("terminal-then", "Then: {sentence}")
_COMPONENT = Phrase("terminal-component", "{title} ({component_kind:words}): {description}")


def plain(typed: str) -> str:
    """Return it without case or accents, which a player may not trouble to type."""
    letters = normalize("NFKD", typed.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return "".join(each for each in letters if not combining(each))


def about_name(words: Words, seat: Seat, typed: str) -> Iterator[str]:
    """What is known of everything that goes by that name, id or ref."""
    names = _refs_by_name(words, seat)
    try:
        for ref in names.get(plain(typed)) or [typed.replace(" ", ":", 1)]:
            yield from _about_ref(words, seat, ref)
    except IllegalAction:
        nearest = tuple(map(repr, get_close_matches(plain(typed[:80]), names)))
        yield words.say(_NEARLY if nearest else _UNKNOWN, typed=f"{typed!r:.80}", nearest=nearest)


def about_choice(words: Words, seat: Seat, choice: Choice) -> Iterator[str]:
    """What a choice concerns, and what can be foreseen of it."""
    yield words.say(choice.label)
    for event in seat.preview(choice.action):
        yield f"  {words.say(_THEN, sentence=seat.describe(event))}"
    for ref in choice.concerns:
        yield from _about_ref(words, seat, ref)


def _about_ref(words: Words, seat: Seat, ref: str) -> Iterator[str]:
    panel, component = seat.inspect(ref), seat.rules.catalogue.get(ref)
    if component is None:
        yield from panel_lines(words, panel, seat.number)
        return
    description = words.describe(ref)
    yield words.say(
        _COMPONENT, title=panel.title, component_kind=component.kind, description=description
    )
    rows = panel.rows[1:] if description else panel.rows
    _, *lines = panel_lines(words, replace(panel, rows=rows), seat.number)
    yield from lines


def _refs_by_name(words: Words, seat: Seat) -> dict[str, list[str]]:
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
        {ref: words.name(ref) for ref in rules.catalogue}
        | {panel.id: words.say(panel.title) for panel in panels},
        {ref: ref.partition(":")[2].replace("-", " ") for ref in shown},
        {ref: words.name(ref) for ref in valued},
    ):
        found: dict[str, list[str]] = {}
        for ref, name in titles.items():
            for each in {ref.lower(), ref.partition(":")[2].lower(), plain(name)} - {""}:
                found.setdefault(each, []).append(ref)
        names = found | names
    return names
