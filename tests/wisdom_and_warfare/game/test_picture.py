"""The base game's picture and text board show the expansion's pieces."""

import pytest

from civcore.civ2010 import PlacedMarker
from tests.civ2010.picture.test_picture import things, uses, words
from tests.wisdom_and_warfare.bot.field import Field


def board(t):
    return " ".join(t.rules.provided("civcore_text")[-1](t.game.view(0)).split())


def shows(t, phrase):
    return phrase in t.game.picture(0), phrase in board(t)


@pytest.mark.parametrize(("seat", "holder"), [(None, "nobody"), (0, "Red"), (1, "Blue")])
def test_a_city_state_has_its_holders_name_and_emblem(seat, holder):
    t = Field()
    t.city_state("trade", "e6")
    if seat is not None:
        t.figures(seat, scouts=["e6"])
    assert shows(t, f"Trading City-State, held by {holder} (Shows 3 trade)") == (True, True)
    assert shows(t, "Trading City-State on e6") == (seat is not None,) * 2
    assert uses(things(t.game)["square:e6"])[:2] == [
        "city-state",
        "trade" if seat is None else f"seat-{seat}",
    ]


def test_a_city_state_under_attack_is_still_its_defenders():
    t = Field()
    t.city_state("trade", "e6")
    t.figures(0, armies=["e5"])
    t.figures(1, armies=["e6"])
    t.at("movement")
    t.march(0, "e5", "e6")
    assert t.state.battle
    assert shows(t, "held by Blue") == (True, True)


def test_a_city_states_icons_hide_those_of_its_square():
    t = Field()
    t.city_state("trade", "h2")  # A mountain with iron.
    square = things(t.game)["square:h2"]
    assert uses(square) == ["city-state", "trade", "trade", "trade"]
    assert "Iron" not in words(square)


def test_a_policy_is_suspended_under_anarchy():
    t = Field("pacifism")
    assert (shows(t, "Pacifism"), shows(t, "(suspended)")) == ((True, True), (False, False))
    t.set(0, government="anarchy")
    t.start("trade")
    assert shows(t, "Pacifism (suspended)") == (True, True)


def test_programs_shipyards_and_relics_are_drawn():
    t = Field()
    t.at("city-management")
    t.play(0, "start-program 0")
    t.build("building:shipyard", "g2")
    with t.game.edit() as state:
        state.markers += (PlacedMarker(square="a9", marker="ark-of-the-covenant"),)
    drawn = things(t.game)
    assert "marker:building-program" in uses(drawn["square:g3"])
    assert "building:shipyard" in uses(drawn["square:g2"])
    assert "relic" in uses(drawn["square:a9"])
    for phrase in ("Building Program on g3", "Shipyard (cost 5, 4 left)", "Ark of the Covenant"):
        assert shows(t, phrase) == (True, True)


def test_a_battle_shows_health_and_barbarians_that_attack():
    t = Field()
    t.horde_attacks("e6")
    assert "Infantry (strength 1, wounds 0 of 3)" in words(things(t.game)["front:0"])
    for phrase in ("Battle on e6", "Barbarians of rank 2, played by Red", ", health "):
        assert shows(t, phrase) == (True, True)
    assert "Attacker: Barbarians" in board(t)
