"""A seat that has resigned never wins, and the game goes on without it."""

import pytest

import civcore
from civcore.civ2010 import events
from civcore.testing import check_position
from tests.civ2010.rules.world import FOUR_ROWS, figures, logged, march, player, tokens, world
from tests.rulesets import play, start


@pytest.fixture
def t():
    return world("red", "blue", "green", trading=True)


def goes_on_without(t, seat):
    """The game is not over, and is played to the next turn with the seat never asked."""
    game = civcore.load(t.game.save())
    check_position(game)
    while game.state.round < t.state.round + 2:
        assert game.to_act
        assert seat not in game.to_act
        game.apply(game.to_act[0], game.default_action(game.to_act[0]))


def storm(t, attacker, defender):
    """Begin a battle for a capital, which the attacker cannot lose."""
    (capital,) = [city.centres[0] for city in t.state.cities if city.seat == defender]
    origin = next(
        s for s in t.rules.grid.beside[capital] if t.game.view(0).squares[s].terrain != "water"
    )
    t.forces(attacker, "aircraft-7", "aircraft-7", "aircraft-6")
    t.forces(defender)
    t.figures(attacker, armies=[origin])
    t.start("movement")
    march(t, attacker, origin, capital)
    assert t.question(attacker) == "battle-turn"


def test_no_economic_victory(t):
    t.game.resign(0)
    tokens(t, 0, 15)
    goes_on_without(t, 0)
    tokens(t, 2, 15)
    assert (t.game.result.reason, t.game.result.winners) == ("economic", (2,))


def test_no_technology_victory_though_space_flight_was_sealed(t):
    t.learn(0, *FOUR_ROWS)
    t.set(0, trade=26)
    t.set(1, trade=6)
    t.start("research")
    t.play(0, "research space-flight")
    t.game.resign(0)
    t.play(1, "done")
    assert "space-flight" in player(t).techs
    goes_on_without(t, 0)


def test_no_culture_victory():
    t = world("rome", "blue", "green")
    t.set(0, culture_space=20)
    t.game.resign(0)
    with t.arrange() as g:
        g.emit(events.WonderBuilt(0, "stonehenge"))
    assert player(t).culture_space == 21
    goes_on_without(t, 0)


def test_no_military_victory_and_the_capital_stands(t):
    storm(t, 0, 1)
    t.game.resign(0)
    assert [event.seat for event in logged(t, events.BattleWon)] == [0]
    assert (t.state.battle, figures(t), len(t.state.cities)) == (None, [], 3)
    assert len(player(t).forces) == 3
    goes_on_without(t, 0)


def test_the_capital_of_a_seat_that_has_resigned_still_wins_the_game(t):
    t.game.resign(1)
    storm(t, 0, 1)
    t.play(0, "play-unit aircraft-7", "play-unit aircraft-7")
    assert (t.game.result.reason, t.game.result.winners) == ("military", (0,))


@pytest.mark.parametrize(("actions", "seat"), [([], 0), (["send-offer"], 1)])
def test_in_a_deal_nothing_changes_hands(t, actions, seat):
    t.give(0, "culture-event:drought")
    t.start("trade")
    t.play(0, "propose-deal 1", "add-token give culture-event:drought", *actions)
    t.game.resign(seat)
    assert (t.state.deal, len(player(t).hand)) == (None, 1)
    goes_on_without(t, seat)


def test_in_a_window_what_was_declared_goes_ahead(t):
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.start("city-management")
    t.play(0, "devote-to-arts 0")
    assert t.question(1) == "respond"
    t.game.resign(1)
    assert player(t).culture == 1
    goes_on_without(t, 1)


def test_the_last_seat_left_wins_even_in_the_middle_of_a_battle(t):
    t.game.resign(2)
    storm(t, 0, 1)
    t.game.resign(0)
    assert (t.game.result.reason, t.game.result.winners) == ("resignation", (1,))
    assert civcore.load(t.game.save()).result == t.game.result


@pytest.mark.parametrize("name", ["civ2010", "both-expansions"])
@pytest.mark.parametrize("decisions", [0, 1, 5, 90, 170])
def test_from_set_up_on_the_game_is_played_to_its_end(name, decisions):
    game = play(start(name, seed=decisions, max_rounds=8), decisions)
    seat = game.to_act[0]
    game.resign(seat)
    played = len(game.history)
    play(game)
    assert seat not in [record.seat for record in game.history[played:]]
    assert seat in [city.seat for city in game.state.cities]
    assert game.result.reason == "round-limit"
