"""A playout is uniformly random legal play, in every game."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

import civcore
from civcore.civ2010 import actions, toolkit
from civcore.engine import Candidates, Offer, Phrase, forbid
from civcore.testing import check_position
from civcore.testing.civ2010 import Table
from tests.plugins.making import plugin
from tests.rulesets import every_ruleset, play, start


def position(game):
    return msgspec.json.encode(game.state)


def after_each_action(game):
    """Count the legal actions of the first seat to act by the position that they lead to."""
    seat, outcomes = game.to_act[0], Counter()
    for action in game.legal_actions(seat):
        twin = game.copy()
        twin.apply(seat, action)
        outcomes[position(twin)] += 1
    return outcomes


def assert_uniform(game, draws_an_action=30):
    expected = after_each_action(game)
    draws = draws_an_action * expected.total()
    seen = Counter(position(game.playout(seed, decisions=1)) for seed in range(draws))
    assert seen.keys() == expected.keys()
    chi_squared = sum(
        (seen[each] - count * draws_an_action) ** 2 / (count * draws_an_action)
        for each, count in expected.items()
    )
    freedom = len(expected) - 1
    assert chi_squared <= freedom + 5 * (2 * freedom) ** 0.5


@every_ruleset
def test_each_kind_of_question_is_answered_uniformly_among_its_legal_actions(name):
    game, rng, checked = start(name), Random(1), Counter()
    while not game.is_over:
        seat = game.to_act[0]
        kind, menu = game.view(seat).question.kind, game.legal_actions(seat)
        if checked[kind] < 2 and 1 < len(menu) <= 16 and game.state.round > 1:
            checked[kind] += 1
            assert_uniform(game)
        game.apply(seat, rng.choice(menu))
    assert len(checked) >= 4


@every_ruleset
def test_a_playout_ends_the_game_and_leaves_the_original_as_it_was(name):
    game = play(start(name), 40)
    before = game.save()
    end = game.playout(1)
    assert (end.is_over, end.history, end.events(0), end.can_undo) == (True, (), (), False)
    assert game.save() == before
    check_position(end)
    assert position(game.playout(1)) == position(end) != position(game.playout(2))


@every_ruleset
def test_a_playout_that_stops_at_a_limit_plays_on_and_saves(name):
    game = play(start(name), 40)
    later = game.playout(3, rounds=2)
    assert (later.state.round, later.is_over) == (game.state.round + 2, False)
    assert play(civcore.load(later.save())).is_over
    assert position(game.playout(3, rounds=0)) == position(game.playout(3, decisions=0))
    assert position(game.playout(3, rounds=0)) == position(game)


@every_ruleset
def test_a_limit_on_decisions_cuts_the_same_playout_short(name):
    game = play(start(name), 40)
    for count in range(25):
        shorter, longer = (game.playout(5, decisions=n) for n in (count, count + 1))
        assert position(longer) in after_each_action(shorter)
    assert position(game.playout(5, decisions=10**6)) == position(game.playout(5))


def test_a_finished_game_plays_out_to_itself():
    game = play(start("path"))
    assert game.playout(1).result == game.result


@pytest.mark.parametrize("limits", [{"rounds": -1}, {"decisions": 1.5}, {"rounds": "2"}])
def test_a_bad_limit_is_named(limits):
    with pytest.raises(civcore.SetupError, match=f"{next(iter(limits))} must be None or an int"):
        start("path").playout(1, **limits)


ODD = Phrase("odd", "That is odd.")


class Ring(Offer):
    questions = (toolkit.StartOfTurn,)
    times: toolkit.CityNumber

    @classmethod
    def offered(cls, g, seat):
        return Candidates([*map(cls, range(6))], lambda ring: ODD if ring.times % 2 else None)

    def perform(self, g, seat):
        g.state.players[seat] = replace(g.state.players[seat], culture=1 + self.times)


def test_a_plugins_candidates_and_bans_shape_a_playout_as_they_do_the_menu():
    ban = forbid(actions.ChangeGovernment, lambda g, seat, action: ODD)
    bells = plugin("Bells", types=lambda: [Ring], rules=lambda: [ban])
    t = Table("germany", "america", expansions=[bells])
    t.start("start-of-turn")
    assert t.menu(0) == ["done", "ring 0", "ring 2", "ring 4"]
    assert_uniform(t.game)


def test_what_joins_a_menu_at_any_time_is_drawn_only_where_the_seat_is_asked():
    t = Table("germany", "america", expansions=["fame-and-fortune"])
    t.build("great-person:builder", "f2")
    t.give(0, "great-person-card:henry-ford")
    t.figures(0, armies=["g3"])
    t.start("movement")
    t.play(0, "move g3 1")
    assert "turn-up henry-ford" in t.menu(0)
    assert_uniform(t.game)
