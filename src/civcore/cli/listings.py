"""``games``, ``plugins`` and ``components``: what is installed and what is in each box."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
import typer

from civcore import CivError, Words
from civcore.engine import Component, Fragment, unknown
from civcore.plugins import Expansion, Installed, export_pack, installed, message_template, ruleset
from civcore.toolkit.sheets.wording import labelled

from . import common
from .common import Mistake, say, write

_KIND = Fragment("terminal-kind", "{component_kind:words}")
_SOURCES = {
    "rulebook": Fragment("source-rulebook", "rulebook"),
    "community": Fragment("source-community", "community"),
    "reconstructed": Fragment("source-reconstructed", "reconstructed"),
}


def games() -> None:
    """List the installed games, each with its expansions."""
    found = installed()
    rows = []
    for game in (game for plugin in found for game in plugin.games):
        rows.append((game.id, _players(game.players), game.name))
        rows += [
            (f"  + {each.id}", _players([*game.players, *each.players]), each.name)
            for plugin in found
            for each in plugin.expansions
            if each.game == game.id and each.listed
        ]
    common.say_columns(rows)
    if broken := [plugin.name for plugin in found if plugin.error]:
        say(f"Not loaded: {', '.join(broken)}. `civcore plugins` says why.", err=True)


def _players(counts: Iterable[int]) -> str:
    return f"{min(counts)}-{max(counts)} players"


def plugins() -> None:
    """List the installed plugins and what each adds."""
    for plugin in installed():
        say(plugin.name)
        common.say_columns([(f"  {label}", text) for label, text in _contributions(plugin)])


def _contributions(plugin: Installed) -> Iterator[tuple[str, str]]:
    if plugin.error:
        yield "broken", plugin.error
    for game in plugin.games:
        yield "game", f"{game.id}, version {game.version}"
        yield _additions(game.id, None)
    for expansion in plugin.expansions:
        needs = f", requires {', '.join(expansion.requires)}" if expansion.requires else ""
        yield (
            "expansion",
            f"{expansion.id}, version {expansion.version}, of {expansion.game}{needs}",
        )
        yield _additions(expansion.game, expansion)
    if plugin.bots:
        yield "bots", ", ".join(dict.fromkeys(bot.name for bot in plugin.bots))
    if plugin.hooks:
        yield "hooks", ", ".join(plugin.hooks)


def _additions(game: str, expansion: Expansion | None) -> tuple[str, str]:
    """How many components of each kind a game holds, or an expansion adds or replaces."""
    try:
        box = ruleset(game, expansions=[expansion.id] if expansion else []).catalogue
        before = ruleset(game, expansions=expansion.requires).catalogue if expansion else {}
    except CivError as error:
        return "broken", str(error)
    kinds = Counter(each.kind for ref, each in box.items() if before.get(ref) != each)
    return "components", ", ".join(f"{count} {kind}" for kind, count in kinds.items()) or "none"


def components(
    game: common.GameArgument,
    players: common.Players = None,
    expansion: common.Expansions = None,
    pack: common.Packs = None,
    option: common.Options = None,
    kind: Annotated[
        list[str] | None,
        typer.Option("--kind", metavar="KIND", help="Only this kind. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    as_toml: Annotated[bool, typer.Option("--toml", help="Print a pack to edit.")] = False,
    lang: common.Lang = "en",
) -> None:
    """List the cards, tiles and markers of a game."""
    if as_json and as_toml:
        raise Mistake("give --json or --toml, not both")
    rules = ruleset(game, **common.setup_arguments(players, expansion, pack, option))
    words = rules.words(lang)
    for name in kind or ():
        if name not in rules.kinds:
            raise Mistake(unknown("kind of component", name, rules.kinds))
    chosen = [each for each in rules.catalogue.values() if not kind or each.kind in kind]
    if as_json:
        print(json.dumps([_record(words, each) for each in chosen], indent=2))
    elif as_toml:
        write(export_pack(rules, chosen).encode())
    else:
        for name in dict.fromkeys(each.kind for each in chosen):
            # A kind's id is what --kind takes, so it is always shown.
            said = words.say(_KIND, component_kind=name)
            say(name if said == name.replace("-", " ") else f"{said} ({name})")
            common.say_columns([_row(words, each) for each in chosen if each.kind == name])


def messages(
    game: common.GameArgument,
    expansion: common.Expansions = None,
    missing: Annotated[
        str | None, typer.Option(metavar="LANG", help="Only what that language does not have yet.")
    ] = None,
) -> None:
    """Print a gettext template of all that players read, for a translator."""
    expansions = common.setup_arguments(None, expansion, None, None)["expansions"]
    write(message_template(game, expansions, missing_from=missing).encode())


def _record(words: Words, component: Component) -> dict[str, Any]:
    fields = msgspec.to_builtins(component)
    said = {"name": words.name(component.ref), "text": words.describe(component.ref)}
    return {"kind": component.kind, **fields, **said}


def _row(words: Words, each: Component) -> tuple[str, ...]:
    text = labelled(words, words.name(each.ref), words.describe(each.ref))
    return f"  {each.id}", f"x{each.copies}", words.say(_SOURCES[each.source]), text
