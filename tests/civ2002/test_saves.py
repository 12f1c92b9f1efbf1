"""Saves made in the middle of a gift. They are never rewritten.

All but ``fleet-port`` were written when gifts were outside the round's limits.
"""

import gzip
from pathlib import Path

import msgspec
import pytest

from civ_expansions import civ2002
from civcore.testing import Scenario
from tests.games.test_promises import holds
from tests.rulesets import play


def saved(name):
    return gzip.decompress((Path(__file__).parent / "saves" / f"1-{name}.json.gz").read_bytes())


def opened(name):
    return Scenario(civ2002.load(saved(name)))


def pieces(t):
    return [(each.kind, each.space) for each in t.state.players[0].pieces]


@pytest.mark.parametrize(
    "name", ["free-settlers", "free-fleet", "free-upgrade", "catapult", "fleet-port"]
)
def test_a_save_opens_whole_and_plays_on(name):
    game, old = civ2002.load(saved(name)), msgspec.json.decode(saved(name))
    assert holds(msgspec.json.decode(msgspec.json.encode(game.state)), old["position"])
    assert all(game.describe(event).text for event in game.events(0))
    assert play(game, 150).state.round > 1


def test_settlers_already_granted_are_placed_though_there_is_no_room():
    t = opened("free-settlers")
    t.play(0, "pick-space gaul", "pick-space gaul")
    assert pieces(t).count(("settler", "gaul")) == 3
    t.play(0, "buy-technology wheel")
    assert len(pieces(t)) == 4


def test_a_fleet_already_granted_is_launched_though_there_is_no_room():
    t = opened("free-fleet")
    t.play(0, "pick-space north-atlantic")
    assert (pieces(t)[-1], t.question(0)) == (("medieval-fleet", "north-atlantic"), "purchasing")


def test_an_upgrade_already_granted_is_taken_though_all_have_grown():
    t = opened("free-upgrade")
    t.play(0, "pick-space gaul")
    assert civ2002.Settlement("gaul", 3) in t.state.players[0].settlements


def test_a_unit_with_no_recorded_cost_sells_at_its_weakest_levels():
    t = opened("catapult")
    gold = t.state.players[0].gold
    t.play(0, "sell 1")
    assert t.state.players[0].gold == gold + 2


def test_a_save_keeps_a_fleets_chosen_zone_and_a_trebuchets_cost():
    t = opened("fleet-port")
    gold = t.state.players[0].gold
    t.play(0, "pick-space java", "sell 1")
    assert pieces(t) == [("medieval-fleet", "coral-sea")]
    assert (t.state.placed, t.state.players[0].gold) == (("iceland", "java"), gold + 3)
