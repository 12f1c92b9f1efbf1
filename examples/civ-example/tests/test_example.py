"""The expansion ``example``."""

import pytest
from civ_example.prospecting import Finds, FindsView, Prospected

from civcore.civ2010.events import BattleWon
from civcore.testing import check_catalogues, check_game
from civcore.testing.civ2010 import Table


def carthage(**options):
    """Carthage, with its capital on g3, against Germany."""
    return Table("carthage", "germany", expansions=["example"], options=options)


@pytest.mark.parametrize("investments", [True, False])
def test_it_keeps_the_engines_contract(investments):
    options = {"civilizations": ["carthage"], "fame-and-fortune": {"investments": investments}}
    check_game("civ2010", players=2, expansions=["example"], options=options, seeds=[1], rounds=5)


def test_carthage_stops_on_water_and_profits_from_discovery():
    table = carthage()
    table.set(0, trade=0)
    table.figures(0, armies=["f3"], scouts=["f2"])
    table.start("movement")
    table.play(0, "move f3 1", "go f4", "discover f5")
    assert {figure.square for figure in table.state.players[0].figures} == {"f4", "f2"}
    assert table.game.view(0).squares["f4"].terrain == "water"
    assert table.state.players[0].trade == 2


def test_the_fountain_gives_culture_once_and_speed_for_good():
    table = carthage()
    table.reveal("e5", "oasis", markers=True)
    table.figures(0, armies=["f5"])
    table.start("movement")
    table.play(0, "move f5 1", "go f6", "done")
    assert table.state.players[0].culture == 3
    assert str(table.query.limit(0, "travel-speed")) == "3: Base 2, Fountain of Youth 1"


def test_a_free_port_trades_more_and_defends_less():
    found = []
    for kind in ("metropolis", "free-port"):
        table = carthage()
        table.learn(0, "agriculture")
        table.start("start-of-turn")
        table.play(0, f"grow f3 {kind}")
        found.append((table.query.trade_income(0).total, table.query.combat_bonus(0, 0).total))
    [(trade, defence), port] = found
    assert (defence, port) == (14, (trade + 3, 10))


def test_the_merchant_fleet_pays_at_one_marker_and_at_three():
    table = carthage()
    table.set(0, coin_tokens=("civilization:carthage",) * 3)
    before, gains = table.query.trade_income(0).total, []
    for _ in range(3):
        table.next_turn()
        table.pass_until(0, "start-of-turn")
        table.play(0, "invest merchant-fleet civilization:carthage")
        gains.append(table.query.trade_income(0).total - before)
    assert gains == [2, 2, 5]


@pytest.mark.parametrize(("wounds_count", "total"), [(True, 3 - 2), (False, 3)])
def test_wounds_count_against_the_total(wounds_count, total):
    table = carthage(example={"wounds_count": wounds_count})
    table.forces(0, "infantry-3")
    table.forces(1, "infantry-2")
    table.figures(0, armies=["f2"])
    table.figures(1, armies=["f1"])
    table.start("movement")
    events = table.play(0, "move f2 1", "go f1", "play-unit infantry-3 0")
    assert [event.attack for event in events if isinstance(event, BattleWon)] == [total]


def prospected():
    table = carthage()
    table.fix("find", 5)
    table.start("city-management")
    table.play(0, "prospect 0")
    return table


def test_a_find_is_secret():
    game = prospected().game
    assert game.view(0).of(FindsView) == FindsView(holders=(0,), worth=5)
    assert game.view(1).of(FindsView) == FindsView(holders=(0,), worth=None)
    assert "Seat 0 makes a find worth 5 trade." in map(str, game.events(0))
    assert "Seat 0 makes a find." in map(str, game.events(1))


def test_a_find_is_shown_with_its_worth_to_its_holder_alone():
    game = prospected().game
    for seat, words in ((0, "A find worth 5 trade"), (1, "A find of secret worth")):
        sheet = next(panel for panel in game.panels(seat) if panel.id == "seat:0")
        assert [(str(item.label), item.ref) for item in sheet.rows[-1].items] == [(words, "find:0")]
    assert [row.value for row in game.inspect(0, "find:0").rows] == [None, 5]
    assert [row.value for row in game.inspect(1, "find:0").rows] == [None]


def test_a_learner_is_shown_the_worth_of_its_own_find_alone():
    game = prospected().game
    encode = game.rules.provided("civcore_features")[-1]
    assert encode(game.sample(0, 0), game.view(0)) == [1, 0, 5 / 6]
    assert encode(game.sample(1, 0), game.view(1)) == [0, 1, 0]


def test_a_sample_redraws_only_an_opponents_find():
    game = prospected().game
    worths = [{game.sample(s, n).state.of(Finds).worth[0] for n in range(40)} for s in (0, 1)]
    assert worths == [{5}, {1, 2, 3, 4, 5, 6}]


def test_a_find_must_be_sold_before_the_next():
    table = prospected()
    table.next_turn()
    table.pass_until(0, "city-management")
    assert table.refusal(0, "prospect 0") == "has-find"
    table.pass_until(0, "trading")
    trade = table.state.players[0].trade
    table.play(0, "sell-find")
    assert table.state.players[0].trade == trade + 5
    table.pass_until(0, "city-management")
    assert "prospect 0" in table.menu(0)


def test_writing_cancels_prospecting_as_any_city_action():
    table = carthage()
    table.learn(1, "writing")
    table.give(1, "hut:spy")
    table.start("city-management")
    table.play(0, "prospect 0")
    table.play(1, "use tech:writing", "pick-token hut:spy")
    assert table.state.of(Finds).worth == {}


def test_prospecting_takes_the_citys_action_and_a_sale_can_overfill_the_dial():
    table = carthage()
    table.start("city-management")
    (prospect,) = [each for each in table.game.menu(0) if each.group == "prospect"]
    assert [each.code for each in prospect.cost] == ["spends-city-action"]
    table = prospected()
    table.start("trade")
    table.set(0, trade=25)
    (sale,) = [each for each in table.game.menu(0) if each.group == "sell-find"]
    assert [each.params["amount"] for each in sale.warnings] == [25 + 5 - 27]


def test_its_french_is_complete():
    check_catalogues("civ2010", "fr", expansions=["example"])


def test_a_find_is_told_in_french_with_its_worth_to_its_holder_alone():
    game = prospected().game
    told = [
        game.words("fr").say(game.describe(event))
        for seat in (0, 1)
        for event in game.events(seat)
        if isinstance(event, Prospected)
    ]
    assert told == [
        "Carthage fait une trouvaille qui vaut 5 points de commerce.",
        "Carthage fait une trouvaille.",
    ]
