import pytest

from tests.wisdom_and_warfare.tables import covers


def standing(t):
    """All that the base game's cards changed."""
    return {
        "production": t.production(),
        "arts": t.query.city_yield(0, 0).culture.total,
        "trade": t.query.trade_income(0).total,
        "coins": t[0].coins,
        "bonus": t.query.combat_bonus(0).total,
        "battle hand": t.query.battle_hand_size(0).total,
        "culture hand": t.limit("culture-hand-size"),
    }


@pytest.mark.parametrize(
    ("government", "changes"),
    [
        ("despotism", {"production": 4}),
        ("anarchy", {}),
        ("republic", {}),
        ("monarchy", {}),
        ("democracy", {"coins": 1}),
        ("feudalism", {}),
        ("communism", {"battle hand": 4}),
        ("fundamentalism", {"bonus": 4}),
    ],
)
def test_nothing_of_an_old_card_survives_but_what_the_new_one_lists(t, government, changes):
    t.set(0, government=government)
    plain = {"production": 3, "arts": 1, "trade": 3, "coins": 0, "bonus": 0}
    assert standing(t) == {**plain, "battle hand": 3, "culture hand": 2, **changes}


@pytest.mark.parametrize(
    ("tech", "government"),
    [
        ("code-of-laws", "republic"),
        ("monarchy", "monarchy"),
        ("democracy", "democracy"),
        ("chivalry", "feudalism"),
        ("communism", "communism"),
        ("theology", "fundamentalism"),
    ],
)
def test_the_unlocking_techs_and_the_way_through_anarchy_are_unchanged(t, tech, government):
    assert t.refusal(0, f"change-government {government}") == "government-locked"
    t.learn(0, tech)
    assert t.refusal(0, f"change-government {government}") == "needs-anarchy"
    t.set(0, government="anarchy")
    assert t.refusal(0, "change-government despotism") is None
    t.play(0, f"change-government {government}")
    assert t[0].government == government


@covers("government:despotism")
def test_despotism_adds_one_production_in_every_city(t):
    t.city(0, "c7")
    assert (t.production(), t.production(city=1)) == (3 + 1, 0 + 1)


@covers("government:anarchy")
def test_under_anarchy_only_the_capital_takes_no_action(t):
    t.city(0, "c7")
    t.set(0, government="anarchy")
    t.at("city-management")
    assert [t.refusal(0, f"start-program {city}") for city in (0, 1)] == ["capital-idle", None]


@covers("government:republic")
def test_a_republics_armies_found_cities_but_its_scouts_explore_no_hut(t):
    t.set(0, government="republic")
    t.marker("d12", "hut:iron")
    t.figures(0, armies=["c7"])
    assert "d12" not in t.query.reach(0, "d11", 0, 1)
    t.play(0, "found-city c7 army")
    assert (t.squares(), t.state.cities[-1].centres) == ([], ("c7",))


ACTIONS = (
    "produce 0 unit-type:infantry yes",
    "devote-to-arts 0",
    "harvest 0 iron",
    "start-program 0",
)


@covers("government:monarchy")
@pytest.mark.parametrize("first", ACTIONS)
def test_a_monarchys_capital_takes_two_different_actions(t, first):
    t.set(0, government="monarchy", trade=27)
    t.at("city-management")
    t.play(0, first)
    kinds = {action.split()[0] for action in t.menu(0)} - {"done"}
    assert kinds == {action.split()[0] for action in ACTIONS if action != first}
    t.play(0, "harvest 0 iron" if first == "devote-to-arts 0" else "devote-to-arts 0")
    assert t.game.to_act == (1,)


def test_a_monarchys_other_cities_have_one_action_and_may_repeat_an_extra_one(t):
    t.city(0, "c7")
    t.set(0, government="monarchy")
    t.give(0, "culture-event:supply-drop")
    t.at("city-management")
    t.play(0, "devote-to-arts 0", "devote-to-arts 1")
    assert t.refusal(0, "start-program 1") == "city-acted"
    t.play(0, "use culture-event:supply-drop 1", "devote-to-arts 1")
    assert t[0].culture == 3


def test_monarchys_ban_covers_an_extra_action_from_elsewhere(t):
    t.set(0, government="monarchy")
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.at("city-management")
    t.play(0, "devote-to-arts 0", "harvest 0 iron", "use tech:atomic-theory")
    t.play(0, "pick-token village:uranium")
    refusals = [t.refusal(0, action) for action in ACTIONS[1:]]
    assert refusals == ["capital-action-repeated", "capital-action-repeated", None]


def test_under_monarchy_a_cancelled_action_counts_as_taken(t):
    t.set(0, government="monarchy")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    t.play(0, "devote-to-arts 0")
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (t[0].culture, t.refusal(0, "devote-to-arts 0")) == (0, "capital-action-repeated")


def test_a_monarchy_starts_a_program_and_uses_it_in_one_turn(t):
    t.set(0, government="monarchy")
    t.at("city-management")
    t.play(0, "start-program 0", "produce 0 figure:scout", "pick-square g4")
    assert (t.squares(), t.has_program()) == (["g4"], False)


@covers("government:democracy")
def test_democracy_gains_two_trade_at_the_start_of_turn_and_may_attack_cities(t):
    t.set(0, government="democracy")
    t.play(0, "use government:democracy")
    assert (t[0].trade, t.refusal(0, "use government:democracy")) == (2, "already-used")
    assert "b14" in t.query.reach(0, "b13", 1)


@covers("government:feudalism")
def test_feudalism_harvests_with_no_action_to_cancel_and_leaves_the_icon(t):
    t.set(0, government="feudalism")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.play(0, "use government:feudalism")
    assert (t[0].resources, t[0].acted, t.game.to_act) == (("iron",), (), (0,))
    t.at("city-management")
    assert t.refusal(0, "harvest 0 iron") is None


def test_feudalism_harvests_for_any_city_at_the_start_of_turn_only(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-26")
    t.city(0, "f7")  # wheat on e8
    t.set(0, government="feudalism")
    t.play(0, "use government:feudalism")
    assert t.picks() == {"iron", "wheat"}
    t.at("city-management")
    assert t.refusal(0, "harvest 0 wheat") == "no-resource-icon"


def test_feudalism_needs_the_token_in_the_market_and_an_unblockaded_icon(table):
    sold_out, blockaded = table(), table()
    sold_out.give(1, "resource:iron", "resource:iron")
    blockaded.figures(1, armies=["h2"])
    for t in (sold_out, blockaded):
        t.set(0, government="feudalism")
        assert t.refusal(0, "use government:feudalism") == "no-effect"


def test_feudalism_counts_a_city_state_but_no_gathered_square(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-26")
    t.set(0, government="feudalism")
    t.figures(0, scouts=["e8"])  # wheat
    t.play(0, "send-square e8 0", "use government:feudalism")
    assert t[0].resources == ("iron",)
    t.city_state("resource", "h6")
    t.figures(0, armies=["h6"])
    t.next_turn()
    t.pass_until(0, "start-of-turn")
    t.play(0, "use government:feudalism")
    assert t.picks() == {"incense", "iron", "silk", "wheat"}


@covers("government:communism")
def test_communism_gives_each_city_the_best_outskirts_as_they_are_now(t):
    t.city(0, "c7")
    t.set(0, government="communism")
    assert (t.production(), t.production(city=1)) == (3, 3)
    t.build("great-person:builder", "c8")
    t.build("building:aqueduct", "c6")
    assert (t.production(), t.production(city=1)) == (4, 4)
    t.figures(1, armies=["c8"])
    assert (t.production(), t.production(city=1)) == (3, 3)


@pytest.mark.parametrize(("city", "production"), [(0, (6, 3)), (1, (3, 6))])
def test_a_program_doubles_what_communism_copies_and_is_not_copied(t, city, production):
    t.city(0, "c7")
    t.set(0, government="communism")
    t.program(city=city)
    assert (t.production(), t.production(city=1)) == production


@covers("government:fundamentalism")
def test_fundamentalism_gains_a_culture_for_each_army(t):
    t.set(0, government="fundamentalism")
    t.figures(0, armies=["d7", "d7", "d9"], scouts=["d5"])
    t.figures(1, armies=["a13"])
    t.play(0, "use government:fundamentalism")
    assert t[0].culture == 3


def test_egypts_free_building_is_none_of_a_monarchys_four_actions(table):
    t = table("egypt", "blue")
    t.set(0, government="monarchy", trade=27)
    t.learn(0, "masonry")
    t.at("city-management")
    t.play(0, "use civilization:egypt", "pick-item building:city-walls")
    assert any(action.startswith("produce 0") for action in t.menu(0))


def test_only_monarchy_forbids_the_capital_to_repeat_an_action(t):
    t.learn(0, "atomic-theory")
    t.give(0, "village:uranium")
    t.at("city-management")
    t.play(0, "devote-to-arts 0", "use tech:atomic-theory", "pick-token village:uranium")
    t.play(0, "devote-to-arts 0")
    assert t[0].culture == 2
