"""Component packs."""

import re
from pathlib import Path

import pytest

import civcore
from civcore import Pack, PackError
from civcore.civ2010 import Outcome
from civcore.engine import Effect, tag_of
from civcore.plugins import Replace, export_pack, ruleset
from civcore.testing.civ2010 import Table
from tests.plugins.making import assembled, plugin, started, tech
from tests.rulesets import RULESETS, every_ruleset

HEAD = 'game = "civ2010"\n'
SAMPLE = """game = "civ2010"

# Règles de la maison
[[wonder]]
id = "colossus"
name = "Géant de Rhodes"
cost = 12

[[tech]]
id = "alchemy"
level = 1

[[tech.effects]]
type = "ability"
timing = "city-management"
cost = { resources = ["iron"] }
do = [{ type = "gain", coins = 1 }]
"""


def packed(*texts):
    return assembled(packs=[Pack("mine.toml", HEAD + text) for text in texts])


def test_a_pack_adds_a_component_whose_effect_works():
    table = Table("germany", "china", packs=[Pack("mine", SAMPLE)])
    table.learn(0, "alchemy")
    table.give(0, "resource:iron")
    table.start("city-management")
    table.play(0, "use tech:alchemy")
    assert (table.query.coins(0).total, table.state.players[0].resources) == (1, ())


def test_a_pack_overrides_only_the_fields_that_it_gives():
    printed = assembled().wonders["colossus"]
    new = packed('wonder = [{id = "colossus", cost = 12}]').wonders["colossus"]
    assert (new.cost, new.discount_tech, new.effects) == (12, "metalworking", printed.effects)
    assert printed.cost == 15


@pytest.mark.parametrize(
    ("fields", "source", "reconstructed"),
    [
        ("cost = 12", "reconstructed", ("cost",)),
        ("cost = 15", "community", ()),
        ('name = "Colosse"', "community", ()),
        ('cost = 12, source = "rulebook"', "rulebook", ()),
    ],
)
def test_a_changed_figure_is_marked_unless_the_pack_gives_its_source(fields, source, reconstructed):
    wonder = packed(f'wonder = [{{id = "colossus", {fields}}}]').wonders["colossus"]
    assert (wonder.source, wonder.reconstructed) == (source, reconstructed)


def test_a_pack_removes_a_component():
    assert "oracle" not in packed('wonder = [{id = "oracle", remove = true}]').wonders


def test_remove_false_keeps_a_component():
    assert "oracle" in packed('wonder = [{id = "oracle", remove = false}]').wonders


def test_packs_apply_in_order_and_after_every_plugin():
    mod = plugin("Mod", techs=lambda: [Replace(tech("writing", 4))])
    texts = [f'{HEAD}tech = [{{id = "writing", level = {level}}}]' for level in (3, 2)]
    assert assembled(mod, packs=[Pack("p", text) for text in texts]).techs["writing"].level == 2


def test_a_save_carries_its_packs(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(SAMPLE, encoding="utf-8")
    data = started(packs=[path]).save()
    path.unlink()
    assert civcore.load(data).rules.wonders["colossus"].cost == 12


def test_an_edited_file_is_read_again(tmp_path):
    path = tmp_path / "mine.toml"
    for cost in (12, 13):
        path.write_text(f'{HEAD}wonder = [{{id = "colossus", cost = {cost}}}]')
        assert assembled(packs=[path]).wonders["colossus"].cost == cost


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pack_saved_by_notepad_reads_the_same(tmp_path, encoding, newline):
    path = tmp_path / "mine.toml"
    path.write_text(SAMPLE, encoding=encoding, newline=newline)
    clean = assembled(packs=[Pack("clean", SAMPLE)]).catalogue
    assert assembled(packs=[path]).catalogue == clean
    assert assembled(packs=[Pack("text", path.read_bytes().decode())]).catalogue == clean
    assert clean["wonder:colossus"].name == "Géant de Rhodes"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_with_the_remedy(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_text(SAMPLE, encoding=encoding)
    with pytest.raises(PackError, match=r"mine\.toml: .*save it as UTF-8"):
        assembled(packs=[path])


def with_effect(effect):
    return f'tech = [{{id = "writing", effects = [{{{effect}}}]}}]'


FAULTS = {
    "syntax": ("[[tech]\n", ["not valid TOML", "line 2"]),
    "kind": ("[[wonders]]", ["kind of component 'wonders' (did you mean 'wonder'"]),
    "single brackets": ('[tech]\nid = "writing"', ["under a heading [[tech]]"]),
    "no id": ("[[tech]]\nlevel = 1", ["tech number 1 needs an id"]),
    "twice": ('tech = [{id = "writing"}, {id = "writing"}]', ["'writing' is listed twice"]),
    "field": ('wonder = [{id = "oracle", cots = 1}]', ["wonder 'oracle'", "cots", "mean 'cost'"]),
    "inner field": (
        'wonder = [{id = "oracle", icons = {cultur = 1}}]',
        ["wonder 'oracle', field icons", "mean 'culture'"],
    ),
    "misspelt id": ('wonder = [{id = "orakle", cost = 1}]', ["'orakle'", "mean 'oracle'"]),
    "malformed id": ('wonder = [{id = "Colossus"}]', ["'Colossus', field id", "mean 'colossus'"]),
    "type": ('wonder = [{id = "oracle", cost = "9"}]', ["'oracle', field cost", "`int`"]),
    "too small": ('wonder = [{id = "oracle", cost = -1}]', ["'oracle', field cost", ">= 0"]),
    "too large": ('tech = [{id = "writing", level = 6}]', ["'writing', field level", "<= 5"]),
    "choice": ('wonder = [{id = "oracle", age = "antient"}]', ["field age", "mean 'ancient'"]),
    "reference": (
        'wonder = [{id = "oracle", discount_tech = "writting"}]',
        ["wonder 'oracle', field discount_tech", "mean 'writing'"],
    ),
    "effect": (with_effect('type = "modifer"'), ["'writing', field effects[0]", "mean 'modifier'"]),
    "effect with no type": (with_effect("add = 1"), ["'writing', field effects[0]", "type"]),
    "effect's field": (
        with_effect('type = "modifier", quantity = "coins", ad = 1'),
        ["field effects[0]", "mean 'add'"],
    ),
    "quantity": (
        with_effect('type = "modifier", quantity = "coin", add = 1'),
        ["field effects[0].quantity", "mean 'coins'"],
    ),
    "timing": (
        with_effect('type = "ability", timing = "trading", do = [{type = "gain"}]'),
        ["field effects[0].timing", "mean 'trade'"],
    ),
    "outcome": (
        with_effect('type = "at-once", do = [{type = "gains"}]'),
        ["field effects[0].do[0]", "mean 'gain'"],
    ),
    "event": (
        with_effect('type = "when", event = "battle-win", do = [{type = "gain"}]'),
        ["field effects[0].event", "mean 'battle-won'"],
    ),
    "tile": (
        'tile = [{id = "neutral-01", rows = ["G G G G", "G G G G", "G G G G", "G G G G+hutt"]}]',
        ["tile 'neutral-01', field rows", "mean 'hut'"],
    ),
    "remove nothing": ('tech = [{id = "writting", remove = true}]', ["cannot remove", "'writing'"]),
    "remove what is needed": (
        'tech = [{id = "writing", remove = true}]',
        ["civilization 'china', field starting_tech", "removed 'writing'"],
    ),
    "remove from the track": (
        'culture-space = [{id = "space-4", remove = true}]',
        ["field number", "no gap"],
    ),
    "too long": ("#" * 1_000_001, ["may not exceed 1,000,000 characters"]),
}


@pytest.mark.parametrize(("text", "told"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_the_file_the_component_and_the_field(text, told):
    with pytest.raises(PackError, match=".*".join(map(re.escape, ["mine.toml: ", *told]))):
        packed(text)


@pytest.mark.parametrize(("text", "cause"), [("", "names no game"), ('game = "path"', "'path'")])
def test_a_pack_must_name_its_game(text, cause):
    with pytest.raises(PackError, match=f'mine: .*{cause}.*game = "civ2010"'):
        assembled(packs=[Pack("mine", text)])


def test_a_civilization_that_places_no_capital_is_refused_at_set_up():
    effect = '{type = "instead", step = "found-capital", do = [{type = "gain", culture = 1}]}'
    pack = Pack("mine", f'{HEAD}civilization = [{{id = "china", effects = [{effect}]}}]')
    with pytest.raises(civcore.SetupError, match=r"china.*capital"):
        Table("china", "germany", packs=[pack])


def test_what_is_no_readable_file(tmp_path):
    for packs, cause in [
        ([tmp_path / "absent.toml"], r"absent\.toml: No such file"),
        ([tmp_path], re.escape(tmp_path.name)),
        ([3], "not int"),
        ("mine.toml", "a list"),
    ]:
        with pytest.raises(PackError, match=cause):
            assembled(packs=packs)


@every_ruleset
def test_an_exported_pack_loads_back_unchanged(name):
    game, expansions = RULESETS[name]
    rules = ruleset(game, expansions=expansions)
    text = export_pack(rules)
    again = ruleset(game, expansions=expansions, packs=[Pack("all", text)])
    assert again.catalogue == rules.catalogue
    assert export_pack(again) == text


@every_ruleset
def test_an_exported_pack_holds_enough_to_rebuild_every_component(name):
    game, expansions = RULESETS[name]
    rules = ruleset(game, expansions=expansions)
    entries = (f'[[{c.kind}]]\nid = "{c.id}"\nremove = true' for c in rules.catalogue.values())
    empty = Pack("none", "\n".join([f'game = "{game}"', *entries]))
    again = ruleset(game, expansions=expansions, packs=[empty, Pack("all", export_pack(rules))])
    assert again.catalogue == rules.catalogue


def test_some_components_can_be_exported_alone():
    rules = assembled()
    text = export_pack(rules, [rules.wonders["oracle"]])
    assert re.findall(r'^id = "(.*)"', text, re.MULTILINE) == ["oracle"]


def test_the_manual_lists_the_whole_vocabulary():
    text = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
    rows = re.findall(r"^\| `([a-z-]+)` \|(.*?)\|", text, re.MULTILINE)
    listed = {(name, frozenset(re.findall(r"`(\w+)`", cell))) for name, cell in rows}
    rules = assembled("fame-and-fortune")
    classes = [*rules.types(Effect), *rules.types(Outcome)]
    assert {(tag_of(cls), frozenset(cls.__struct_fields__)) for cls in classes} - listed == set()
    domains = assembled().domains
    words = [
        w for name in ("quantity", "permission", "prohibition", "count") for w in domains[name]
    ]
    assert [word for word in words if f"`{word}`" not in text] == []
