"""Packs made up from a game's whole vocabulary, as its types and domains give it."""

import tomllib
from functools import cache
from random import Random

import tomli_w
from msgspec import inspect as mi

from civcore import Pack
from civcore.engine import Component, Effect, tag_of
from civcore.engine.shapes import bare, domain_name, fields_of, members, open_base
from civcore.plugins import export_pack, ruleset
from tests.rulesets import RULESETS

MAX_DEPTH = 4
SOON_HELD = {
    "civ2010": ["civilization", "government", "tech"],
    "path": ["leader", "wonder"],
    "civ2002": ["technology"],
}
COMMON = {*Component.__struct_fields__} - {"copies"}


@cache
def rules_of(name):
    game, expansions = RULESETS[name]
    return ruleset(game, expansions=expansions, players=3)


@cache
def box_of(name):
    box = tomllib.loads(export_pack(rules_of(name)))
    return {kind: entries for kind, entries in box.items() if kind != "game"}


def parts(rules, info, seen):
    """Every type that a value of that type can hold, itself included."""
    yield (info := bare(info))
    classes = rules.types(base) if (base := open_base(info)) else []
    if isinstance(info, mi.StructType) and info.cls not in seen:
        seen.add(info.cls)
        inner = [field.type for field in info.fields]
    else:
        inner = [*members(info), *(struct(cls) for cls in classes if cls not in seen)]
    for each in inner:
        yield from parts(rules, each, seen)


@cache
def struct(cls):
    return mi.type_info(cls)


@cache
def vocabulary(name):
    """The kinds of component, and the effects, outcomes and conditions that they can hold."""
    rules, seen = rules_of(name), set()
    kinds = rules._assembly.kinds
    for cls in kinds.values():
        [*parts(rules, struct(cls), seen)]
    return {f"kind:{kind}": cls for kind, cls in kinds.items()} | {
        tag_of(cls): cls
        for cls in sorted(seen, key=lambda cls: cls.__name__)
        if cls.__struct_config__.tag
    }


class Inventor:
    """Makes values of any type, with one ``favourite`` class wherever it fits."""

    def __init__(self, name, rng, favourite=None):
        self.rules, self.rng, self.favourite = rules_of(name), rng, favourite
        self.used = False

    def table(self, cls, depth=0, leave=()):
        self.used |= cls is self.favourite
        table = {"type": tag_of(cls)} if cls.__struct_config__.tag else {}
        chance = min(0.6, 2.5 / max(1, len(fields_of(cls))))
        for field in fields_of(cls):
            if field.name not in leave and (field.required or self.rng.random() < chance):
                table[field.encode_name] = self.value(field.type, depth + 1)
        return table

    def value(self, info, depth):
        rng = self.rng
        if name := domain_name(info):
            return rng.choice([*self.rules.domains[name]] or ["nothing"])
        match info := bare(info):
            case mi.IntType(ge=low, le=high):
                high = rng.choice([99, 999, 10**6]) if high is None else high
                return rng.choice([low, high, *(min(high, max(low, n)) for n in (1, 1, 2, 2, 3))])
            case mi.BoolType():
                return rng.random() < 0.5
            case mi.LiteralType(values=values):
                return rng.choice([each for each in values if each is not None])
            case mi.EnumType(cls=cls):
                return rng.choice([*cls]).value
            case mi.StrType():
                return rng.choice(["novel", "Z"])
            case mi.UnionType(types=types):
                return self.value(rng.choice([t for t in types if t != mi.NoneType()]), depth)
            case mi.TupleType(item_types=types):
                return [self.value(each, depth) for each in types]
            case mi.VarTupleType():
                count = max(info.min_length or 0, rng.choice([0, 1, 1, 1, 1, 2, 2, 3]))
                return [self.value(info.item_type, depth) for _ in range(count)]
            case mi.StructType(cls=cls):
                return self.table(cls, depth)
        return self.table(self._subclass(open_base(info), depth), depth)

    def _subclass(self, base, depth):
        classes = self.rules.types(base)
        if self.favourite in classes and not self.used and self.rng.random() < 0.8:
            return self.favourite
        flat = [cls for cls in classes if not _nests(cls)]
        return self.rng.choice(flat if depth >= MAX_DEPTH and flat else classes)


@cache
def _nests(cls):
    return any(open_base(t) for f in fields_of(cls) for t in (f.type, *members(bare(f.type))))


def invented(name, word, seed):
    """A pack that uses a word: a kind is added to or changed, and an effect is put on cards."""
    rng, cls = Random(f"{word} {seed}"), vocabulary(name)[word]
    tables = _of_kind(name, cls, rng) if issubclass(cls, Component) else _with(name, cls, rng)
    return Pack("mine.toml", tomli_w.dumps({"game": RULESETS[name][0], **tables}))


def _of_kind(name, cls, rng):
    made = Inventor(name, rng).table(cls, leave=COMMON)
    old = rng.choice(box_of(name).get(cls.kind) or [{"id": "novel"}])
    some = dict(rng.sample([*made.items()], min(len(made), 1)))
    entries = [
        {"id": "novel"} | made,
        {key: old[key] for key in old if key not in old.get("clear", ()) and key != "clear"}
        | {"id": "novel"}
        | some,
        {"id": old["id"]} | made,
        {"id": old["id"]} | some,
        {"id": old["id"], "remove": True},
    ]
    return {cls.kind: [rng.choice(entries)]}


def _with(name, cls, rng):
    """Most cards of a kind that has effects get the same one, so that somebody soon holds it."""
    box = box_of(name)
    kinds = [kind for kind, entries in box.items() if any(each["effects"] for each in entries)]
    kind = rng.choice([rng.choice(kinds), rng.choice(SOON_HELD[RULESETS[name][0]])])
    while True:
        inventor = Inventor(name, rng, cls)
        effect = inventor.table(rng.choice(inventor.rules.types(Effect)), 1)
        if inventor.used:
            cards = [each for each in box[kind] if rng.random() < 0.7] or box[kind]
            return {kind: [{"id": c["id"], "effects": [*c["effects"], effect]} for c in cards]}
