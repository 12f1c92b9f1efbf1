import os
import subprocess
import sys
from random import Random

import pytest

import civcore
from civcore.civ2010 import Ability, Outcome, Tech, actions
from civcore.civ2010.bot import HeuristicBot
from civcore.civ2010.toolkit import StartOfTurn
from civcore.engine import Action, Offer, Question
from civcore.plugins import Expansion
from civcore.testing.civ2010 import Table
from tests.civ2010.bot.playing import choice, decisions, positions

VICTORIES = {"culture", "economic", "military", "technology"}


@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (3, {"rulings": "faq"}), (4, {"trading": False})]
)
def test_it_plays_to_a_victory(players, options):
    game = civcore.new_game(
        "civ2010", players=players, seed=players, options={"max_rounds": 40, **options}
    )
    list(decisions(game))
    assert game.result.reason in VICTORIES


def test_it_takes_over_from_random_play_and_wins():
    game = civcore.new_game("civ2010", players=2, seed=5, options={"max_rounds": 40})
    bot, rng = HeuristicBot(), Random(0)
    while not game.is_over:
        seat = game.to_act[0]
        if seat == 0 and (game.state.round > 5 or rng.random() < 0.5):
            game.apply(seat, bot.choose(game.seat(seat), rng))
        else:
            game.apply(seat, rng.choice(game.legal_actions(seat)))
    assert game.result.winners == (0,)


def test_its_choice_rests_on_no_secret_and_no_memory():
    veteran = HeuristicBot()
    for game in positions()[:-1]:
        seat = game.to_act[0]
        fresh = HeuristicBot().choose(game.sample(seat, 9).seat(seat), Random(3))
        assert veteran.choose(game.seat(seat), Random(3)) == fresh


def test_the_hash_seed_changes_nothing():
    script = """
import random, civcore
from civcore.civ2010.bot import HeuristicBot
game = civcore.new_game("civ2010", players=3, seed=4, options={"max_rounds": 9})
rng = random.Random(0)
while not game.is_over:
    seat = game.to_act[0]
    game.apply(seat, HeuristicBot().choose(game.seat(seat), rng))
print(game.history)
"""
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert one == other
    assert b"Research" in one


def test_a_seat_that_is_not_due_is_refused():
    table = Table("rome", "china")
    table.start("movement")
    with pytest.raises(ValueError, match="seat 1 is not due to act"):
        choice(table, 1)


def test_it_researches_space_flight():
    table = Table("rome", "china")
    techs = table.rules.techs.values()
    for level, count in ((1, 4), (2, 4), (3, 3), (4, 2)):
        fresh = [t.id for t in techs if t.level == level and t.id != "code-of-laws"]
        table.learn(0, *fresh[:count])
    table.set(0, trade=27)
    table.start("research")
    assert choice(table) == "research space-flight"


def test_it_takes_the_last_space_of_the_culture_track():
    table = Table("rome", "china")
    table.set(0, culture_space=20, culture=7, trade=6)
    table.start("city-management")
    assert choice(table) == "advance-culture"


def test_it_judges_a_tech_by_its_effects():
    pack = """
game = "civ2010"
[[tech]]
id = "alchemy"
level = 1
effects = [{type = "modifier", quantity = "trade-income", add = 20}]
"""
    table = Table("rome", "china", packs=[civcore.Pack("alchemy", pack)])
    table.set(0, trade=6)
    table.start("research")
    assert choice(table) == "research alchemy"


WHILE = """{{type = "while", count = "scouts", {}, effects = [
    {{type = "modifier", quantity = "trade-income", add = 20}}]}}"""
IF = """{{type = "when", event = "turn-started", do = [
    {{type = "if", count = "scouts", {}, do = {{type = "gain", trade = 20}}}}]}}"""


@pytest.mark.parametrize("effect", [WHILE, IF], ids=["while", "if"])
@pytest.mark.parametrize(("scouts", "tech"), [(["f3"], "scouting"), ([], "seclusion")])
def test_it_values_an_effect_by_whether_its_condition_holds(effect, scouts, tech):
    pack = 'game = "civ2010"\n' + "".join(
        f'[[tech]]\nid = "{id}"\nlevel = 1\neffects = [{effect.format(bound)}]\n'
        for id, bound in (("scouting", "at_least = 1"), ("seclusion", "at_most = 0"))
    )
    table = Table("rome", "china", packs=[civcore.Pack("conditions", pack)])
    table.figures(0, scouts=scouts)
    table.set(0, trade=6)
    table.start("research")
    assert choice(table) == f"research {tech}"


@pytest.mark.parametrize(("units", "wins"), [(7, True), (3, False)])
def test_it_storms_a_capital_only_with_the_forces_to_take_it(units, wins):
    table = Table("germany", "rome")
    table.learn(0, "masonry", "replaceable-parts")
    table.forces(1, "mounted-1")
    table.forces(0, *["infantry-2"] * units if wins else ["artillery-2"] * units)
    (capital,) = next(city.centres for city in table.state.cities if city.seat == 1)
    squares = table.game.view(0).squares
    gate = next(s for s in table.rules.grid.beside[capital] if squares[s].terrain != "water")
    table.figures(1)
    table.figures(0, armies=[gate] * 3)
    table.start("movement")
    for _ in decisions(table.game):
        if table.state.phase != "movement":
            break
    assert table.game.is_over == wins
    assert wins or len(table.state.players[0].figures) == 3


def attack_on_an_army():
    table = Table("rome", "america")
    table.figures(0, armies=["f3"])
    table.figures(1, armies=["f4"])
    return table


def test_it_plays_the_unit_that_trumps():
    table = attack_on_an_army()
    table.forces(1, "mounted-2")
    table.forces(0, "infantry-2", "artillery-2", "mounted-2")
    table.start("movement")
    table.play(0, "move f3 1", "go f4")
    assert choice(table) == "play-unit infantry-2 0"


def test_it_loots_a_coin_from_a_seat_about_to_win():
    table = attack_on_an_army()
    table.forces(1)
    table.forces(0, "infantry-2")
    table.set(1, trade=9, coin_tokens=("civilization:america",) * 12)
    table.start("movement")
    table.play(0, "move f3 1", "go f4")
    assert choice(table) == "discard-coin civilization:america"


@pytest.mark.parametrize(
    ("give", "ask", "coins", "answer"),
    [(5, 1, 0, "accept"), (1, 5, 0, "decline"), (5, 1, 13, "decline")],
)
def test_it_accepts_a_deal_that_pays_unless_the_proposer_is_about_to_win(give, ask, coins, answer):
    table = Table("rome", "china", options={"trading": True})
    table.set(0, trade=9, coin_tokens=("civilization:rome",) * coins)
    table.set(1, trade=9)
    table.start("trade")
    table.play(0, "propose-deal 1", f"add-amount give trade {give}", f"add-amount ask trade {ask}")
    table.play(0, "send-offer")
    assert choice(table, 1) == answer


class Pray(Offer):
    questions = (StartOfTurn,)

    @classmethod
    def candidates(cls, g, seat):
        return [] if "prayed" in g.state.players[seat].used else [cls()]

    def perform(self, g, seat):
        g.state.players[seat].used += ("prayed",)
        g.then(Riddle(seat))


class Shrug(Action):
    pass


class Riddle(Question):
    def actions(self, g, seat):
        picks = [actions.PickFront(3), actions.PickOption(7), actions.PickCity(4), actions.Accept()]
        return [Shrug(), actions.PickSquare("a1"), actions.PickSquare("f3"), *picks]

    def answer(self, g, action):
        pass


class Wonderment(Outcome):
    def resolve(self, g, play):
        g.then(Riddle(play.seat))


class Mysteries:
    @civcore.hookimpl
    def civcore_expansions(self):
        yield Expansion(id="mysteries", name="Mysteries", version="1", game="civ2010")

    @civcore.hookimpl
    def civcore_types(self):
        return [Pray, Shrug, Riddle, Wonderment]

    @civcore.hookimpl
    def civcore_techs(self):
        ability = Ability(timing="trade", do=(Wonderment(),))
        yield Tech(id="mysticism", level=1, effects=(ability,))


class Devout(HeuristicBot):
    def rate(self, position, action):
        return 99 if isinstance(action, Pray | Shrug) else super().rate(position, action)

    def worth(self, position, part):
        return 99 if isinstance(part, Wonderment) else super().worth(position, part)


def test_it_tries_an_unknown_ability_and_answers_an_unknown_question():
    table = Table("rome", "china", expansions=[Mysteries()])
    table.learn(0, "mysticism")
    table.start("trade")
    assert choice(table) == "use tech:mysticism"
    table.play(0, "use tech:mysticism")
    assert choice(table) in table.menu(0)


def test_a_subclass_rates_new_actions_and_outcomes():
    table = Table("rome", "china", expansions=[Mysteries()])
    table.start("start-of-turn")
    assert choice(table, bot=Devout()) == "pray"
    table.play(0, "pray")
    assert choice(table, bot=Devout()) == "shrug"
    table.set(0, trade=6)
    table.start("research")
    assert choice(table, bot=Devout()) == "research mysticism" != choice(table)
