import pytest

from civcore import Pack
from tests.wisdom_and_warfare.tables import PLAIN, covers


@pytest.mark.parametrize(
    ("wonder", "age", "cost", "tech", "discounted", "culture"),
    [
        ("great-lighthouse", "ancient", 15, "navigation", 10, 1),
        ("statue-of-zeus", "ancient", 15, None, 15, 1),
        ("leonardos-workshop", "medieval", 20, "mathematics", 15, 2),
        ("notre-dame", "medieval", 20, "education", 15, 2),
        ("internet", "modern", 25, "computers", 15, 3),
        ("pentagon", "modern", 25, "ballistics", 15, 3),
    ],
)
def test_ages_costs_and_culture(t, wonder, age, cost, tech, discounted, culture):
    assert (t.rules.wonders[wonder].age, t.rules.wonders[wonder].discount_tech) == (age, tech)
    t.learn(0, tech or "writing")
    assert [t.query.price(seat, f"wonder:{wonder}").total for seat in (0, 1)] == [discounted, cost]
    t.wonder(wonder)
    assert t.query.city_yield(0, 0).culture.total == 1 + culture


def test_the_deck_has_four_wonders_of_each_age_and_egypt_takes_the_first(table):
    t = table("egypt", "blue")
    ages = [t.rules.wonders[wonder].age for wonder in t.state.wonder_market]
    assert ages == ["ancient"] * 3 + ["medieval"]
    assert t.state.wonder_deck == ("medieval",) * 3 + ("modern",) * 4


@covers("wonder:great-lighthouse")
def test_the_great_lighthouse_adds_a_trade_for_each_empty_water_square_of_every_city(table):
    t = table(explored=False)
    t.reveal("e5", "neutral-22")
    t.city(0, "f7")  # water on g7
    t.wonder("great-lighthouse")
    t.figures(0, armies=["g2"])
    t.start("trade")
    assert t[0].trade == 3 + 1 + 3  # the capital, the city, the lighthouse


@pytest.mark.parametrize(
    "fill",
    [
        lambda t: t.build("building:harbor", "g2"),
        lambda t: t.figures(1, armies=["g2"]),
        lambda t: t.marker("g2", "hut:iron"),
    ],
    ids=["building", "blockade", "marker"],
)
def test_the_great_lighthouse_counts_no_water_that_is_filled(t, fill):
    t.wonder("great-lighthouse")
    fill(t)
    assert t.query.trade_income(0).total - t.query.city_yield(0, 0).trade.total == 1


@covers("wonder:statue-of-zeus")
def test_the_statue_of_zeus_adds_six_to_the_combat_bonus(t):
    t.wonder("statue-of-zeus")
    t.clash([], [])
    assert t.totals() == (6, 0)


@covers("wonder:leonardos-workshop")
def test_leonardos_workshop_caps_every_unit_at_five_and_nothing_else(t):
    t.learn(0, "flight", "replaceable-parts")
    t.wonder("leonardos-workshop")
    items = ("unit-type:infantry", "unit-type:mounted", "unit-type:aircraft", "figure:scout")
    assert [t.query.price(0, item).total for item in items] == [5, 5, 5, 6]
    t.set(0, trade=3)
    t.at("city-management")
    t.play(0, "produce 0 unit-type:aircraft yes")
    assert (t[0].units["aircraft"], t[0].trade) == (1, 0)


@covers("wonder:notre-dame")
def test_notre_dame_sells_a_second_tech_of_that_level_or_lower_for_six(t):
    t.wonder("notre-dame")
    t.learn(0, "writing", "pottery", "masonry", "irrigation")
    t.research("sailing", trade=11 + 6)
    assert {t.rules.techs[tech].level for tech in t.picks() - {"done"}} == {1, 2}
    t.play(0, "pick-tech monarchy")
    assert ({"sailing", "monarchy"} <= {*t[0].techs}, t[0].trade, t.state.round) == (True, 0, 2)


def test_notre_dames_second_tech_needs_a_slot_once_the_first_is_in_place(t):
    t.wonder("notre-dame")
    t.learn(0, "writing")
    t.research("sailing", trade=27)
    assert {t.rules.techs[tech].level for tech in t.picks() - {"done"}} == {1}


@pytest.mark.parametrize(
    ("civilization", "square", "trade", "offered"),
    [
        ("red", "h4", 11, False),
        ("red", "h4", 12, True),
        ("japan", "f2", 8, False),
        ("japan", "f2", 9, True),
    ],
)
def test_notre_dame_needs_the_first_techs_threshold_and_a_full_six(
    table, civilization, square, trade, offered
):
    t = table(civilization, "blue")
    t.build("wonder:notre-dame", square)
    t.research("writing", trade)
    assert ("pick-tech pottery" in t.menu(0)) == offered


@pytest.mark.parametrize(
    ("coins", "choice", "left"),
    [(2, "pick-tech pottery", 2), (9, "pick-tech pottery", 12 - 6), (9, "done", 9)],
)
def test_after_notre_dame_the_dial_falls_to_no_more_than_the_six_leave(t, coins, choice, left):
    t.wonder("notre-dame")
    t.coins(0, coins)
    t.research("writing", trade=12)
    t.play(0, choice)
    assert t[0].trade == left


@pytest.mark.parametrize("owner", [0, 1])
def test_notre_dame_is_decided_once_everyones_research_is_revealed(t, owner):
    other = 1 - owner
    t.wonder("notre-dame", seat=owner)
    t.set(other, trade=6)
    t.research("writing", trade=12, seat=owner)
    assert t.game.to_act == (other,)
    t.play(other, "research masonry")
    assert (t.question(owner), t[other].techs) == ("buy-second-tech", ("fire", "masonry"))


def test_several_second_techs_are_decided_in_turn_order(table):
    effect = '{ type = "second-tech", trade = 6 }'
    text = f'game = "civ2010"\ntech = [{{ id = "fire", effects = [{effect}] }}]'
    t = table(*PLAIN, packs=[Pack("scholars.toml", text)])
    for seat in range(3):
        t.set(seat, trade=12)
    t.start("research")
    for seat in range(3):
        t.play(seat, "research writing")
    for seat in range(3):
        t.play(seat, "pick-tech pottery")
    assert [(len(t[seat].techs), t[seat].trade) for seat in range(3)] == [(3, 0)] * 3


def test_notre_dame_needs_research_and_not_a_tech_learned(t):
    t.wonder("notre-dame")
    t.adopt("rationalism")
    t.set(0, trade=27)
    t.play(0, "use social-policy:rationalism", "pick-tech writing")
    t.start("research")
    t.play(0, "done")
    assert (len(t[0].techs), t.state.round) == (2, 2)


def with_tokens_on_democracy(t, count):
    tokens = ("tech:democracy",) * count
    t.learn(0, "democracy")
    t.wonder("internet")
    t.set(0, coin_tokens=tokens, tasks_done=tokens, trade=6)
    t.at("city-management")


@covers("wonder:internet")
@pytest.mark.parametrize(("earned", "refusal"), [(4, None), (5, None), (6, "no-effect")])
def test_the_internet_raises_a_coin_tasks_cap_by_two(t, earned, refusal):
    with_tokens_on_democracy(t, earned)
    assert t.refusal(0, "use tech:democracy") == refusal


def test_tokens_above_the_usual_cap_outlast_the_internet(t):
    with_tokens_on_democracy(t, 5)
    t.kill("h4")
    assert (t[0].coins, t.refusal(0, "use tech:democracy")) == (5, "no-effect")


@covers("wonder:pentagon")
@pytest.mark.parametrize(
    ("own", "enemy", "killed"),
    [("mounted-3", "infantry-3", 2), ("infantry-3", "mounted-3", 1)],
    ids=["not-trumped", "still-trumps"],
)
def test_no_unit_trumps_the_pentagons_whose_own_still_trump(t, own, enemy, killed):
    t.wonder("pentagon")
    t.clash([own], [enemy])
    t.play(0, f"play-unit {own} 0")
    assert (enemy in t.killed(), len(t.killed())) == (True, killed)
