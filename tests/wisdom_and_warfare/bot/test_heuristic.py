from collections import Counter

import pytest

from benchmarks.wisdom_bot import LINE_UPS, deeds
from civ_expansions import fame_and_fortune, wisdom_and_warfare
from civcore import Pack
from civcore.arena import simulate
from civcore.bots import create_bot
from civcore.civ2010 import events
from civcore.civ2010.bot import Position
from tests.wisdom_and_warfare.bot.field import Field


def test_with_both_boxes_it_knows_both():
    bot = create_bot("heuristic", "civ2010", LINE_UPS["both"])
    assert isinstance(bot, wisdom_and_warfare.bot.HeuristicBot)
    assert isinstance(bot, fame_and_fortune.bot.HeuristicBot)


def test_in_a_few_games_it_uses_every_policy_the_program_and_city_states():
    games = [deeds(LINE_UPS[name], seed) for name in ("alone", "both") for seed in (0, 2, 3)]
    done = Counter(deed for game in games for seat in game for deed in seat)
    policies = Field().rules.all(wisdom_and_warfare.SocialPolicy).values()
    assert len(policies) == 8
    assert {f"adopt {each.id}" for each in policies} <= {*done}
    assert {f"use {each.ref}" for each in policies if each.abilities} <= {*done}
    assert done["produce with a building program"]
    assert done["hold a city-state in the Trade phase"]


@pytest.mark.parametrize("name", ["alone", "both"])
def test_it_beats_random_play(name):
    bots = ["heuristic", "random"]
    games = simulate("civ2010", players=2, games=2, seed=0, bots=bots, expansions=LINE_UPS[name])
    assert [[each.bots[seat] for seat in each.winners] for each in games] == [["heuristic"]] * 2


def test_it_judges_a_packs_policy_by_its_effects():
    pack = """game = "civ2010"
        [[social-policy]]
        id = "mercantilism"
        effects = [{type = "modifier", quantity = "trade-income", add = 9}]
    """
    t = Field(packs=[Pack("trade", pack)])
    t.set(0, tableau=())
    t.start("trade")
    assert t.choice() == "adopt-policy mercantilism"


@pytest.mark.parametrize(("coins", "policy"), [(0, "patronage"), (6, "rationalism")])
def test_it_takes_rationalism_once_its_coins_keep_the_trade_to_pay_for_it(coins, policy):
    t = Field()
    t.set(0, tableau=(), culture=2, coin_tokens=("civilization:red",) * coins)
    t.start("trade")
    position = Position(t.game.seat(0), t.bot.worth)
    faces = map(wisdom_and_warfare.actions.AdoptPolicy, ("patronage", "rationalism"))
    assert max(faces, key=lambda face: t.bot.rate(position, face)).policy == policy


def test_it_sets_aside_the_policy_that_does_least():
    t = Field("natural-religion", "expansionism")
    t.start("trade")
    assert t.choice() == "drop-policy natural-religion"


@pytest.mark.parametrize("policy", ["expansionism", "rationalism", "patronage", "pacifism"])
def test_it_uses_a_policys_start_of_turn_ability(policy):
    t = Field(policy)
    t.set(0, trade=12, culture=2)  # Enough for Rationalism, and then for research.
    assert f"use social-policy:{policy}" in t.bot_plays("start-of-turn")


def test_it_switches_a_poor_policy_and_then_keeps_the_better_one():
    t = Field("natural-religion")
    t.learn(0, "bureaucracy")
    assert "use tech:bureaucracy" in t.bot_plays("research")
    assert t.policies() != ["natural-religion"]
    t.next_turn()
    assert "use tech:bureaucracy" not in t.bot_plays("research")


@pytest.mark.parametrize(("cost", "starts"), [(7, True), (4, False), (30, False)])
def test_it_starts_a_program_only_for_a_prize_that_doubling_brings_within_reach(cost, starts):
    # The outskirts have 3 production, and Despotism adds 1.
    pack = f"""game = "civ2010"
        [[building]]
        id = "mint"
        cost = {cost}
        copies = 5
        icons = {{trade = 9}}
        [[tech]]
        id = "fire"
        effects = [{{type = "unlock-building", building = "mint"}}]
    """
    t = Field(packs=[Pack("mint", pack)])
    t.figures(0, armies=["a5", "a6"], scouts=["a7", "a8"])
    assert ("start-program 0" in t.bot_plays("city-management")) == starts
    if starts:
        t.next_turn()
        assert "produce 0 building:mint" in t.bot_plays("city-management")


def test_it_marches_to_a_city_state_and_stays_there():
    t = Field()
    t.city_state("trade", "e6")
    t.marker("e10", "hut:iron")
    t.figures(0, armies=["e4"])
    for _ in range(2):
        t.bot_plays("movement")
        assert t.squares() == ["e6"]
        t.next_turn()


def test_a_scout_relieves_an_army_on_a_city_state():
    t = Field()
    t.city(0, "c3")
    t.city_state("trade", "e6")
    t.marker("e8", "hut:iron")
    t.figures(0, armies=["e6"], scouts=["f6"])
    t.bot_plays("movement")
    assert {(each.kind, each.square) for each in t[0].figures} == {("scout", "e6"), ("army", "e8")}


@pytest.mark.parametrize(("holders", "square"), [("scouts", "e6"), ("armies", "e5")])
def test_it_takes_a_city_state_from_scouts_but_not_from_an_army_almost_as_strong(holders, square):
    t = Field()
    t.city_state("trade", "e6")
    t.figures(0, armies=["e5"])
    t.figures(1, **{holders: ["e6"]})
    t.forces(1, "infantry-2", "mounted-2")
    t.bot_plays("movement")
    assert t.squares() == [square]


def test_it_counts_wounds_that_do_not_kill():
    # The 3/1 deals the 1/3 its 3 and loses 1. The 2/2 would deal 2, and the 1/3 only 1.
    t = Field()
    t.figures(0, armies=["e5"])
    t.figures(1, armies=["e6"])
    t.forces(0, "infantry-1", "infantry-2", "infantry-3")
    t.forces(1, "infantry-1")
    t.at("movement")
    t.march(0, "e5", "e6")
    assert t.choice() == "play-unit infantry-3 0"


def test_it_looses_barbarians_on_the_weaker_army_and_wins_with_them():
    t = Field()
    t.marker("e8", "village:iron")
    t.figures(1, armies=["e6", "e6", "e10"])
    t.forces(1, "infantry-1", "mounted-1", "artillery-1", "infantry-2")
    t.give(0, "culture-event:roaming-horde")
    assert "pick-square e10" in t.bot_plays("movement")
    assert t.told(events.BattleWon)[-1].seat is None


def test_it_puts_a_village_by_its_army():
    t = Field()
    t.figures(0, armies=["e8"])
    t.give(0, "culture-event:barbarian-encampment")
    t.bot_plays("start-of-turn")
    assert t.state.markers[0].square in t.rules.grid.beside["e8"]


@pytest.mark.parametrize("card", ["migrants", "colonists", "immigrants"])
def test_it_shifts_a_figure_toward_a_city_state(card):
    t = Field()
    t.city_state("trade", "e9")
    t.figures(0, armies=["e5"])
    t.give(0, f"culture-event:{card}")
    assert f"use culture-event:{card} 1" in t.bot_plays("movement")
    assert t.squares() == ["e9"]


@pytest.mark.parametrize(("phase", "use"), [("start-of-turn", ""), ("city-management", " 1")])
def test_it_plays_a_supply_drop(phase, use):
    t = Field()
    t.city(0, "c3")
    t.give(0, "culture-event:supply-drop")
    assert f"use culture-event:supply-drop{use}" in t.bot_plays(phase)


def test_a_building_program_does_not_keep_it_from_fortifying():
    t = Field(boxes=LINE_UPS["both"])
    t.at("city-management")
    t.play(0, "start-program 0")
    t.figures(0, armies=["g4"])
    t.figures(1, armies=["d3"])
    t.bot_plays("movement")
    assert "city-marker:fortification" in t.state.cities[0].markers


def test_an_army_that_needs_no_battle_takes_a_village_whatever_its_forces():
    pack = """game = "civ2010"
        [[tech]]
        id = "fire"
        effects = [{type = "permit", permission = "take-villages"}]
    """
    t = Field(packs=[Pack("peace", pack)])
    t.marker("e7", "village:iron")
    t.figures(0, armies=["e5"])
    t.forces(0)
    t.bot_plays("movement")
    assert (t.squares(), t.state.markers) == (["e7"], ())
