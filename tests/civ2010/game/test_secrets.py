"""Who is asked, and what each seat is shown, must not depend on what it may not know."""

import pytest

from tests.civ2010.rules.world import attack, world

REVOLT = "culture-event:the-citizens-are-revolting-1"


def seen_by(t, seat):
    game = t.game
    return game.to_act, game.view(seat), game.menu(seat), game.events(seat), game.view(None)


def same_for(seat, one, other):
    assert seen_by(one, seat) == seen_by(other, seat)


def holding(token, *techs):
    t = world(trading=True)
    t.learn(1, *techs)
    t.give(1, token)
    return t


def twins(useful, useless, *techs):
    return holding(useful, *techs), holding(useless, *techs)


def test_a_city_action_waits_for_anyone_who_might_hold_a_spy():
    spy, wheat = twins("hut:spy", "hut:wheat", "writing")
    for t in (spy, wheat):
        t.start("city-management")
        t.play(0, "devote-to-arts 0")
    assert (spy.menu(1), wheat.menu(1)) == (["done", "use tech:writing"], ["done"])
    same_for(0, spy, wheat)
    for t in (spy, wheat):
        t.play(1, "done")
    same_for(0, spy, wheat)


def test_an_event_waits_for_anyone_who_might_hold_a_cancel():
    bread, drought = twins("culture-event:bread-and-circuses", "culture-event:drought")
    for t in (bread, drought):
        t.give(0, REVOLT)
        t.play(0, f"use {REVOLT}")
    assert drought.menu(1) == ["done"]
    same_for(0, bread, drought)


@pytest.mark.parametrize(("step", "asked"), [("c11", 1), ("c9", 0)])
def test_a_step_waits_only_within_reach_of_a_card_that_might_be_held(step, asked):
    defection, drought = twins("culture-event:defection", "culture-event:drought")
    for t in (defection, drought):
        t.figures(0, armies=["c10"])
        t.start("movement")
        t.play(0, "move c10 1", f"go {step}")
    assert drought.game.to_act == (asked,)
    same_for(0, defection, drought)


@pytest.mark.parametrize(("token", "techs"), [("hut:spy", ()), ("resource:iron", ("writing",))])
def test_nobody_is_asked_when_all_can_see_that_no_answer_is_possible(token, techs):
    t = holding(token, *techs)
    t.start("city-management")
    t.play(0, "devote-to-arts 0")
    assert (t.state.players[0].culture, t.question(1)) == (1, "city-management")


@pytest.mark.parametrize(("discarded", "asked"), [(1, 1), (2, 0)])
def test_nobody_waits_for_a_card_whose_two_copies_are_both_discarded(discarded, asked):
    t = holding("culture-event:drought")
    t.give(0, REVOLT)
    with t.arrange() as g:
        for _ in range(discarded):
            assert g.rules.take_from_supply(g, "culture-event:bread-and-circuses")
            g.discard("ancient-event", "bread-and-circuses")
    t.play(0, f"use {REVOLT}")
    assert t.game.to_act == (asked,)


def test_a_go_is_not_skipped_for_want_of_a_secret():
    defection, drought = twins("culture-event:defection", "culture-event:drought")
    for t in (defection, drought):
        t.figures(0, armies=["c11"])
        t.start("movement")
        t.play(0, "done")
    assert drought.menu(1) == ["done"]
    same_for(0, defection, drought)


def test_a_battle_turn_waits_for_anyone_who_might_hold_iron():
    iron, wheat = twins("hut:iron", "hut:wheat", "mathematics")
    for t in (iron, wheat):
        attack(t, ["infantry-2"], ["mounted-2", "mounted-2"])
        t.play(1, "play-unit mounted-2")
        t.play(0, "play-unit infantry-2")
        t.play(1, "play-unit mounted-2")
    assert wheat.menu(1) == ["done"]
    same_for(0, iron, wheat)


def test_a_battle_force_of_like_units_is_asked_as_any_other():
    alike, mixed = world(), world()
    attack(alike, ["artillery-2"], ["infantry-2", "infantry-2"])
    attack(mixed, ["artillery-2"], ["infantry-1", "infantry-3"])
    assert alike.menu(1) == ["play-unit infantry-2"]
    same_for(0, alike, mixed)


def test_what_can_be_asked_in_a_deal_betrays_nothing():
    drought, sabotage = twins("culture-event:drought", "culture-event:sabotage")
    for t in (drought, sabotage):
        t.start("trade")
        t.play(0, "propose-deal 1")
    same_for(0, drought, sabotage)
    for t in (drought, sabotage):
        t.play(0, "add-token ask culture-event:drought", "send-offer")
        t.play(1, "decline")
    same_for(0, drought, sabotage)


def test_a_third_player_does_not_see_a_card_change_hands():
    tables = []
    for card in ("culture-event:drought", "culture-event:sabotage"):
        t = world("red", "blue", "green", trading=True)
        t.give(0, card)
        t.start("trade")
        t.play(0, "propose-deal 1", f"add-token give {card}", "send-offer")
        assert t.game.view(1).deal.cards[0].face == card.partition(":")[2]
        t.play(1, "accept")
        tables.append(t)
    same_for(2, *tables)


def test_research_stays_sealed_until_all_have_chosen():
    tables = []
    for choice in ("research pottery", "research writing", "done"):
        t = world()
        t.set(0, trade=6)
        t.set(1, trade=6)
        t.start("research")
        t.play(1, choice)
        tables.append(t)
    same_for(0, tables[0], tables[1])
    same_for(0, tables[0], tables[2])
    tables[0].play(0, "research pottery")
    assert [each.techs for each in tables[0].game.view(0).players] == [("fire", "pottery")] * 2


@pytest.mark.parametrize(
    ("deck", "faces", "action"),
    [
        ("ancient-event", ("drought", "sabotage"), "advance-culture"),
        ("infantry", ("infantry-1", "infantry-3"), "produce 0 unit-type:infantry"),
    ],
)
def test_a_draw_is_shown_to_the_drawer_alone(deck, faces, action):
    tables = []
    for face in faces:
        t = world()
        t.forces(0)
        t.set(0, culture=3)
        t.fix(deck, face)
        t.start("city-management")
        t.play(0, action)
        tables.append(t)
    same_for(1, *tables)
    assert tables[0].game.events(0) != tables[1].game.events(0)


def test_a_marker_on_the_map_is_a_secret_from_everyone():
    iron, spy = world(), world()
    iron.marker("b7", "hut:iron")
    spy.marker("b7", "hut:spy")
    same_for(0, iron, spy)
    same_for(1, iron, spy)
