"""What a group meets where it stops: barbarians and lone scouts."""

from msgspec.structs import replace

from civcore.civ2010 import events
from tests.civ2010.rules.world import (
    coins,
    figures,
    forces,
    logged,
    march,
    moving,
    offered,
    player,
    stand_off,
    tokens,
    village,
    world,
)

STRONG = ("infantry-2", "mounted-2", "artillery-2")


def test_a_village_is_defended_by_one_unit_of_each_type_run_by_the_next_seat():
    t = village("iron", STRONG, 1)
    assert offered(t, 1, "play-unit") == {"infantry-1", "mounted-1", "artillery-1"}
    assert t.game.view(0).battle.sides[1].hand == (None, None, None)


def test_the_barbarians_are_run_by_the_seat_on_the_attackers_left():
    t = world("red", "blue", "green")
    t.marker("g4", "village:iron")
    t.figures(1, armies=["h4"])
    t.start("movement")
    march(t, 1, "h4", "g4")
    assert t.game.to_act == (2,)


def test_the_barbarian_player_makes_up_for_an_empty_deck():
    t = world()
    t.marker("b7", "village:iron")
    t.figures(0, armies=["b6"])
    with t.game.edit() as state:
        state.decks["mounted"] = replace(state.decks["mounted"], pool=())
    t.start("movement")
    march(t, 0, "b6", "b7")
    assert offered(t, 1, "pick-item") == {"unit-type:infantry", "unit-type:artillery"}
    t.play(1, "pick-item unit-type:artillery")
    drawn = sorted(unit.deck for unit in t.state.battle.sides[1].hand)
    assert drawn == ["artillery", "artillery", "infantry"]


def test_a_beaten_village_is_a_battle_won_with_no_loot():
    t = world()
    t.learn(0, "code-of-laws")
    t.learn(1, "replaceable-parts", "ballistics")
    t.build("building:academy", "b14")
    t.build("wonder:himeji-castle", "b15")
    t.set(1, culture=3)
    stand_off(village("uranium", STRONG, 1, t))
    (won,) = logged(t, events.BattleWon)
    assert (won.seat, won.attack, won.defence) == (0, 6, 3)
    assert ([each.face for each in player(t).markers], coins(t)) == (["uranium"], 1)
    assert (logged(t, events.LootWon), figures(t), forces(t, 1)) == (
        [],
        ["army b7"],
        ["infantry-3"],
    )


def test_a_village_that_holds_stays_and_its_defenders_are_discarded():
    t = world()
    tokens(t, 0, 1)
    stand_off(village("iron", STRONG, 2, t))
    assert (figures(t), forces(t), coins(t)) == ([], sorted(STRONG), 1)
    assert [each.square for each in t.state.markers] == ["b7"]
    assert logged(t, events.LootWon) == []
    for deck in ("infantry", "mounted", "artillery"):
        assert t.state.decks[deck].discards == (f"{deck}-2",)


def test_lone_scouts_die_for_one_loot_without_a_battle():
    t = moving("code-of-laws", armies=["b6"])
    t.figures(1, scouts=["b7", "b7"])
    t.set(1, culture=9)
    t.play(0, "move b6 1", "go b7", "steal-culture 3")
    assert (figures(t, 0), figures(t, 1)) == (["army b7"], [])
    assert (player(t).culture, coins(t), logged(t, events.BattleBegan)) == (3, 0, [])
    assert t.state.round == 2
