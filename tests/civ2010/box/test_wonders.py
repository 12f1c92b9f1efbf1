"""The twelve wonders."""

import pytest

from civcore.civ2010 import events
from tests.civ2010.box.board import (
    attack,
    board,
    covers,
    each,
    fight,
    figures,
    go,
    hand,
    pieces,
    seen,
)


def owning(wonder, *techs):
    table = board(*techs)
    table.build(f"wonder:{wonder}", "e4")
    return table


@pytest.mark.parametrize(
    ("wonder", "age", "cost", "tech", "culture"),
    [
        ("stonehenge", "ancient", 10, None, 1),
        ("colossus", "ancient", 15, "metalworking", 1),
        ("hanging-gardens", "ancient", 15, "animal-husbandry", 1),
        ("oracle", "ancient", 15, "code-of-laws", 1),
        ("angkor-wat", "medieval", 20, "philosophy", 2),
        ("himeji-castle", "medieval", 20, "monarchy", 2),
        ("louvre", "medieval", 20, "printing-press", 2),
        ("porcelain-tower", "medieval", 20, "construction", 2),
        ("panama-canal", "modern", 25, "engineering", 3),
        ("statue-of-liberty", "modern", 25, "metal-casting", 3),
        ("sydney-opera-house", "modern", 25, None, 3),
        ("united-nations", "modern", 20, None, 3),
    ],
)
def test_a_wonder_has_its_cost_discount_and_culture(wonder, age, cost, tech, culture):
    table = owning(wonder)
    assert table.rules.wonders[wonder].age == age
    assert table.query.city_yield(0, 0).culture.total == 1 + culture
    assert table.query.price(0, f"wonder:{wonder}").total == cost
    techs = [tech] if tech else [t.id for t in table.rules.techs.values() if t.level < 5]
    assert board(*techs).query.price(0, f"wonder:{wonder}").total == (cost - 5 if tech else cost)


@each(
    "wonder",
    ("wonder", "gains"),
    [
        ("stonehenge", (1, 0, 0)),
        ("colossus", (0, 3, 0)),
        ("louvre", (3, 0, 0)),
        ("panama-canal", (0, 0, 1)),
    ],
)
def test_a_wonder_pays_its_owner_as_each_turn_starts(wonder, gains):
    table = owning(wonder)
    for turn in range(1, 7):
        go(table, "start-of-turn")
        player = table.state.players[0]
        found = (player.culture, player.trade, table.query.coins(0).total)
        assert found == tuple(turn * gain for gain in gains)
    assert set(player.coin_tokens) <= {f"wonder:{wonder}"}
    assert (table.state.players[1].culture, table.state.players[1].trade) == (0, 0)


@covers("wonder:hanging-gardens")
@pytest.mark.parametrize("kind", ["army", "scout"])
def test_the_hanging_gardens_raise_one_figure_on_their_square(kind):
    table = owning("hanging-gardens")
    go(table, "start-of-turn")
    table.play(0, "use wonder:hanging-gardens", f"pick-item figure:{kind}")
    assert figures(table, 0) == [(kind, "e4")]
    assert table.refusal(0, "use wonder:hanging-gardens") == "already-used"


@covers("wonder:oracle")
def test_the_oracle_shows_the_opposing_battle_hand_to_its_owner_alone():
    table = owning("oracle")
    attack(table, ["infantry-1", "infantry-3"], ["mounted-1", "artillery-3"])
    assert sorted(table.game.view(0).battle.sides[1].hand) == ["artillery-3", "mounted-1"]
    assert table.game.view(1).battle.sides[0].hand == (None, None)
    assert table.game.view(None).battle.sides[1].hand == (None, None)


@covers("wonder:angkor-wat")
def test_angkor_wat_doubles_one_harvest_a_turn():
    table = owning("angkor-wat")
    table.city(0, "b10")
    table.city(0, "f7")
    go(table, "city-management")
    table.play(0, "harvest 0 silk", "pick-resource silk")
    table.play(0, "harvest 2 incense")
    assert table.question(0) == "city-management"
    assert table.state.players[0].resources == ("incense", "silk", "silk")


@covers("wonder:himeji-castle")
def test_himeji_castle_adds_one_to_each_own_unit():
    table = owning("himeji-castle")
    attack(table, ["infantry-1", "mounted-3"], ["artillery-2"])
    fight(table)
    won = seen(table, events.BattleWon)[-1]
    assert (won.attack, won.defence) == (2 + 4, 2)


@covers("wonder:porcelain-tower")
def test_the_porcelain_tower_makes_research_five_cheaper():
    table = owning("porcelain-tower")
    costs = [table.query.research_cost(0, level).total for level in range(1, 6)]
    assert costs == [1, 6, 11, 16, 21]
    table.set(0, trade=1)
    table.start("research")
    table.play(0, "research writing")
    assert table.state.players[0].techs == ["writing"]


@covers("wonder:statue-of-liberty")
def test_the_statue_of_liberty_teaches_an_opponents_tech_besides_research():
    table = owning("statue-of-liberty")
    table.learn(1, "writing", "pottery", "sailing")
    table.set(0, trade=6)
    go(table, "start-of-turn")
    table.play(0, "use wonder:statue-of-liberty")
    assert set(table.menu(0)) == {"pick-tech writing", "pick-tech pottery"}
    table.play(0, "pick-tech writing")
    assert table.refusal(0, "use wonder:statue-of-liberty") == "already-used"
    table.start("research")
    table.play(0, "research currency")
    assert table.state.players[0].techs == ["writing", "currency"]


@covers("wonder:sydney-opera-house")
def test_the_sydney_opera_house_advances_one_space_with_its_reward():
    table = owning("sydney-opera-house")
    table.set(0, culture_space=15)
    go(table, "start-of-turn")
    table.play(0, "use wonder:sydney-opera-house")
    player = table.state.players[0]
    assert (player.culture_space, [card.deck for card in player.hand]) == (16, ["modern-event"])
    assert table.refusal(0, "use wonder:sydney-opera-house") == "already-used"


@covers("wonder:united-nations")
@pytest.mark.parametrize("reply", ["accept", "decline"])
def test_the_united_nations_let_an_event_be_refused_despite_mass_media(reply):
    table = owning("united-nations")
    table.build("building:workshop", "f2")
    table.learn(1, "mass-media")
    table.give(1, "culture-event:disaster")
    go(table, "start-of-turn", seat=1)
    table.play(1, "use culture-event:disaster")
    table.play(0, reply)
    assert ("f2" in pieces(table, 0)) == (reply == "decline")
    assert hand(table, 1) == (["disaster"] if reply == "decline" else [])
