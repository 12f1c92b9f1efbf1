"""Living beside another expansion without requiring it."""

from itertools import permutations

import pytest
from msgspec.structs import replace

import civcore
from civcore import PluginError
from civcore.civ2010 import Modifier, Tech, Wonder
from civcore.engine import Component
from civcore.plugins import AddCopies, Expansion, Patch, Remove, Replace, component_hook
from tests.plugins.making import assembled, expansion, loading_order, plugin, started, tech


def declaring(id, declared=(), **hooks):
    return plugin(
        id, expansions=lambda: [Expansion(id=id, game="civ2010", **dict(declared))], **hooks
    )


def following(id, *after, **hooks):
    return declaring(id, {"after": after}, **hooks)


def test_an_expansion_loads_after_those_it_names_in_whichever_order_they_are_given():
    for named in permutations([following("c", "b"), following("b", "a"), expansion("a")]):
        game = started(*named)
        assert loading_order(game.rules) == ["a", "b", "c"]
        assert civcore.load(game.save(), expansions=named).save() == game.save()


def test_what_it_loads_after_is_neither_required_nor_brought_in():
    assert loading_order(assembled(following("b", "fame-and-fortune", "nowhere"))) == ["b"]


def test_a_loop_in_the_loading_order_is_named():
    with pytest.raises(PluginError, match="loops: a after b after a"):
        assembled(following("a", "b"), following("b", "a"))
    with pytest.raises(PluginError, match="loops: a after b after a"):
        assembled(following("a", "b"), expansion("b", "a"))


def test_after_is_not_a_bare_string():
    with pytest.raises(PluginError, match=r"write after=\('a',\)"):
        assembled(declaring("b", {"after": "a"}))


class Omen(Component, frozen=True, kw_only=True):
    kind = "omen"


class OmenHooks:
    @staticmethod
    @component_hook(Omen)
    def civcore_omens(options, players):
        """Add omens."""


OMENS = declaring("omens", {"hooks": OmenHooks})


def with_optional(hook, *after):
    mod = following("mod", *after)
    function = civcore.hookimpl(optionalhook=True)(lambda: [Omen(id="comet")])
    setattr(type(mod), hook, staticmethod(function))
    return mod


@pytest.mark.parametrize("after", [(), ("omens",)])
def test_an_optional_hook_is_called_only_if_it_is_declared(after):
    mod = with_optional("civcore_omens", *after)
    assert "omen" not in assembled(mod).kinds
    assert [*assembled(mod, OMENS).components["omen"]] == ["comet"]


def test_an_optional_hook_that_is_still_unknown_is_a_misspelling():
    with pytest.raises(PluginError, match=r"'civcore_omen' .did you mean 'civcore_omens'"):
        assembled(with_optional("civcore_omen", "omens"), OMENS)
    assert not assembled(with_optional("civcore_x", "omens", "other"), OMENS).components["omen"]


@pytest.mark.parametrize("hook", ["types", "domains", "rules", "techs", "omens"])
def test_a_hook_that_takes_options_is_told_the_expansions(hook):
    told = []
    assembled(
        following("mod", "omens", **{hook: lambda expansions: told.append(expansions)}), OMENS
    )
    assert told == [("omens", "mod")]


def test_another_hook_is_not():
    with pytest.raises(PluginError, match="civcore_check takes an unknown argument 'expansions'"):
        assembled(plugin("Mod", check=lambda expansions: None))


def test_two_modules_may_declare_the_same_hook_but_not_two_of_one_name():
    class Again:
        civcore_omens = staticmethod(OmenHooks.civcore_omens)

    class Rival:
        @component_hook(Omen)
        def civcore_omens(self):
            """Add omens."""

    again = declaring("again", {"hooks": Again}, omens=lambda: [Omen(id="comet")])
    assert [*assembled(OMENS, again).components["omen"]] == ["comet"]
    with pytest.raises(PluginError, match=r"'rival'.*civcore_omens is also declared by .*'omens'"):
        assembled(OMENS, declaring("rival", {"hooks": Rival}))


def techs_after(*changes):
    mods = [expansion(f"mod-{n}", techs=lambda c=c: [c]) for n, c in enumerate(changes)]
    return assembled(*mods).components["tech"]


def test_a_patch_changes_only_its_fields():
    old, coins = techs_after()["writing"], (Modifier(quantity="coins", add=1),)
    new = techs_after(Patch(Tech, "writing", level=2), Patch(Tech, "writing", effects=coins))
    assert new["writing"] == replace(old, level=2, effects=coins)
    assert old.source != "reconstructed"
    patch = Patch(Tech, id="writing", source="reconstructed")
    assert techs_after(patch)["writing"].source == "reconstructed"


@pytest.mark.parametrize(
    ("patch", "fault"),
    [
        (Patch(Tech, "writting", level=2), "cannot patch unknown tech 'writting' .*'writing'"),
        (Patch(Tech, "writing", levle=2), "tech 'writing': unknown field 'levle' .*'level'"),
        (Patch(Tech, "writing", level="2"), "field level: Expected `int`"),
        (Patch(Tech, "writing", level=object()), "tech 'writing': .*unsupported"),
        (Patch(Tech, "writing", effects=[Modifier(quantity="coin", add=1)]), "mean 'coins'"),
        (Patch(Wonder, "stonehenge", cost=1), "civcore_techs cannot patch"),
        (AddCopies("writing"), "civcore_techs cannot add copies of"),
    ],
)
def test_a_faulty_change_is_named(patch, fault):
    with pytest.raises(PluginError, match=f"plugin 'mod-0': .*{fault}"):
        techs_after(patch)


def alchemy(**fields):
    return Tech(**{"id": "alchemy", "level": 1, **fields})


def test_copies_add_up_in_the_place_of_the_first():
    first = alchemy(copies=2, name="First", source="rulebook")
    second = alchemy(copies=3, name="Second", source="community")
    assert techs_after(AddCopies(first))["alchemy"] == first
    techs = techs_after(AddCopies(first), tech("zymurgy"), AddCopies(second))
    assert [*techs][-2:] == ["alchemy", "zymurgy"]
    assert techs["alchemy"] == alchemy(copies=5, name="First", source="community")
    assert techs_after(second, AddCopies(first))["alchemy"].source == "community"


def test_copies_that_differ_name_both_plugins_and_the_field():
    with pytest.raises(PluginError, match=r"'mod-2'.*field level differs.*'mod-0'"):
        techs_after(alchemy(), Patch(Tech, "alchemy", name="A"), AddCopies(alchemy(level=2)))


@pytest.mark.parametrize("change", [Patch(Tech, "alchemy", level=2), Replace(alchemy(level=2))])
@pytest.mark.parametrize("level", [1, 2])
def test_copies_follow_a_component_that_was_changed(change, level):
    techs = techs_after(alchemy(), change, AddCopies(alchemy(level=level)))
    assert techs["alchemy"] == alchemy(level=2, copies=2)


def test_copies_of_a_removed_component_bring_it_back():
    techs = techs_after(alchemy(), Remove(Tech, "alchemy"), AddCopies(alchemy(level=2)))
    assert techs["alchemy"] == alchemy(level=2)
