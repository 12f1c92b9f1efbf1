"""When cards and abilities can be used."""

from civcore.civ2010 import events
from tests.civ2010.rules.world import figures, logged, march, offered, world

DROUGHT = "culture-event:drought"
DESPOT_DAY = "culture-event:we-love-the-despot-day"


def test_a_card_is_played_in_its_phase_and_its_holders_own_go():
    t = world()
    t.give(1, DROUGHT, DESPOT_DAY)
    assert t.refusal(1, f"use {DROUGHT}") == "not-to-act"
    t.play(0, "done")
    assert t.refusal(1, f"use {DESPOT_DAY}") == "wrong-time"
    assert t.refusal(1, f"use {DROUGHT}") is None


def test_a_movement_card_is_played_after_any_step():
    t = world()
    t.give(1, "culture-event:defection")
    t.figures(0, armies=["c10"])
    t.start("movement")
    t.play(0, "move c10 1", "go c11")
    t.play(1, "use culture-event:defection")
    assert figures(t) == []


def test_an_army_killed_as_it_enters_a_village_fights_no_battle():
    t = world()
    t.marker("c11", "village:iron")
    t.figures(0, armies=["c10"])
    t.give(1, "culture-event:defection")
    t.start("movement")
    march(t, 0, "c10", "c11")
    t.play(1, "use culture-event:defection")
    assert (logged(t, events.BattleBegan), len(t.state.markers)) == ([], 1)


def test_a_vetoed_card_can_be_aimed_elsewhere_but_not_at_that_player_again():
    t = world()
    t.build("wonder:united-nations", "b15")
    t.figures(0, armies=["c12"])
    t.give(0, DROUGHT)
    t.play(0, f"use {DROUGHT}", "pick-square b14")
    t.play(1, "decline")
    t.play(0, f"use {DROUGHT}")
    targets = offered(t, 0, "pick-square")
    assert ("b14" in targets, "b13" in targets) == (False, True)
