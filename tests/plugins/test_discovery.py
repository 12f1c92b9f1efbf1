"""Finding installed plugins, and the order in which plugins load."""

import pickle
import sys

import pytest

import civcore
from civcore import PluginError, SaveError, SetupError
from civcore.plugins import installed, registered_bots
from tests.plugins.making import assembled, expansion, loading_order, plugin, started, tech
from tests.rulesets import play

ALCHEMY = """
    import civcore
    from civcore.civ2010 import Tech
    from civcore.plugins import Expansion

    @civcore.hookimpl
    def civcore_expansions():
        return [Expansion(id="alchemy", game="civ2010", version="2")]

    @civcore.hookimpl
    def civcore_techs():
        return [Tech(id="alchemy", level=1)]
"""
BROKEN = {
    "a missing import": ("import no_such_module", "no_such_module"),
    "a syntax error": ("def (", "SyntaxError"),
    "an exception": ("1 / 0", "ZeroDivisionError"),
}


def test_an_installed_expansion_is_found_by_its_id(install):
    install("alchemy", ALCHEMY)
    assert "alchemy" in assembled("alchemy").techs


def test_its_entry_point_may_have_another_name(install):
    install("my-package", ALCHEMY)
    assert "alchemy" in assembled("alchemy").techs


def test_installing_a_plugin_changes_no_game_and_does_not_even_import_it(install):
    before = play(started(), 60).save()
    install("alchemy", ALCHEMY)
    assert play(started(), 60).save() == before
    assert "civ_alchemy" not in sys.modules


def test_games_with_different_expansions_run_side_by_side():
    alchemy = plugin("Alchemy", techs=lambda: [tech("alchemy")])
    games = [started(), started(alchemy), started()]
    assert ["alchemy" in game.rules.techs for game in games] == [False, True, False]


def test_the_listing_says_what_each_plugin_declares(install):
    install("alchemy", ALCHEMY)
    listed = {each.name: each for each in installed()}
    assert [(each.id, each.version) for each in listed["alchemy"].expansions] == [("alchemy", "2")]
    assert set(listed["alchemy"].hooks) == {"civcore_expansions", "civcore_techs"}
    assert [game.id for game in listed["civ2010"].games] == ["civ2010"]


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_plugin_that_fails_to_import_breaks_only_the_games_that_name_it(install, source, cause):
    install("cracked", source)
    with pytest.raises(PluginError, match=f"plugin 'cracked' failed to import.*{cause}"):
        started("cracked")
    assert started("fame-and-fortune").to_act
    assert "random" in registered_bots("civ2010")
    assert cause in next(each.error for each in installed() if each.name == "cracked")


def test_an_unknown_expansion_gets_the_nearest_name_and_the_broken_plugins(install):
    install("cracked", "1 / 0")
    with pytest.raises(PluginError, match=r"mean 'fame-and-fortune'.*failed to load:.*cracked"):
        started("fame-and-fortunes")


def test_plugins_load_in_the_order_named_and_only_once():
    a, b = expansion("a"), expansion("b")
    assert loading_order(assembled(a, b, a)) == ["a", "b"]
    assert loading_order(assembled(b, a)) == ["b", "a"]


def test_requirements_load_first():
    order = loading_order(assembled(expansion("a", "b"), expansion("c"), expansion("b")))
    assert order == ["b", "a", "c"]


def test_an_installed_requirement_need_not_be_named():
    assert loading_order(assembled(expansion("a", "fame-and-fortune"))) == ["fame-and-fortune", "a"]


def test_a_missing_requirement_is_named():
    with pytest.raises(PluginError, match=r"plugin 'a': it requires 'ghost'.*install"):
        assembled(expansion("a", "ghost"))


def test_a_loop_of_requirements_is_spelt_out():
    with pytest.raises(PluginError, match="a needs b needs a"):
        assembled(expansion("a", "b"), expansion("b", "a"))


def test_two_plugins_cannot_share_an_id():
    twin = plugin("Twin", expansions=expansion("a").civcore_expansions)
    with pytest.raises(PluginError, match="plugin 'twin': plugin 'a' also has the id 'a'"):
        assembled(expansion("a"), twin)


def test_an_expansion_of_another_game_is_refused():
    with pytest.raises(SetupError, match="'a' expands 'path', not 'civ2010'"):
        assembled(expansion("a", game="path"))


def test_a_save_whose_expansion_is_absent_says_which_to_install(install):
    uninstall = install("alchemy", ALCHEMY)
    data = started("alchemy").save()
    assert "alchemy" in civcore.load(data).rules.techs
    uninstall()
    with pytest.raises(SaveError, match=r"expansion 'alchemy'.*install"):
        civcore.load(data)


def test_a_plugin_passed_as_an_object_is_passed_again_to_load():
    alchemy = plugin("Alchemy", techs=lambda: [tech("alchemy")])
    game = started(alchemy)
    with pytest.raises(SaveError, match=r"'alchemy'.*expansions=\[\.\.\.\]"):
        civcore.load(game.save())
    assert civcore.load(game.save(), expansions=[alchemy]).state == game.state


def test_an_object_that_the_save_does_not_name_is_not_loaded():
    alchemy = plugin("Alchemy", techs=lambda: [tech("alchemy")])
    assert "alchemy" not in civcore.load(started().save(), expansions=[alchemy]).rules.techs


class Alchemy:
    @civcore.hookimpl
    def civcore_techs(self):
        return [tech("alchemy")]


@pytest.mark.parametrize("form", ["id", "module", "class", "instance"])
def test_a_game_pickles_with_its_plugin(install, form):
    install("alchemy", ALCHEMY)
    module = __import__("civ_alchemy")
    given = {"id": "alchemy", "module": module, "class": Alchemy, "instance": Alchemy()}[form]
    game = play(started(given), 30)
    twin = pickle.loads(pickle.dumps(game))
    assert "alchemy" in twin.rules.techs
    assert play(twin, 30).state == play(game, 30).state


def test_two_packages_may_give_their_entry_points_one_name(install):
    install("alchemy", ALCHEMY, package="one")
    install("alchemy", ALCHEMY.replace("alchemy", "botany"), package="two")
    assert {"alchemy", "botany"} <= set(assembled("alchemy", "botany").techs)
    assert {"alchemy (one)", "alchemy (two)"} <= {each.name for each in installed()}


@pytest.mark.parametrize("names", [("alchemy", "alchemy"), ("one", "two")])
def test_two_packages_with_one_id_are_both_named(install, names):
    install(names[0], ALCHEMY, package="one")
    install(names[1], ALCHEMY, package="two")
    with pytest.raises(PluginError, match=r"two.*one.* also has the id 'alchemy'"):
        assembled("alchemy")


def test_a_broken_namesake_harms_no_other(install):
    install("alchemy", "1 / 0", package="one")
    install("alchemy", ALCHEMY, package="two")
    assert "alchemy" in assembled("alchemy").techs


@pytest.mark.parametrize("editable", [False, True])
def test_a_plugin_installed_while_the_process_runs_is_found(
    install, tmp_path, monkeypatch, editable
):
    site, project = tmp_path / "site", tmp_path / "project"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    with pytest.raises(PluginError, match="unknown expansion 'alchemy'"):
        assembled("alchemy")
    install("alchemy", ALCHEMY, site=site)
    if editable:
        project.mkdir()
        (site / "civ_alchemy").mkdir()  # As the folder of its project would be, in a notebook.
        (site / "civ_alchemy.py").rename(project / "civ_alchemy.py")
        (site / "alchemy.pth").write_text(str(project))
        (site / "civ_alchemy-1.0.dist-info" / "RECORD").write_text("alchemy.pth,,\n")
    assert "alchemy" in assembled("alchemy").techs
