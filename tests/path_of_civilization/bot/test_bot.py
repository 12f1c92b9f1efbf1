"""The heuristic bot, and what search, learning and front ends are given."""

from random import Random
from xml.etree import ElementTree

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot import HeuristicBot
from civcore.testing import check_game
from tests.path_of_civilization.tables import Table


def positions(players, seed, bots=()):
    game, rng, bot = path.new_game(players=players, seed=seed), Random(seed), HeuristicBot()
    while not game.is_over:
        yield game
        seat = rng.choice(game.to_act)
        legal = game.legal_actions(seat)
        game.apply(seat, bot.choose(game.seat(seat), rng) if seat in bots else rng.choice(legal))
    yield game


def hook(game, name):
    return game.rules.provided(f"civcore_{name}")[-1]


def choice(table):
    return str(HeuristicBot().choose(table.game.seat(0), Random(0)))


def test_the_bot_beats_random_play():
    results = [[*positions(2, seed, {seed % 2})][-1].result for seed in range(20)]
    assert sum(result.winners == (seed % 2,) for seed, result in enumerate(results)) >= 18


@pytest.mark.parametrize("players", [1, 3])
def test_the_bot_plays_a_conforming_game(players):
    check_game("path", players=players, seeds=[0], every=60, bot=HeuristicBot())


def test_the_bot_takes_over_a_placement_that_another_began():
    table = Table()
    table.play(0, "place-left hunting", "place-left rites", "place-right fire")
    assert choice(table) in ("place-right tribe", "place-right tools")


def test_the_bot_cashes_in_at_the_end():
    table = Table().set(0, science=3).lay(phase="event").challenge("the-ultimate-question")
    assert choice(table) == "pay science"
    table = Table().set(0, builders=7).lay(round=9).market("parthenon", "eiffel-tower")
    assert choice(table) == "buy wonder:eiffel-tower"


def test_the_evaluation_favours_the_leader_and_knows_the_result():
    table = Table(3).set(1, vp=20)
    first, second, third = hook(table.game, "evaluation")(table.game)
    assert second > first == third
    assert first + second + third == pytest.approx(1)
    table.end()
    assert hook(table.game, "evaluation")(table.game) == [0, 1, 0]
    poor, rich = (Table(1).set(0, vp=vp).game for vp in (0, 60))
    assert 0 < hook(poor, "evaluation")(poor)[0] < hook(rich, "evaluation")(rich)[0] < 1


@pytest.mark.parametrize("players", [1, 4])
def test_observations_have_one_length_and_tell_positions_apart(players):
    seen = {}
    for game in positions(players, 2):
        view = game.view(0)
        values = tuple(hook(game, "observation")(view))
        assert min(values) == 0
        assert max(values) == 1
        if view.question:
            assert seen.setdefault(values, view.decision) == view.decision
    assert len({len(values) for values in seen}) == 1


def test_an_observation_lists_the_viewer_first():
    one = Table(civilizations=["rome", "maya"]).set(0, vp=9).game
    other = Table(civilizations=["maya", "rome"]).set(1, vp=9).game
    assert hook(one, "observation")(one.view(0)) == hook(other, "observation")(other.view(1))


@pytest.mark.parametrize("players", [1, 3])
def test_all_that_a_menu_concerns_is_in_the_picture(players):
    for game in positions(players, 3):
        if 0 in game.to_act:
            svg = ElementTree.fromstring(game.picture(0))
            drawn = {each.get("data-ref") for each in svg.iter()}
            assert {ref for each in game.menu(0) for ref in each.concerns} <= drawn
    assert "Game over" in game.picture()
    assert "Game over" in hook(game, "text")(game.view(None))


def test_a_sealed_placement_shows_only_to_its_owner():
    game = Table().game
    before = [(game.picture(s), hook(game, "text")(game.view(s))) for s in (0, 1, None)]
    game.apply(0, path.actions.PlaceLeft("fire"))
    after = [(game.picture(s), hook(game, "text")(game.view(s))) for s in (0, 1, None)]
    assert after[1:] == before[1:]
    assert "left: Fire" in after[0][1]


def test_a_name_from_a_pack_stays_text():
    text = 'game = "path"\n[[technology]]\nid = "fire"\nname = "<b>&\\u001b"'
    game = Table(packs=[civcore.Pack("names.toml", text)]).game
    assert "<b>&" in "".join(ElementTree.fromstring(game.picture(0)).itertext())
    assert "\x1b" not in hook(game, "text")(game.view(0))
