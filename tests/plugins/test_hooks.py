"""Every hook that one of our plugins declares is documented, and has a test named after it."""

import inspect
import re
import sys
from pathlib import Path
from random import Random

import pytest

import civcore
from civcore import Panel, Row, SaveError, SetupError, rl
from civcore.bots import MctsBot
from civcore.civ2010 import Modifier, toolkit
from civcore.cli.embedding.board import board
from civcore.engine import Offer, Part, Phrase, rule
from civcore.plugins import BotSpec, hooks, installed, registered_bots, ruleset
from civcore.testing.civ2010 import Table
from civcore.toolkit.features import NamedNumbers
from civcore.toolkit.panels import seat_panel
from tests.engine import toy
from tests.plugins.making import assembled, expansion, plugin, started, tech
from tests.rulesets import RULESETS

HERE = Path(__file__).parent
REFERENCE = HERE.parents[1] / "docs" / "hooks.md"


def our_declarations():
    declared = [each for found in installed() for each in (*found.games, *found.expansions)]
    return [each for each in declared if each.id in RULESETS]


def our_hooks():
    modules = [hooks, *(each.hooks for each in our_declarations() if each.hooks)]
    found = [vars(module).items() for module in modules]
    return {name: f for items in found for name, f in items if hasattr(f, "civcore_spec")}


def test_each_of_our_plugins_declares_itself():
    assert {each.id for each in our_declarations()} == {
        id for game, expansions in RULESETS.values() for id in (game, *expansions)
    }


@pytest.mark.parametrize("name", our_hooks())
def test_a_hook_is_typed_and_in_the_reference(name):
    hook = our_hooks()[name]
    assert inspect.getdoc(hook)
    assert set(hook.__annotations__) == {*inspect.signature(hook).parameters, "return"}
    assert f".. automodule:: {hook.__module__}\n" in REFERENCE.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", our_hooks())
def test_a_hook_has_a_test(name):
    source = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    assert any(line.startswith(f"def test_{name}_") for line in source.splitlines())


def test_the_reference_lists_every_named_rule_with_its_arguments():
    for game, expansions in RULESETS.values():
        ruleset(game, expansions=expansions)
    ours = [
        m for name, m in sys.modules.items() if name.startswith(("civcore.", "civ_expansions."))
    ]
    rules = {each for module in ours for each in vars(module).values() if isinstance(each, rule)}
    calls = {f"{r.__name__}({', '.join(inspect.signature(r.printed).parameters)})" for r in rules}
    listed = re.findall(r"^\| `(\w+\(.*?\))` \| \w", REFERENCE.read_text("utf-8"), re.MULTILINE)
    assert set(listed) == calls
    toolkits = [module for module in ours if module.__name__.endswith(".toolkit")]
    exported = [getattr(module, name) for module in toolkits for name in module.__all__]
    assert {each for each in exported if isinstance(each, rule)} == rules


def test_civcore_games_adds_a_game():
    assert civcore.new_game("toy", expansions=[toy]).state.gold == [4, 4, 4]


def test_civcore_expansions_gives_the_id_and_version_that_saves_record():
    [release] = assembled(expansion("mod", version="2.1")).setup.expansions
    assert (release.id, release.version) == ("mod", "2.1")


class First:
    def choose(self, seat, rng):
        return seat.legal_actions()[0]


def test_civcore_bots_registers_a_bot_or_takes_the_place_of_the_games():
    mod = plugin("Mod", bots=lambda: [BotSpec(name=n, create=First) for n in ("one", "heuristic")])
    bots = registered_bots("civ2010", [mod])
    assert (bots["one"].create, bots["heuristic"].create) == (First, First)
    assert "one" not in registered_bots("civ2010")


class Prayers(Part):
    said: list[int] = []


class Pray(Offer):
    questions = (toolkit.StartOfTurn,)

    @classmethod
    def candidates(cls, g, seat):
        return [] if seat in g.state.of(Prayers).said else [cls()]

    def perform(self, g, seat):
        g.state.of(Prayers).said.append(seat)


def test_civcore_types_adds_an_action_and_state_that_copies_and_saves():
    mod = plugin("Mod", types=lambda: [Prayers, Pray])
    table = Table("germany", "china", expansions=[mod])
    earlier = table.game.copy()
    table.play(0, "pray")
    assert civcore.load(table.game.save(), expansions=[mod]).state.of(Prayers).said == [0]
    assert earlier.state.of(Prayers).said == []


def test_civcore_domains_adds_a_value_that_components_can_name():
    def techs():
        return [tech("alchemy", 1, Modifier(quantity="luck", add=2))]

    with pytest.raises(civcore.PluginError, match="unknown quantity 'luck'"):
        assembled(plugin("Mod", techs=techs))
    mod = plugin("Mod", techs=techs, domains=lambda: {"quantity": ["luck"]})
    table = Table("germany", "china", expansions=[mod])
    table.learn(0, "alchemy")
    with table.arrange() as g:
        assert [toolkit.quantity(g, seat, "luck") for seat in (0, 1)] == [2, 0]


def test_civcore_rules_changes_a_named_rule():
    flat = toolkit.trade_income.replace(lambda g, seat: [("tech:currency", 10)])
    table = Table("germany", "china", expansions=[plugin("Mod", rules=lambda: [flat])])
    table.set(0, trade=0)
    table.start("trade")
    assert table.state.players[0].trade == 10


def test_civcore_check_refuses_a_ruleset():
    def check(ruleset):
        if ruleset.options.learning_game:
            raise SetupError("mod needs wonders")

    mod = plugin("Mod", check=check)
    assert started(mod).to_act
    with pytest.raises(SetupError, match="mod needs wonders"):
        started(mod, options={"learning_game": True})


def versioned(version, name, **hooks):
    return expansion("mod", version=version, techs=lambda: [tech(name)], **hooks)


def old_save():
    table = Table("germany", "china", expansions=[versioned("1", "alchemy")])
    table.learn(0, "alchemy")
    return table.game.save()


def test_civcore_migrate_updates_a_save_of_another_version():
    def migrate(save, version):
        assert version == "1"
        for player in save["position"]["players"]:
            row = player["pyramid"][0]
            row[:] = [slot.replace("alchemy", "chemistry") for slot in row]

    with pytest.raises(SaveError, match="alchemy"):
        civcore.load(old_save(), expansions=[versioned("2", "chemistry")])
    new = versioned("2", "chemistry", migrate=migrate)
    game = civcore.load(old_save(), expansions=[new])
    assert game.state.players[0].techs == ["metalworking", "chemistry"]
    assert civcore.load(game.save(), expansions=[new]).state == game.state


def test_civcore_migrate_that_raises_names_its_plugin():
    with pytest.raises(SaveError, match="plugin 'mod': civcore_migrate raised KeyError"):
        civcore.load(old_save(), expansions=[versioned("2", "x", migrate=lambda save: save["x"])])


def test_civcore_picture_of_the_last_plugin_draws_the_view():
    game = started(plugin("Mod", picture=lambda: lambda view: f"<svg>{view.seat}</svg>"))
    assert game.rules.picture(game.view(1)) == "<svg>1</svg>"


def test_civcore_map_of_the_last_plugin_draws_the_map():
    game = started(plugin("Mod", map=lambda: lambda view: f"<svg>{view.seat}</svg>"))
    assert game.rules.has_map
    assert game.picture(1, part="map") == "<svg>1</svg>"


LUCK = Row(label=Phrase("luck", "Luck")(), value=7)


def test_civcore_panels_adds_rows_to_a_panel_and_panels_of_its_own():
    def panels(g, view):
        yield seat_panel(g, 1, [LUCK])
        yield Panel(id="omens", title=LUCK.label, rows=(LUCK,))

    plain = {each.id: each for each in started().panels(0)}
    more = {each.id: each for each in started(plugin("Mod", panels=lambda: panels)).panels(0)}
    assert [*more] == [*plain, "omens"]
    assert more["seat:1"].rows == (*plain["seat:1"].rows, LUCK)


def test_civcore_inspect_adds_rows_about_a_ref_and_refs_of_its_own():
    def about(g, view, ref):
        known = ref in ("tech:writing", "omen:comet")
        return Panel(id=ref, title=LUCK.label, rows=(LUCK,)) if known else None

    game = started(plugin("Mod", inspect=lambda: about))
    assert game.inspect(0, "tech:writing").rows == (
        *started().inspect(0, "tech:writing").rows,
        LUCK,
    )
    assert game.inspect(0, "tech:writing").title.text == "Writing"
    assert game.inspect(None, "omen:comet").rows == (LUCK,)


def test_civcore_catalogues_adds_a_language(tmp_path):
    (tmp_path / "de.po").write_text('msgctxt "tech:writing"\nmsgid "Writing"\nmsgstr "Schrift"\n')
    words = started(plugin("Mod", catalogues=lambda: [tmp_path / "de.po"])).words("de")
    assert [words.name(ref) for ref in ("tech:writing", "tech:pottery")] == ["Schrift", "Pottery"]


def test_civcore_text_of_the_last_plugin_writes_the_view():
    game = started(plugin("Mod", text=lambda: lambda view: f"seat {view.seat}\n{view.phase}"))
    assert board(game, 1) == ["seat 1", "set-up"]


def test_civcore_observation_follows_the_games_own_numbers():
    mod = plugin("Mod", observation=lambda: lambda view: [0.25, 0.5])
    plain, more = (rl.env("civ2010", players=2, expansions=each) for each in ([], [mod]))
    for env in (plain, more):
        env.reset(seed=1)
    numbers = [list(env.last()[0]["observation"]) for env in (plain, more)]
    assert numbers[1] == [*numbers[0], 0.25, 0.5]


def test_civcore_features_adds_to_version_2_alone():
    def tiles(game, view):
        return [(("tiles",), len(game.state.tiles))]

    mod = plugin("Mod", features=lambda: NamedNumbers([(("tiles",), 8)], tiles))
    old, new = (
        rl.gym_env("civ2010", players=2, expansions=[mod], observation_version=n) for n in (1, 2)
    )
    assert old.observation_space == rl.gym_env("civ2010", players=2).observation_space
    assert new.reset(seed=1)[0]["observation"][new.observation_names.index("tiles")] == 2 / 8


def test_civcore_evaluation_of_the_last_plugin_guides_search():
    def ends_in_anarchy(game):
        return [float(player.government == "anarchy") for player in game.state.players]

    table = Table(
        "germany", "china", expansions=[plugin("Mod", evaluation=lambda: ends_in_anarchy)]
    )
    bot = MctsBot(iterations=8, depth=1, policy=First())
    assert str(bot.choose(table.game.seat(0), Random(0))) == "change-government anarchy"
