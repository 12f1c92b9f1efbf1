"""Pluggy's ``tryfirst``, ``trylast``, ``wrapper`` and ``hookwrapper``."""

import pytest

import civcore
from civcore import PluginError, SetupError
from civcore.civ2010 import Tech
from civcore.engine import Part
from civcore.plugins import Patch
from tests.plugins.making import assembled, expansion, started, tech


def marked(mod, hook, function, **options):
    setattr(type(mod), f"civcore_{hook}", staticmethod(civcore.hookimpl(**options)(function)))
    return mod


def adding(id, *requires, **options):
    return marked(expansion(id, *requires), "techs", lambda: [tech(id)], **options)


def added(*mods):
    return "".join(each for each in assembled(*mods).techs if len(each) == 1)


def test_tryfirst_and_trylast_order_the_calls():
    assert added(adding("a", trylast=True), adding("b"), adding("c", tryfirst=True)) == "cba"


def test_they_never_pass_the_game_or_a_requirement():
    assert added(adding("a"), adding("b"), adding("c", "b", tryfirst=True)) == "bca"
    assert added(adding("a", trylast=True), adding("b", "a"), adding("c")) == "cab"
    patch = marked(
        expansion("a"), "techs", lambda: [Patch(Tech, "writing", level=2)], tryfirst=True
    )
    assert assembled(patch).techs["writing"].level == 2


def test_trylast_wins_where_the_last_plugin_does():
    mine = marked(expansion("a"), "picture", lambda: lambda view: "mine", trylast=True)
    assert started(mine, expansion("b", picture=lambda: lambda view: "other")).picture() == "mine"


def test_the_order_of_parts_in_a_save_stays_the_loading_order():
    class First(Part):
        pass

    class Second(Part):
        pass

    eager = marked(expansion("b"), "types", lambda: [Second], tryfirst=True)
    assert started(expansion("a", types=lambda: [First]), eager).state.parts == [First(), Second()]


def test_a_wrapper_changes_the_results_of_every_plugin():
    def without_b(players):
        results = yield
        return [[each for each in result if each.id != "b"] for result in results] + [[tech("z")]]

    wrapper = marked(expansion("w"), "techs", without_b, wrapper=True)
    assert added(wrapper, adding("a"), adding("b")) == "az"


def test_a_hookwrapper_forces_a_result():
    def swap_last_two():
        outcome = yield
        *rest, a, b = outcome.get_result()
        outcome.force_result([*rest, b, a])

    wrapper = marked(expansion("w"), "techs", swap_last_two, hookwrapper=True)
    assert added(wrapper, adding("a"), adding("b")) == "ba"


def test_a_later_or_tryfirst_wrapper_goes_outside():
    def wrapping(id, **options):
        def append():
            return [*(yield), [tech(id)]]

        return marked(expansion(id), "techs", append, wrapper=True, **options)

    assert added(wrapping("a", tryfirst=True), wrapping("b"), wrapping("c")) == "bca"


def test_a_wrapper_meets_the_errors_inside_it():
    def refuse():
        raise SetupError("no")

    def forgive():
        try:
            yield
        except SetupError:
            return

    def watch():
        yield

    strict = expansion("strict", check=refuse)
    assert started(strict, marked(expansion("w"), "check", forgive, wrapper=True)).to_act
    for option in ("wrapper", "hookwrapper"):
        with pytest.raises(SetupError, match="no"):
            started(strict, marked(expansion("w"), "check", watch, **{option: True}))


def test_a_fault_that_passes_through_a_wrapper_is_still_its_authors():
    def passing():
        return (yield)

    wrapper = marked(expansion("w"), "techs", passing, wrapper=True)
    with pytest.raises(PluginError, match="plugin 'bad': civcore_techs must return"):
        assembled(wrapper, expansion("bad", techs=lambda: ["writing"]))


def yields_a_value():
    yield tech("a")


def yields_twice():
    yield
    yield


def returns_nothing():
    yield


@pytest.mark.parametrize(
    ("function", "options", "fault"),
    [
        (yields_a_value, {"wrapper": True}, "wrapper=True, so it must yield once"),
        (yields_twice, {"hookwrapper": True}, "hookwrapper=True, so it must yield once"),
        (lambda: [tech("a")], {"wrapper": True}, "wrapper=True, so it must yield once"),
        (returns_nothing, {"wrapper": True}, "must give back a list"),
        (returns_nothing, {"wrapper": True, "hookwrapper": True}, "cannot be both"),
    ],
)
def test_a_wrapper_that_is_none_is_named(function, options, fault):
    with pytest.raises(PluginError, match=f"plugin 'w': civcore_techs .*{fault}"):
        assembled(marked(expansion("w"), "techs", function, **options))


def test_a_declaration_cannot_be_wrapped():
    with pytest.raises(PluginError, match="'w': civcore_games cannot be a wrapper"):
        assembled(marked(expansion("w"), "games", lambda: (yield), wrapper=True))
