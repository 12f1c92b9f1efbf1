from random import Random

from civ_expansions.fame_and_fortune.bot import HeuristicBot
from civcore import new_game
from civcore.plugins import registered_bots
from tests.fame_and_fortune.tables import EXPANSION, Meadows


def test_the_expansions_bot_takes_the_place_of_the_games():
    assert type(registered_bots("civ2010", [EXPANSION])["heuristic"].create()) is HeuristicBot
    assert type(registered_bots("civ2010")["heuristic"].create()) is not HeuristicBot


def test_the_bot_uses_the_new_material_and_wins():
    bot, taken = HeuristicBot(), set()
    for seed, civilizations in enumerate(
        [("arabia", "greece"), ("rome", "spain"), ("america", "india")]
    ):
        options = {"civilizations": civilizations, "max_rounds": 40}
        game, rng = (
            new_game("civ2010", players=2, seed=seed, expansions=[EXPANSION], options=options),
            Random(seed),
        )
        while not game.is_over:
            action = bot.choose(game.seat(game.to_act[0]), rng)
            game.apply(game.to_act[0], action)
            taken.add(
                str(action).partition(":")[0] if "use " in str(action) else str(action).split()[0]
            )
        assert game.result.winners
    assert {"grow", "invest", "turn-up", "use great-person-card"} <= taken


def bot_moves(t):
    bot, rng = HeuristicBot(), Random(0)
    t.at("movement")
    while t.state.phase == "movement" and t.game.to_act == (0,):
        t.play(0, bot.choose(t.game.seat(0), rng))


def test_the_bot_fortifies_a_city_that_an_army_nears():
    t = Meadows()
    t.figures(0, armies=["g4"])
    t.figures(1, armies=["d3"])
    bot_moves(t)
    assert t.state.cities[0].markers == ("city-marker:fortification",)


def test_the_bot_does_not_disband_by_ending_a_march_in_its_city():
    t = Meadows()
    t.figures(0, armies=["g5"])
    t.learn(0, "navigation")
    t.marker("g1", "hut:iron")
    bot_moves(t)
    assert len(t.squares()) == 1


def test_the_bot_wastes_no_card_to_put_off_a_forced_discard():
    t = Meadows()
    t.person("marco-polo")
    t.set(0, trade=13)
    t.give(0, *(f"culture-event:{each}" for each in ("drought", "sabotage", "disoriented")))
    t.start("city-management")
    assert {"use great-person-card:marco-polo", "pick-token culture-event:drought"} <= {*t.menu(0)}
    assert str(HeuristicBot().choose(t.game.seat(0), Random(0))).startswith("pick-token")
