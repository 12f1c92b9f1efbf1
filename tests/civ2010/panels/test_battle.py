"""The panels of a battle and of a deal."""

import pytest

import civcore
from tests.civ2010.panels.reading import about, panel
from tests.civ2010.rules.world import attack, village, world


@pytest.fixture
def t():
    """Red, with a barracks, attacks. Its 3 has killed Blue's 2, and Blue has opened a front."""
    t = world()
    t.build("building:barracks", "g2")
    attack(t, ["infantry-3", "mounted-1", "mounted-2"], ["infantry-2", "artillery-3", "mounted-3"])
    t.play(1, "play-unit infantry-2")
    t.play(0, "play-unit infantry-3 0")
    t.play(1, "play-unit artillery-3")
    return t


def test_hands_show_to_their_holders_alone(t):
    battle = panel(t, "battle")
    assert (battle.title, battle.items("Attacker")) == ("Battle on b7", ["Red"])
    assert sorted(battle.items("Red: hand")) == ["Mounted (strength 1)", "Mounted (strength 2)"]
    assert battle.items("Blue: hand") == ["Face-down unit"]
    assert panel(t, "battle", seat=None).items("Red: hand") == ["Face-down unit x2"]


def test_fronts_wounds_bonus_and_totals(t):
    battle = panel(t, "battle")
    assert battle.items("Front 0") == ["Red: Infantry (strength 3, wounds 2 of 3)"]
    assert battle.items("Blue: killed") == ["Infantry (strength 2)"]
    assert battle.terms("Red: combat bonus") == {"Barracks": 2}
    assert battle.terms("Red: total") == {"Units in play": 3, "Bonus above the enemy's": 2}
    assert battle.value("Blue: total") == 3


def test_a_front_tells_what_trumps_its_unit(t):
    front = about(t, "front:1")
    assert front.out_of("Blue: wounds") == (0, 3)
    assert front.items("Trumped by") == ["Mounted"]
    with pytest.raises(civcore.IllegalAction):
        about(t, "front:2")


def test_barbarians_are_named_with_their_player():
    battle = panel(village("iron", ["infantry-3", "infantry-2"], 2), "battle", seat=1)
    assert battle.items("Defender") == ["Barbarians of rank 1, played by Blue"]
    assert "Artillery (strength 2)" in battle.items("Barbarians: hand")


def test_a_deals_face_down_card_shows_to_its_two_parties_alone():
    t = world("red", "blue", "green", trading=True)
    t.give(0, "culture-event:drought")
    t.set(1, culture=5)
    t.start("trade")
    t.play(0, "propose-deal 1")
    assert panel(t, "deal").items("Blue gives") == ["Nothing"]
    t.play(0, "add-amount give trade 1", "add-token give culture-event:drought")
    t.play(0, "add-amount ask culture 5", "send-offer")
    deal = panel(t, "deal", seat=1)
    assert deal.title == "Deal: Red to Blue"
    assert [deal.items("Red gives"), deal.items("Blue gives")] == [
        ["1 trade", "Drought"],
        ["5 culture"],
    ]
    assert panel(t, "deal", seat=2).items("Red gives") == ["1 trade", "Face-down ancient event"]
