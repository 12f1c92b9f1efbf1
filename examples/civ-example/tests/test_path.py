"""The expansion ``example-path``."""

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import toolkit
from civcore.testing import Scenario, check_catalogues, check_game


def scenario():
    options = path.Options(challenges=("purple-dye",))
    return Scenario(path.new_game(players=2, seed=1, expansions=["example-path"], options=options))


def test_it_keeps_the_engines_contract():
    options = {"challenges": ["purple-dye"]}
    check_game("path", players=3, expansions=["example-path"], options=options, seeds=[1])


def give(table, ref):
    with table.arrange() as g:
        toolkit.obtain(g, 0, g.rules.catalogue[ref])


def test_dido_makes_wonders_cheaper_and_then_yields_a_builder_from_the_graveyard():
    table = scenario()
    builders = table.query.deployment(0).builders
    give(table, "leader:dido")
    assert [table.query.price(seat, "wonder:cothon").total for seat in (0, 1)] == [2, 3]
    give(table, "leader:confucius")
    assert table.query.price(0, "wonder:cothon").total == 3
    assert table.query.deployment(0).builders == builders + 1


def test_the_cothon_gives_two_units_and_scores_for_each_wonder():
    table = scenario()
    units = table.state.players[0].units
    give(table, "wonder:cothon")
    assert table.state.players[0].units == units + 2
    assert table.query.value(0, "wonder:cothon") == 2 + 1


def test_purple_dye_pays_two_vp_for_each_wonder():
    table = scenario()
    give(table, "wonder:cothon")
    while table.state.round < 4:
        seat = table.game.to_act[0]
        menu = table.menu(seat)
        table.play(seat, "decline" if "decline" in menu else menu[0])
    events = [e for e in table.game.events(None) if isinstance(e, path.events.Gained)]
    paid = [(e.seat, e.gain) for e in events if e.source == "challenge:purple-dye"]
    assert paid[0] == (0, path.Gain(vp=2))


def test_its_french_is_complete():
    check_catalogues("path", "fr", expansions=["example-path"])
