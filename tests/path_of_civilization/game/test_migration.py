"""Saves, packs and plugins that were made for each version of the game."""

import gzip
import json
from pathlib import Path

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civcore.plugins import Remove, Replace, ruleset
from tests.games.test_promises import holds
from tests.rulesets import play

FIXTURES = Path(__file__).parents[2] / "games"


def fixture(name):
    return gzip.decompress((FIXTURES / name).read_bytes())


def saved(name):
    return fixture(f"saves/1-path-{name}.json.gz")


def track(*entries, expansions=()):
    """The VP of each population space, under a pack with those entries."""
    text = f'game = "path"\npopulation-space = [{", ".join(entries)}]'
    rules = ruleset("path", packs=[civcore.Pack("mine.toml", text)], expansions=expansions)
    return [space.vp for space in rules.population]


def test_an_old_save_keeps_every_figure_that_it_began_with():
    released = civcore.Pack("released.toml", fixture("packs/1-path.toml.gz").decode())
    rules = path.load(saved("early")).rules
    assert rules.catalogue == ruleset("path", packs=[released]).catalogue
    assert (len(rules.population), rules.options.sealed_claims) == (15, True)


# The scores and the number of actions that version 1 itself reaches, by the same random choices.
ENDINGS = {
    "early": ((41, 48, 58), 173),
    "interrupt": ((56, 62, 63), 190),
    "disputed": ((69, 68, 92, 83), 281),
    "solo-with-pack": ((51,), 51),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_an_old_save_ends_as_it_would_have_however_often_it_is_saved_again(name):
    game = path.load(path.load(saved(name)).save())
    assert [pack.name for pack in game.rules.setup.packs].count("former box") == 1
    assert (play(game).result.scores, len(game.history)) == ENDINGS[name]


def test_an_old_saves_own_pack_changes_the_old_figures():
    rules = path.load(saved("solo-with-pack")).rules
    coal = rules.technologies["coal"]
    assert (coal.deployment, coal.bonus) == (
        path.Gain(builders=5),
        path.Gain(ambassadors=1, builders=3, units=1),
    )
    assert [space.vp for space in rules.population[12:]] == [6, 9, 10]


class HouseRules:
    @civcore.hookimpl
    def civcore_expansions(self):
        yield civcore.plugins.Expansion(id="house-rules", game="path", version="1")

    @civcore.hookimpl
    def civcore_path_components(self):
        yield Replace(path.Technology(id="coal", type="industry", level=3, cost=5))
        yield Remove(path.PopulationSpace, "population-14")


def test_an_old_saves_expansion_still_replaces_and_removes_components():
    old = json.loads(saved("early"))
    old["setup"]["expansions"] = [{"id": "house-rules", "version": "1"}]
    rules = path.load(json.dumps(old), expansions=[HouseRules()]).rules
    assert rules.technologies["coal"].deployment == path.Gain()
    assert rules.technologies["masonry"].deployment == path.Gain(builders=2)
    assert len(rules.population) == 14


@pytest.mark.parametrize(
    ("entries", "past_space_12"),
    [
        ([], []),
        (['{ id = "population-13", vp = 9 }'], [9]),
        (['{ id = "population-13", copies = 1 }'], [8]),
        (['{ id = "population-14", vp = 12 }'], [8, 12]),
        (['{ id = "population-15", space = 15, level = 11, vp = 13 }'], [8, 10, 13]),
        (
            ['{ id = "population-13", remove = true }', '{ id = "population-14", remove = true }'],
            [],
        ),
    ],
)
def test_a_pack_may_name_the_spaces_past_the_printed_track(entries, past_space_12):
    assert track(*entries)[12:] == [4, *past_space_12]


def test_a_plugin_may_name_them_too():
    assert len(track(expansions=[HouseRules()])) == 13


def test_a_version_2_save_opens_whole_amid_open_claims_and_plays_on():
    old, game = json.loads(saved("open-claims")), path.load(saved("open-claims"))
    new = json.loads(game.save())
    assert all(holds(new[part], old[part]) for part in ("position", "history", "events"))
    assert (len(game.rules.population), game.rules.options.sealed_claims) == (13, False)
    assert game.view(None).revisions_left
    assert play(game).result.reason == "points"


def test_a_version_2_export_keeps_the_printed_track():
    exported = civcore.Pack("all.toml", fixture("packs/1-path-13-spaces.toml.gz").decode())
    assert len(ruleset("path", packs=[exported]).population) == 13
