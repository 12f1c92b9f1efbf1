"""Cards that are used in the middle of something else, and outcomes that follow one another."""

import gzip
from pathlib import Path

import civcore
from civcore.civ2010 import events
from civcore.testing.civ2010 import Table
from civcore.testing.scenario import Scenario
from tests.fame_and_fortune.tables import Meadows, Plain

FRIDA = "use great-person-card:frida-kahlo"


def released(name):
    path = Path(__file__).parents[2] / "saves" / f"1-{name}.json.gz"
    return Scenario(civcore.load(gzip.decompress(path.read_bytes())))


def pack(timing, *outcomes):
    return f"""
game = "civ2010"
[[culture-event]]
id = "intrigue"
age = "ancient"
effects = [{{type = "ability", timing = "{timing}", do = [{", ".join(outcomes)}]}}]
"""


def holding(timing, *outcomes):
    packs = [civcore.Pack("intrigue", pack(timing, *outcomes))]
    t = Table("germany", "america", packs=packs, expansions=["fame-and-fortune"])
    t.give(0, "culture-event:intrigue")
    return t


def around(t, seat):
    return t.rules.grid.outskirts(t.state.cities[seat].centres)


def test_king_turned_up_while_writing_is_announced_protects_the_action():
    """King: nothing can cancel your city actions. The capital yields 2."""
    t = Meadows()
    t.person("martin-luther-king")
    t.learn(0, "mass-media")
    t.give(0, "hut:spy")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    t.play(0, "devote-to-arts 0")
    t.play(1, "use tech:writing", "pick-token hut:spy")
    t.play(0, "turn-up martin-luther-king")
    t.pass_windows()
    assert t[0].culture == 2


def test_a_released_save_in_a_harvests_window_keeps_angkor_wats_second_resource():
    t = released("harvest-announced")
    t.play(1, "done")
    assert any(each.startswith("pick-resource") for each in t.menu(0)), t.menu(0)


def test_a_released_save_in_the_window_of_a_provided_outcome_plays_on():
    t = released("provided-announced")
    t.play(0, "done")
    assert "pick-resource iron" in t.menu(1)


def test_two_outcomes_kill_the_two_figures_that_were_named():
    t = holding("start-of-turn", '{type = "kill-figures"}', '{type = "kill-figures"}')
    a, b, c = around(t, 1)[:3]
    t.figures(1, armies=[a, b, c])
    t.start("start-of-turn")
    named = [t.state.players[1].figures[index] for index in (0, 1)]
    spared = t.state.players[1].figures[2]
    t.play(0, "use culture-event:intrigue", "pick-figure 1 0", "pick-figure 1 1")
    t.pass_windows()
    assert t.state.players[1].figures == (spared,), named


def test_zhukov_turned_up_for_two_units_killed_together_deals_two_wounds():
    """Zhukov: 1 wound whenever a unit of yours dies."""
    t = Meadows()
    t.person("georgy-zhukov", seat=1)
    t.learn(0, "mathematics")
    t.give(0, "resource:iron")
    t.clash(["infantry-3", "mounted-3"], ["infantry-1", "mounted-1", "mounted-2"])
    t.pass_until(1, "battle-turn")
    t.play(1, "play-unit infantry-1")
    while (seat := t.game.to_act[0]) != 0 or len(t.state.battle.fighters) < 3:
        t.play(seat, t.menu(seat)[0])
    t.play(0, "use tech:mathematics")
    while t.question(0) == "choose":
        t.play(0, t.menu(0)[-1])
    t.pass_windows()
    assert len(t.told(events.UnitKilled)) == 2
    while t.question(1) == "may-turn-up":
        t.play(1, "accept")
    assert sum(each.wounds for each in t.state.battle.fighters) == 2


def test_smith_may_be_turned_up_for_the_battle_hand_of_computers():
    """Computers: +1 battle hand for 5 coins. The tech, the marker and 2 tokens make 4."""
    t = Meadows()
    t.person("adam-smith", seat=1)
    t.learn(1, "computers")
    t.coins(1, 2)
    t.clash(["infantry-1"], ["infantry-2"] * 5)
    if t.question(1) == "may-turn-up":
        t.play(1, "accept")
    assert [each.units for each in t.told(events.ForcesDrawn)] == [1, 4]


def test_anthony_turned_up_while_production_is_split_adds_to_it():
    """3 production and Engineering: an army (4) for 3 trade; with +2, a unit (5) for 9 more."""
    t = Meadows()
    t.person("susan-b-anthony")
    t.learn(0, "engineering")
    t.set(0, trade=27)
    t.at("city-management")
    t.play(0, "produce 0 unit-type:infantry yes")
    t.play(0, "turn-up susan-b-anthony", "produce-second figure:army yes")
    assert t[0].trade == 27 - 3 * (5 + 4 - t.production())


def test_frida_kahlo_counts_the_cards_that_wait_in_a_deal():
    """She draws up to the hand size: a full hand with nothing thrown away draws nothing."""
    t = Table("red", "blue", expansions=["fame-and-fortune", Plain], options={"trading": True})
    t.build("great-person:artist", "h4")
    t.give(0, "great-person-card:frida-kahlo", "culture-event:drought", "culture-event:sabotage")
    t.start("trade")
    t.pass_until(0, "trading")
    t.play(0, "propose-deal 1")
    t.play(0, "add-token give culture-event:drought", "add-token give culture-event:sabotage")
    if t.refusal(0, FRIDA) is None:
        t.play(0, FRIDA)
    t.play(0, "withdraw")
    assert len(t.state.players[0].hand) == 2


def test_an_event_that_wounds_units_meets_the_united_nations():
    t = holding("battle", '{type = "gain", culture = 1}', '{type = "deal-wounds", wounds = 1}')
    t.build("wonder:united-nations", around(t, 1)[0])
    t.forces(0, "infantry-3", "mounted-3")
    t.forces(1, "infantry-1")
    t.figures(0, armies=["f4"])
    t.figures(1, armies=["g4"])
    t.start("movement")
    t.pass_until(0, "movement")
    t.play(0, "move f4 1", "go g4")
    t.pass_until(0, "battle-turn")
    t.play(0, "use culture-event:intrigue")
    assert t.question(1) == "consent"


def test_an_event_that_locks_figures_meets_the_united_nations():
    t = holding("start-of-turn", '{type = "gain", culture = 1}', '{type = "lock-square"}')
    t.build("wonder:united-nations", around(t, 1)[0])
    t.figures(1, armies=[square := around(t, 1)[1]])
    t.start("start-of-turn")
    t.play(0, "use culture-event:intrigue")
    t.pass_windows()
    t.play(0, f"pick-square {square}")
    assert t.question(1) == "consent"


def test_bread_and_circuses_answers_a_repeated_outcome_aimed_at_its_holder():
    t = holding("start-of-turn", '{type = "repeat", do = {type = "incite-anarchy"}}')
    t.give(1, "culture-event:bread-and-circuses")
    t.start("start-of-turn")
    t.play(0, "use culture-event:intrigue")
    assert "use culture-event:bread-and-circuses" in t.menu(1), t.state.players[1].government


def test_an_either_that_harms_nobody_is_chosen_after_the_tech_before_it_is_learned():
    """Only what is aimed at an opponent is chosen ahead."""
    either = """{type = "either", alternatives = [
        {type = "free-item", kinds = ["building"]}, {type = "gain", culture = 1}]}"""
    t = holding("start-of-turn", '{type = "learn-tech", max_level = 1}', either)
    t.start("start-of-turn")
    t.play(0, "use culture-event:intrigue", "pick-tech pottery")
    t.pass_windows()
    t.play(0, "pick-option 0")
    assert "pick-item building:granary" in t.menu(0), t.state.players[0].techs


def test_an_any_time_scout_cannot_take_the_figure_that_is_being_placed():
    t = holding("any", '{type = "free-item", items = ["figure:scout"]}')
    t.set(0, trade=27)
    t.start("city-management")
    t.play(0, next(a for a in t.menu(0) if a.startswith("produce 0 figure:scout")))
    t.pass_windows()
    if t.refusal(0, "use culture-event:intrigue") is None:
        t.play(0, "use culture-event:intrigue")
        t.pass_windows()
    while t.question(0) == "place-item":
        t.play(0, t.menu(0)[0])
    assert sum(each.kind == "scout" for each in t.state.players[0].figures) == 2


def test_an_any_time_army_starts_no_battle_inside_a_battle():
    t = holding("any", '{type = "free-item", items = ["figure:army"]}')
    blockade = next(
        s
        for s in around(t, 0)
        if t.game.view(0).squares[s].terrain != "water" and s not in ("f4", "g4")
    )
    t.figures(0, armies=["f4"])
    t.figures(1, armies=["g4", blockade])
    t.start("movement")
    t.pass_until(0, "movement")
    t.play(0, "move f4 1", "go g4")
    while t.question(0) != "battle-turn":
        t.play(t.game.to_act[0], t.menu(t.game.to_act[0])[0])
    t.play(0, "use culture-event:intrigue")
    t.pass_windows()
    assert t.refusal(0, f"pick-square {blockade}") == "blockaded"
