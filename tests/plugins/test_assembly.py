"""Adding, replacing and removing components, and what a faulty plugin is told."""

import re
from typing import Annotated

import pytest
from msgspec.structs import replace

import civcore
from civcore import PluginError, SetupError, civ2010
from civcore.civ2010 import Tech, UnlockBuilding, Wonder
from civcore.engine import Action, Component, ExpansionOptions, Step, domain
from civcore.plugins import Expansion, Remove, Replace, component_hook, ruleset
from tests.plugins.making import assembled, expansion, plugin, started, tech


def techs(name, *changes):
    return plugin(name, techs=lambda: changes)


def test_a_replacement_keeps_its_place_in_the_catalogue():
    rules = assembled(techs("Mod", Replace(tech("writing", 2))))
    assert (rules.techs["writing"].level, rules.techs["writing"].effects) == (2, ())
    assert list(rules.techs) == list(assembled().techs)


def test_the_later_of_two_replacements_wins():
    two, three = (techs(f"Level{n}", Replace(tech("writing", n))) for n in (2, 3))
    assert assembled(two, three).techs["writing"].level == 3
    assert assembled(three, two).techs["writing"].level == 2


def test_a_removed_component_leaves_its_deck():
    game = started(plugin("Mod", wonders=lambda: [Remove(Wonder, "louvre")]))
    assert "louvre" not in game.rules.wonders
    assert "louvre" not in game.state.decks["medieval-wonder"].pool


def test_a_silent_clash_of_ids_names_both_plugins():
    with pytest.raises(PluginError, match=r"'second': tech 'alchemy' .* plugin 'first'.*Replace"):
        assembled(techs("First", tech("alchemy")), techs("Second", tech("alchemy")))


def test_two_kinds_may_share_an_id():
    assert "tech:oracle" in assembled(techs("Mod", tech("oracle"))).catalogue


class Harvest(Action):
    pass


class Loose(Step):
    things: set[str]


class Unnumbered(Action):
    amount: int


FAULTS = {
    "clash": ({"techs": lambda: [tech("writing")]}, "also defined by plugin 'civ2010'"),
    "replace nothing": (
        {"techs": lambda: [Replace(tech("writting"))]},
        "cannot replace unknown tech 'writting' (did you mean 'writing'",
    ),
    "remove nothing": ({"techs": lambda: [Remove(Tech, "ghost")]}, "cannot remove unknown tech"),
    "remove another kind": ({"techs": lambda: [Remove(Wonder, "oracle")]}, "cannot remove"),
    "replace another kind": ({"wonders": lambda: [Replace(tech("writing"))]}, "cannot replace"),
    "remove what is needed": (
        {"techs": lambda: [Remove(Tech, "writing")]},
        "civilization 'china', field starting_tech: it needs the removed 'writing'",
    ),
    "misspelt hook": ({"civilisations": lambda: None}, "did you mean 'civcore_civilizations'"),
    "hook of an expansion not required": (
        {"relics": lambda: None},
        "unknown hook 'civcore_relics'",
    ),
    "misspelt argument": ({"techs": lambda option: []}, "'option'"),
    "misspelt argument of a declaration": ({"expansions": lambda option: []}, "'option'"),
    "one component": ({"techs": lambda: tech("x")}, "must return a list of Tech or Replace or"),
    "a dict": ({"techs": lambda: {"x": tech("x")}}, "not a dict"),
    "a number": ({"techs": lambda: 3}, "civcore_techs must return a list"),
    "ids": ({"techs": lambda: ["alchemy"]}, "but it holds 'alchemy'"),
    "another kind": ({"wonders": lambda: [tech("x")]}, "civcore_wonders must return a list of"),
    "functions as rules": ({"rules": lambda: [print]}, "must return a list of Amendment"),
    "a list of domains": ({"domains": lambda: ["x"]}, "civcore_domains must return a dict"),
    "a number as a domain": ({"domains": lambda: {"x": 3}}, "civcore_domains must return a dict"),
    "a word as a domain": ({"domains": lambda: {"x": "abc"}}, "civcore_domains must return a dict"),
    "an id as an expansion": ({"expansions": lambda: ["x"]}, "must return a list of Expansion"),
    "any class as a type": ({"types": lambda: [dict]}, "dict is no step, action or the like"),
    "a tag in use": (
        {"types": lambda: [Harvest]},
        "the tag 'harvest' is also used by plugin 'civ2010'",
    ),
    "a set in a step": ({"types": lambda: [Loose]}, "Loose.things"),
    "raising": ({"techs": lambda: 1 / 0}, "civcore_techs raised ZeroDivisionError"),
    "raising lazily": ({"techs": lambda: (1 / n for n in [0])}, "raised ZeroDivisionError"),
    "out of range": ({"techs": lambda: [tech("x", 6)]}, "tech 'x', field level: Expected `int` <="),
    "wrong field type": ({"techs": lambda: [tech("x", "1")]}, "tech 'x', field level"),
    "unknown id": (
        {"techs": lambda: [tech("x", 1, UnlockBuilding("libary"))]},
        "field effects[0].building: unknown building 'libary' (did you mean 'library'",
    ),
}


@pytest.mark.parametrize(("hooks", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_the_plugin_and_the_cause(hooks, cause):
    with pytest.raises(PluginError, match=f"plugin 'my-mod'.*{re.escape(cause)}"):
        started(plugin("MyMod", **hooks))


def test_an_action_with_no_finite_domain_is_named_in_full():
    with pytest.raises(PluginError, match=rf"{__name__}\.Unnumbered\.amount needs a finite domain"):
        started(plugin("MyMod", types=lambda: [Unnumbered]))


def test_a_hook_without_its_mark_is_an_error():
    class Forgetful:
        @civcore.hookimpl
        def civcore_wonders(self):
            return []

        def civcore_techs(self):
            return []

    with pytest.raises(PluginError, match=r"civcore_techs is not marked @civcore\.hookimpl"):
        assembled(Forgetful())


def test_an_object_with_no_hook_is_an_error():
    with pytest.raises(PluginError, match="no function marked"):
        assembled(object())


def test_a_hook_is_given_the_options_and_the_number_of_players():
    def by_setting(options, players):
        return [tech(f"{options.rulings}-{players}")]

    game = started(plugin("Mod", techs=by_setting), options={"rulings": "faq"})
    assert "faq-2" in game.rules.techs


class Lab(ExpansionOptions, frozen=True, kw_only=True):
    level: int = 1


LAB = plugin(
    "Lab",
    expansions=lambda: [Expansion(id="lab", game="civ2010", options=Lab)],
    techs=lambda options: [tech("alchemy", options.of(Lab).level)],
)


@pytest.mark.parametrize(
    ("options", "level"),
    [(None, 1), ({"lab": {"level": 2}}, 2), (civ2010.Options(expansions=(Lab(level=3),)), 3)],
)
def test_an_expansions_options_sit_under_its_id_and_are_saved(options, level):
    loaded = civcore.load(started(LAB, options=options).save(), expansions=[LAB])
    assert loaded.rules.techs["alchemy"].level == level


def test_a_misspelt_option_of_an_expansion_is_named():
    with pytest.raises(SetupError, match=r"option lab.*levle.*did you mean 'level'"):
        started(LAB, options={"lab": {"levle": 2}})


class Omen(Component, frozen=True, kw_only=True):
    kind = "omen"
    tech: Annotated[str, domain("tech")]


class OmenHooks:
    @component_hook(Omen)
    def civcore_omens(self):
        """Add omens."""


def test_a_plugin_builds_on_the_hooks_that_another_declares():
    comet = Omen(id="comet", tech="writing")
    omens = plugin(
        "Omens",
        expansions=lambda: [Expansion(id="omens", game="civ2010", hooks=OmenHooks)],
        omens=lambda: [comet],
    )
    more = expansion("more", "omens", omens=lambda: [replace(comet, id="eclipse")])
    pack = civcore.Pack("mine", 'game = "civ2010"\nomen = [{id = "comet", tech = "pottery"}]')
    found = assembled(more, omens, packs=[pack]).all(Omen)
    assert {id: omen.tech for id, omen in found.items()} == {
        "comet": "pottery",
        "eclipse": "writing",
    }


def test_an_expansion_adds_a_number_of_players():
    solo = plugin(
        "Solo",
        expansions=lambda: [Expansion(id="solo", game="civ2010", players=(1,))],
        layouts=lambda: [
            civ2010.Layout(id="one", players=1, homes=((0, 0, "south"),), neutrals=())
        ],
    )
    assert ruleset("civ2010", players=1, expansions=[solo]).layout.id == "one"
    with pytest.raises(SetupError, match="2 to 4 players"):
        ruleset("civ2010", players=1)
