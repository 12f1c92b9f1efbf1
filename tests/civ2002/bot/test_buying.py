import pytest

from tests.civ2002.bot.playing import choice, leave_only, play_turn, table

ARMY = "ancient-infantry"


def bought(t, gold):
    t.set(0, gold=gold)
    t.turn("purchase")
    return play_turn(t)


def know_the_ancients(t):
    t.know(*(key for key, card in t.rules.technologies.items() if card.era == "ancient"))


def know_all_but(t, *left):
    t.know(*(each for each in t.rules.technologies if each not in left))


def test_it_keeps_room_for_free_settlers():
    t = table()
    t.know("alphabet-writing")
    t.settle(0, "gaul")
    assert "buy-technology masonry" in bought(t, 25)
    assert t.kinds(0) == ["settler", "settler"]


def test_it_recruits_no_settler_that_has_nowhere_to_go():
    t = table()
    t.settle(0, "gaul")
    leave_only(t)
    assert "recruit settler" not in bought(t, 9)


def test_it_buys_a_fleet_for_an_island_and_does_not_sell_it():
    t = table(era="medieval")
    know_the_ancients(t)
    t.know("astronomy")
    leave_only(t, "britannia")
    assert "recruit medieval-fleet" in bought(t, 25)
    assert t.pieces(0) == [("medieval-fleet", "norwegian-sea")]


def test_it_raises_an_army_next_to_an_open_settlement():
    t = table()
    t.know("bronze-working")
    t.settle(0, "gaul")
    t.settle(1, "iberia", 2, "wine")
    bought(t, 10)
    assert t.pieces(0) == [(ARMY, "gaul")]


def test_of_two_equal_units_it_buys_the_one_that_pays_no_rival():
    t = table()
    t.know("bronze-working", owner=1)
    t.know("wheel", owner=0)
    t.settle(0, "gaul", 2, "wine")
    t.put(1, "iberia", "ancient-cavalry")
    assert bought(t, 10)[0] == "recruit ancient-cavalry"


def test_it_buys_an_aircraft_for_an_outnumbered_army():
    t = table(era="modern")
    know_all_but(t, "fusion")
    t.settle(0, "gaul", 4, "wine")
    t.put(0, "gaul", "modern-infantry")
    t.put(1, "iberia", *["modern-infantry"] * 4)
    assert "recruit modern-aircraft" in bought(t, 35)


def test_it_does_not_grow_a_settlement_that_is_about_to_fall():
    t = table()
    t.know("construction")
    leave_only(t, "gaul")
    t.settle(0, "gaul", 1, "wine")
    t.put(1, "iberia", ARMY)
    assert bought(t, 5)[0] == "upgrade iceland"


def test_it_builds_no_improvement_in_the_turn_that_it_ends_the_era():
    t = table()
    know_the_ancients(t)
    t.settle(0, "gaul", 2, "wine")
    leave_only(t)
    taken = bought(t, 90)
    assert any(t.rules.technologies[each].era == "medieval" for each in t.player(0).technologies)
    assert not [each for each in taken if each.startswith("buy-improvement")]


def test_it_buys_only_points_when_a_rival_is_about_to_win():
    t = table(era="modern")
    know_all_but(t, "fusion")
    t.set(1, wonders=("united-nations",))
    t.settle(0, "gaul")
    t.put(1, "iberia", "modern-infantry")
    assert sorted(bought(t, 44)) == ["done", "upgrade gaul", "upgrade iceland"]


@pytest.mark.parametrize(("leader", "buys"), [(0, True), (1, False)])
def test_only_the_leader_opens_the_way_to_the_united_nations(leader, buys):
    t = table(era="modern")
    know_all_but(
        t,
        "electronics",
        "radio-television",
        "space-flight",
        "fusion",
        "superconductor",
        "computers",
        "robotics",
        "miniaturization",
        "genetics",
    )
    leave_only(t)
    for region in ("gaul", "italia", "iberia"):
        t.settle(leader, region, 4)
    t.settle(1 - leader, "andes", 1, "mountains")
    assert ("buy-technology electronics" in bought(t, 140)) == buys


def test_it_takes_the_united_nations_from_under_the_leader():
    t = table(era="modern")
    know_all_but(t, "radio-television", "computers", "fusion")
    for region in ("gaul", "italia", "iberia"):
        t.settle(1, region, 4)
    t.set(0, gold=120)
    t.turn("purchase")
    assert choice(t) == "buy-technology radio-television"


@pytest.mark.parametrize(("leader", "buys"), [(0, True), (1, False)])
def test_only_the_leader_risks_the_end_of_a_short_game(leader, buys):
    t = table(era="medieval", length="short")
    know_the_ancients(t)
    leave_only(t)
    for region in ("gaul", "italia", "iberia"):
        t.settle(leader, region, 2)
    assert any(each.startswith("buy-technology") for each in bought(t, 75)) == buys
