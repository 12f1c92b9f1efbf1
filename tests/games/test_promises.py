"""What later releases must keep: the public names, flags and routes, and old saves and packs."""

import gzip
import os
import tomllib
from difflib import unified_diff
from hashlib import sha256
from itertools import groupby
from pathlib import Path

import msgspec
import pytest
import typer
from msgspec import inspect as mi

import civcore
from civcore.bots import create_bot
from civcore.cli.app import app
from civcore.engine import tag_of
from civcore.plugins import export_pack, ruleset
from civcore.schema import json_schema
from civcore.table.routes import ROUTES
from civcore.toolkit.observing import Observer
from tests.games import surface
from tests.rulesets import RULESETS, every_ruleset, play, start

HERE = Path(__file__).parent


def assert_snapshot(name, lines):
    path, lines = HERE / "snapshots" / f"{name}.txt", list(lines)
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text("\n".join(lines) + "\n", "utf-8")
    changes = list(unified_diff(path.read_text("utf-8").splitlines(), lines, lineterm="", n=1))
    assert not changes, "\n".join(changes[:60])


def test_the_public_surface_is_as_recorded():
    assert_snapshot("api", sorted(surface.lines()))


def test_the_commands_flags_and_routes_are_as_recorded():
    commands = typer.main.get_command(app).commands
    commands |= {f"table {name}": each for name, each in commands["table"].commands.items()}
    lines = [
        f"civcore {name} {' '.join(each.opts + each.secondary_opts)}{'' if each.required else '?'}"
        for name, command in commands.items()
        for each in command.params
    ]
    lines += [f"civcore {name}" for name in commands]
    lines += [f"{method} {route.path}" for route in ROUTES for method in route.methods - {"HEAD"}]
    seen = {}
    taken = [route.takes.get("query") for route in ROUTES] + [route.body for route in ROUTES]
    for cls in filter(None, [*taken, *(route.answers for route in ROUTES)]):
        shape(mi.type_info(cls), seen)
    assert_snapshot("interfaces", sorted({*lines, *(x for each in seen.values() for x in each)}))


def shape(info, seen):
    """A type in words. Each Struct met on the way is added to ``seen``."""
    if isinstance(info, mi.Metadata):
        return shape(info.type, seen)
    if isinstance(info, mi.StructType):
        if info.cls not in seen:
            seen[info.cls] = []
            label = info.tag or info.cls.__name__
            seen[info.cls] = [label] + [
                f"{label}.{f.encode_name}{'' if f.required else '?'}: {shape(f.type, seen)}"
                for f in info.fields
            ]
        return info.cls.__name__
    if isinstance(info, mi.LiteralType):
        return "|".join(map(str, info.values))
    if isinstance(info, mi.CustomType):
        return f"any {info.cls.__name__}"
    inner = [
        getattr(info, name)
        for name in ("key_type", "value_type", "item_type")
        if hasattr(info, name)
    ]
    inner += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    kind = type(info).__name__.removesuffix("Type").lower()
    return f"{kind}[{', '.join(shape(each, seen) for each in inner)}]" if inner else kind


@every_ruleset
def test_the_save_and_pack_formats_are_as_recorded(name):
    game, expansions = RULESETS[name]
    rules, seen = ruleset(game, expansions=expansions), {}
    tagged = [cls for family in rules._codec.families.values() for cls in family.values()]
    options = [type(each) for each in (rules.options, *rules.options.expansions)]
    for cls in (rules.state_type, *options, *rules.kinds.values(), *tagged):
        shape(mi.type_info(cls), seen)
    lines = {*rules.catalogue, *(line for lines in seen.values() for line in lines)}
    if expansions:
        lines -= set((HERE / "snapshots" / f"format-{game}.txt").read_text("utf-8").splitlines())
    assert_snapshot(f"format-{name}", sorted(lines))


def checksum(value):
    return sha256(msgspec.json.encode(value)).hexdigest()[:16]


@every_ruleset
def test_the_numbering_is_as_recorded(name):
    """A trained model, a save's digest and a generated client each rest on one of these."""
    game = play(start(name), 150)
    rules, lines = game.rules, []
    for cls, numbered in groupby(enumerate(rules.actions.all), key=lambda each: type(each[1])):
        numbers, actions = zip(*numbered, strict=True)
        lines.append(f"actions {numbers[0]} to {numbers[-1]}: {tag_of(cls)} {checksum(actions)}")
    lines += [f"question {number}: {kind}" for number, kind in enumerate(rules.questions)]
    for encode in rules.provided("civcore_observation"):
        values = [round(value, 6) for value in encode(game.view(0))]
        lines.append(f"observation of {len(values)} values: {checksum(values)}")
    observer, seat = Observer(rules, version=2), game.seat(game.to_act[0])
    values = [round(value, 6) for numbers in observer.numbers(seat) for value in numbers]
    lines.append(f"version 2 of {len(values)} values: {checksum(values)}")
    lines.append(f"names: {checksum(observer.names)}, planes: {checksum(observer.plane_names)}")
    lines.append(f"digest: {msgspec.json.decode(game.save())['digest']}")
    for key, definition in sorted(json_schema(rules)["$defs"].items()):
        members = definition.get("discriminator", {}).get("mapping")
        lines.append(" ".join([f"schema {key}:", *definition.get("properties", members or ())]))
    assert_snapshot(f"numbering-{name}", lines)


@every_ruleset
def test_a_whole_game_reads_as_recorded(name):
    bot = create_bot("heuristic", *RULESETS[name])
    game = play(start(name, players=2, max_rounds=80), bot=bot)
    assert not game.result.truncated
    assert_snapshot(f"transcript-{name}", (game.describe(event).text for event in game.events(0)))


def holds(new, old):
    """Whether everything in the old JSON is still in the new, which may have gained keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new and holds(new[key], old[key]) for key in old
        )
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


@every_ruleset
@pytest.mark.parametrize("moment", ["early", "interrupt", "finished", "edited-and-resigned"])
def test_a_format_1_save_opens_whole_and_plays_on(name, moment):
    data = gzip.decompress((HERE / "saves" / f"1-{name}-{moment}.json.gz").read_bytes())
    game, old = civcore.load(data), msgspec.json.decode(data)
    assert holds(msgspec.json.decode(msgspec.json.encode(game.state)), old["position"])
    assert holds(msgspec.json.decode(msgspec.json.encode(game.history)), old["history"])
    told = [event for audience, event in old["events"] if audience & 1]
    assert holds(msgspec.json.decode(msgspec.json.encode(game.events(0))), told)
    assert game.is_over == (moment == "finished")
    assert len(play(game, 100).history) > len(old["history"]) or moment == "finished"


@every_ruleset
def test_a_save_keeps_its_edit_its_resignation_and_its_packs_names(name):
    data = gzip.decompress((HERE / "saves" / f"1-{name}-edited-and-resigned.json.gz").read_bytes())
    game, old = civcore.load(data), msgspec.json.decode(data)
    assert holds(msgspec.json.decode(game.save())["arranged"], old["arranged"])
    assert game.state.resigned == (2,)
    [renamed] = [ref for ref, each in game.rules.catalogue.items() if each.name == "Renamed"]
    assert game.words("fr").name(renamed) == "Renommé"


@every_ruleset
def test_a_format_1_pack_opens_whole_and_plays(name):
    text = gzip.decompress((HERE / "packs" / f"1-{name}.toml.gz").read_bytes()).decode()
    game, expansions = RULESETS[name]
    played = civcore.new_game(game, seed=1, expansions=expansions, packs=[civcore.Pack(name, text)])
    old, new = tomllib.loads(text), tomllib.loads(export_pack(played.rules))
    for kind in old.keys() - {"game"}:
        assert holds({c["id"]: c for c in new[kind]}, {c["id"]: c for c in old[kind]})
    assert len(play(played, 50).history) == 50
