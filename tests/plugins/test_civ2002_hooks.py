"""What each component hook of ``civ2002`` adds comes into play."""

from msgspec.structs import replace

from civ_expansions import civ2002
from civ_expansions.civ2002 import Modifier, toolkit
from civcore.plugins import Replace, ruleset
from civcore.testing import Scenario
from tests.plugins.making import expansion
from tests.rulesets import play

RICHES = (Modifier("income", 50),)


def drafted(hook, *items, **options):
    """A game of two, once the villages are placed."""
    mod = expansion("mod", game="civ2002", **{f"civ2002_{hook}": lambda: items})
    game = civ2002.new_game(players=2, seed=1, expansions=[mod], options=civ2002.Options(**options))
    while game.state.phase == "set-up":
        play(game, 1)
    return Scenario(game)


def income_from(table, **owned):
    """What the component called Mint adds to seat 0's income."""
    with table.game.edit() as state:
        state.players[0] = replace(state.players[0], **owned)
    return sum(term.amount for term in table.query.income(0).terms if str(term.source) == "Mint")


def test_civcore_civ2002_technologies_adds_one_whose_effect_counts():
    mint = civ2002.Technology(
        id="mint", era="ancient", cost=7, prerequisites=("currency",), effects=RICHES
    )
    table = drafted("technologies", mint)
    with table.arrange() as g:
        toolkit.gain_technology(g, 0, "mint")
    assert income_from(table) == 50


def test_civcore_civ2002_wonders_adds_one_whose_effect_counts():
    mint = civ2002.Wonder(id="mint", era="ancient", technology="currency", cost=9, effects=RICHES)
    assert income_from(drafted("wonders", mint), wonders=("mint",)) == 50


def test_civcore_civ2002_improvements_adds_one_whose_effect_counts():
    mint = civ2002.Improvement(id="mint", era="ancient", technology="currency", effects=RICHES)
    assert income_from(drafted("improvements", mint), improvements=("mint",)) == 50


def test_civcore_civ2002_units_adds_a_starting_piece():
    table = drafted("units", civ2002.PieceType(id="nomad", role="settler", movement=3, starting=1))
    assert [piece.kind for piece in table.state.players[0].pieces].count("nomad") == 2


def test_civcore_civ2002_markers_adds_some_to_the_pool():
    table = drafted("markers", civ2002.Marker(id="salt", role="resource", copies=200))
    found = [*table.state.explored.values()].count("salt")
    assert found > 0
    assert table.state.decks["markers"].pool.count("salt") == 200 - found


def test_civcore_civ2002_tables_replaces_an_eras_prices():
    ancient = replace(ruleset("civ2002").components["era"]["ancient"], settler_cost=13)
    assert drafted("tables", Replace(ancient)).query.on_sale(0)["piece-type:settler"] == 13


def test_civcore_civ2002_maps_adds_one_to_play_on():
    spaces = tuple(
        civ2002.Space(id=id, longitude=10 * n, latitude=0) for n, id in enumerate("abcd")
    )
    table = drafted("maps", civ2002.Map(id="isles", spaces=spaces), map="isles")
    assert {each.region for p in table.state.players for each in p.settlements} == set("abcd")
