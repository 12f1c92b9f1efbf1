import pytest

from civcore.civ2010 import InPlay
from tests.fame_and_fortune.tables import covers


def invest(t, card, markers):
    """Place the marker that brings a card to that many."""
    t.set(0, tableau=(InPlay(ref=f"investment:{card}", counters=markers - 1),))
    t.coins(0, 1)
    t.play(0, f"invest {card} civilization:red")


def test_one_token_a_turn_is_invested_and_no_longer_counts_as_a_coin(t):
    t.coins(0, 2)
    t.play(0, "invest infrastructure civilization:red")
    assert t[0].coins == 1
    assert t.refusal(0, "invest public-education civilization:red") == "already-invested"
    t.at("city-management")
    assert not any(action.startswith("invest") for action in t.menu(0))


def test_a_later_marker_may_go_on_any_card(t):
    invest(t, "infrastructure", 1)
    t.coins(0, 1)
    t.next_turn()
    t.pass_until(0, "start-of-turn")
    assert sum(action.startswith("invest") for action in t.menu(0)) == 4


def test_a_printed_coin_cannot_be_invested(t):
    t.learn(0, "civil-service")
    assert t[0].coins == 1
    assert t.refusal(0, "invest infrastructure tech:civil-service") == "no-coin-token"


def test_an_invested_token_is_earned_again_only_by_the_faq(t):
    t.learn(0, "democracy")
    t.set(0, trade=6, coin_tokens=("tech:democracy",) * 4, tasks_done=("tech:democracy",) * 4)
    t.play(0, "invest infrastructure tech:democracy")
    t.at("city-management")
    assert ("use tech:democracy" in t.menu(0)) == t.faq


@covers("investment:military-industrial-complex")
@pytest.mark.parametrize(("markers", "bonus"), [(1, 0), (2, 4), (3, 4), (4, 8), (6, 12), (7, 12)])
def test_only_the_highest_threshold_counts(t, markers, bonus):
    invest(t, "military-industrial-complex", markers)
    assert t.query.combat_bonus(0).total == bonus


@covers("investment:infrastructure")
@pytest.mark.parametrize(("markers", "more"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_infrastructure_adds_production(t, markers, more):
    t.city(0, "c7")
    invest(t, "infrastructure", markers)
    assert (t.production(), t.production(city=1)) == (3 + more, more)


@covers("investment:public-education")
@pytest.mark.parametrize("markers", [2, 3, 4, 6, 9, 12])
def test_public_education_gives_a_tech_at_each_threshold(t, markers):
    invest(t, "public-education", markers)
    assert ("pick-tech writing" in t.menu(0)) == (markers in (3, 6, 9))


@covers("investment:endowment-for-the-arts")
@pytest.mark.parametrize(("markers", "cost"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_the_endowment_raises_the_hand_size_and_cheapens_the_track(t, markers, cost):
    invest(t, "endowment-for-the-arts", markers)
    t.set(0, culture=3)
    t.at("city-management")
    t.play(0, "advance-culture")
    assert (t[0].culture, t.limit("culture-hand-size")) == (3 - cost, 3)


def test_loot_cannot_touch_an_investment(t):
    invest(t, "infrastructure", 1)
    t.set(0, trade=1)
    t.clash(["infantry-3"], [], attacker=1)
    assert t.menu(1) == ["done", "steal-trade 1"]


def test_nothing_is_invested_without_the_investments(table):
    t = table(investments=False)
    t.coins(0, 1)
    assert t.menu(0) == ["done", "change-government anarchy"]


def with_a_blockaded_canal(t):
    t.wonder("panama-canal")
    t.figures(1, armies=["h4"])
    t.set(0, coin_tokens=("wonder:panama-canal",))
    return t


def test_a_token_on_a_blockaded_wonder_cannot_be_invested(t):
    with_a_blockaded_canal(t).at("start-of-turn")
    assert t.refusal(0, "invest infrastructure wonder:panama-canal") == "no-coin-token"
    t.figures(1)
    assert t.refusal(0, "invest infrastructure wonder:panama-canal") is None


def test_a_token_on_a_blockaded_wonder_cannot_be_given_or_discarded(t):
    with_a_blockaded_canal(t).person("mother-teresa", square="g4")
    t.give(1, "culture-event:counterfeiters")
    t.at("start-of-turn")
    assert t.refusal(0, "use great-person-card:mother-teresa") == "no-effect"
    t.pass_until(1, "start-of-turn")
    assert t.refusal(1, "use culture-event:counterfeiters") == "no-effect"
