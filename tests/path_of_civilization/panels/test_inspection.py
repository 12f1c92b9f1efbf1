"""What is said of one thing."""

import pytest

from civcore import IllegalAction
from tests.path_of_civilization.tables import Table, items, labels, row, terms


def test_a_technology_has_both_sides_and_a_price_in_its_own_research():
    card = Table().own(0, "euclid").set(0, military=4).game.inspect(0, "technology:aviation")
    assert items(card, "Left") == ["1 builder + 2 units"]
    assert items(card, "Right") == ["2 spiritual research + 2 industry research"]
    assert row(card, "Price in military research").value == 6
    assert items(card, "Price in military research") == ["You have 4 military research"]
    assert items(card, "Priority, from the first") == ["Maya", "Egypt"]


def test_a_price_stops_at_nothing():
    table = Table().own(0, "dalai-lama").set(0, leader="victoria").lay(leaders=("moses",))
    price = row(table.game.inspect(0, "leader:moses"), "Price in ambassadors")
    assert price.value == 0
    assert terms(price) == {
        "Printed cost": 3,
        "Queen Victoria": -3,
        "Dalai Lama": -1,
        "Never below 0": 1,
    }


def test_a_card_that_counts_itself_is_worth_the_same_before_and_after_it_is_owned():
    table, worth = Table().own(0, "pyramids"), "Victory points in your hands, as things stand"
    assert row(table.game.inspect(0, "wonder:cn-tower"), worth).value == 3 + 2 * 2
    assert row(table.own(0, "cn-tower").game.inspect(0, "wonder:cn-tower"), worth).value == 7


def test_a_leader_is_found_alive_or_buried():
    game = Table().own(1, "euclid").set(0, leader="sappho").game
    assert items(game.inspect(None, "leader:sappho"), "Owned by") == ["Egypt"]
    euclid = game.inspect(None, "leader:euclid")
    assert items(euclid, "In the graveyard of") == ["Maya"]
    assert "Owned by" not in labels(euclid)


def test_a_later_event_counts_only_the_agents_that_wait_for_it():
    game = Table().buy("mary-the-jewess").set(0, sages=5, units=4, legacy=2).game
    history = row(game.inspect(1, "challenge:military-tradition"), "History points of Egypt")
    assert terms(history) == {"Cards": 1, "Sages": 3}
    assert row(game.inspect(1, "battle:cremera"), "Power of Egypt").value == 10
    assert row(game.inspect(1, "battle:verdun"), "Power of Egypt").value == 2


def test_an_event_may_be_over_or_not_in_the_game():
    game = Table().battle("cremera").game
    assert labels(game.inspect(0, "battle:cremera"))[-1] == "It is over."
    assert labels(game.inspect(0, "battle:somme"))[-1] == "It is not in this game's event line."


def test_agents_and_tracks_say_what_they_are_for_and_who_has_how_many():
    game = Table().set(1, builders=3, science=9).game
    builders, science = game.inspect(0, "agent:builders"), game.inspect(0, "track:science")
    assert (builders.title.text, row(builders, "Maya").value) == ("Builders", 3)
    assert (row(science, "Maya").value, row(science, "Maya").limit) == (9, 10)


@pytest.mark.parametrize(("players", "seat"), [(1, 0), (2, 1), (2, None)])
def test_every_component_can_be_inspected(players, seat):
    game = Table(players).game
    for ref, component in game.rules.catalogue.items():
        assert game.inspect(seat, ref).title.text == component.name


@pytest.mark.parametrize("ref", ["", ":", "agent:", "agent:vp", "track:units", "automa", "seat:2"])
def test_a_ref_that_names_nothing_is_refused(ref):
    with pytest.raises(IllegalAction):
        Table().game.inspect(0, ref)
