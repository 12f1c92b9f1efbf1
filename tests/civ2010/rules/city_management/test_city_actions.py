"""Each city's one action, and harvests."""

from tests.civ2010.rules.world import managing, offered, player


def test_the_example_city_produces_up_to_five_or_devotes_or_harvests():
    t = managing()
    units = {f"0 unit-type:{kind}" for kind in ("infantry", "mounted", "artillery")}
    assert offered(t, 0, "produce") == {"0 figure:army", *units}
    assert t.refusal(0, "produce 0 figure:scout") == "not-enough-production"
    assert t.refusal(0, "produce 0 unit-type:aircraft") == "item-locked"
    assert t.refusal(0, "produce 0 building:granary") == "item-locked"
    assert offered(t, 0, "harvest") == {"0 silk", "0 incense"}
    assert t.query.trade_income(0).total == 3
    t.play(0, "devote-to-arts 0")
    assert player(t).culture == 1


def test_each_city_has_one_action_of_any_kind_in_any_order():
    t = managing()
    t.city(0, "g7")
    t.set(0, culture=1)
    t.play(0, "devote-to-arts 1")
    assert t.refusal(0, "harvest 1 iron") == "city-acted"
    assert t.refusal(0, "devote-to-arts 2") == "no-such-city"
    t.play(0, "advance-culture", "devote-to-arts 0")
    assert (player(t).culture, player(t).culture_space) == (1, 1)


def test_a_harvest_takes_one_resource_if_the_market_has_it():
    t = managing()
    t.city(0, "g7")
    assert {"1 silk", "1 iron"} <= offered(t, 0, "harvest")
    assert t.refusal(0, "harvest 0 iron") == "no-resource-icon"
    t.give(1, "resource:iron", "resource:iron")
    assert t.refusal(0, "harvest 1 iron") == "market-empty"
    t.figures(0, scouts=["h8"])
    t.start("start-of-turn")
    t.play(0, "send-square h8 0")
    t.pass_until(0, "city-management")
    t.play(0, "harvest 0 silk")
    assert (player(t).resources, t.game.view(0).market["silk"]) == (("silk",), 1)


def test_an_icon_is_harvested_once_a_turn_except_by_atomic_theory():
    t = managing("atomic-theory")
    t.city(0, "b2")
    t.set(0, government="feudalism")
    t.give(0, "village:uranium")
    t.play(0, "harvest 0 silk")
    assert t.refusal(0, "harvest 1 silk") == "no-resource-icon"
    t.play(0, "use tech:atomic-theory", "pick-token village:uranium", "harvest 0 silk")
    assert player(t).resources == ("silk", "silk")
