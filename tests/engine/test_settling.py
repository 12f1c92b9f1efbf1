"""The engine sees for itself when a rule that watches the position has work to do."""

import msgspec
import pytest
from msgspec.structs import replace

import civcore
from civcore.civ2010 import toolkit
from civcore.engine import Offer, Part, Question
from civcore.testing import check_game
from civcore.testing.civ2010 import Table
from civcore.toolkit import ACCEPT, DECLINE, memoized
from tests.plugins.making import plugin

PATRONAGE = """
game = "civ2010"
[[tech]]
id = "patronage"
level = 1
effects = [{type = "modifier", quantity = "coins", add = 1, per = "culture"}]
"""


def test_coins_that_rest_on_culture_win_as_soon_as_the_culture_is_gained():
    t = Table("germany", "america", packs=[civcore.Pack("patronage", PATRONAGE)])
    t.learn(0, "patronage")
    t.set(0, culture=14)
    t.start("city-management")
    assert (t.query.coins(0).total, t.game.is_over) == (14, False)
    t.play(0, "devote-to-arts 0")
    t.pass_windows()
    assert (t.game.result.reason, t.game.result.winners) == ("economic", (0,))


class Shrine(Part):
    gifts: list[int] = []


class Give(Offer):
    """Changes a plugin's own state in place, and tells nobody."""

    questions = (toolkit.StartOfTurn,)

    @classmethod
    def candidates(cls, g, seat):
        return [cls()]

    def perform(self, g, seat):
        g.state.of(Shrine).gifts.append(seat)


class Ponder(Question):
    def actions(self, g, seat):
        return (ACCEPT, DECLINE)

    def answer(self, g, action):
        pass


def shrine(watcher):
    def watch(inner, g):
        inner(g)
        watcher(g)

    amendments = [toolkit.check_victory_and_hand_limits.wrap(watch)]
    return plugin("Shrines", types=lambda: [Shrine, Give, Ponder], rules=lambda: amendments)


def at_the_shrine(watcher):
    t = Table("germany", "america", expansions=[shrine(watcher)])
    t.start("start-of-turn")
    return t


def win_by_gifts(g):
    if len(g.state.of(Shrine).gifts) == 2:
        toolkit.win(g, 0, "piety")


def win_by_encoded_gifts(g):
    if b"[0,0]" in msgspec.json.encode(g.state.of(Shrine)):
        toolkit.win(g, 0, "piety")


def win_by_coins_given_in_place(g):
    gifts = g.state.of(Shrine).gifts
    if len(gifts) == 2:
        gifts.clear()
        tokens = ("civilization:germany",) * 15
        g.state.players[0] = replace(g.state.players[0], coin_tokens=tokens)


@pytest.mark.parametrize(
    "watcher", [win_by_gifts, win_by_encoded_gifts, win_by_coins_given_in_place]
)
def test_a_plugins_victory_on_its_own_state_needs_no_flag(watcher):
    t = at_the_shrine(watcher)
    t.play(0, Give())
    assert not t.game.is_over
    t.play(0, Give())
    assert t.game.result.winners == (0,)
    t.game.undo()
    t.play(0, Give())
    assert t.game.result.winners == (0,)


def test_a_watcher_changes_the_game_once_although_it_is_first_tried():
    def tithe(g):
        gifts = g.state.of(Shrine).gifts
        if gifts:
            toolkit.change_culture(g, gifts.pop(), 1)

    t = at_the_shrine(tithe)
    events = t.play(0, Give())
    assert (t.state.players[0].culture, len(events), t.state.of(Shrine).gifts) == (1, 1, [])


def test_a_watcher_is_left_alone_while_nothing_that_it_reads_changes():
    looks = []
    t = at_the_shrine(lambda g: looks.append(g.state.round))
    t.play(0, Give())
    looks.clear()
    t.play(0, Give(), Give())
    assert looks == []


def keep_asking(g):
    if g.state.of(Shrine).gifts:
        g.then(Ponder(0))


def test_a_watcher_that_always_asks_is_asked_once_for_each_change():
    t = at_the_shrine(keep_asking)
    t.play(0, Give())
    assert t.question(0) == "ponder"
    t.play(0, DECLINE)
    assert t.question(0) == "start-of-turn"


def test_a_watchers_own_error_reaches_the_caller_and_changes_nothing():
    t = at_the_shrine(lambda g: 1 / (1 - len(g.state.of(Shrine).gifts)))
    with pytest.raises(ZeroDivisionError):
        t.play(0, Give())
    assert t.state.of(Shrine).gifts == []


def test_the_suite_catches_a_watcher_that_acts_when_run_again():
    with pytest.raises(AssertionError, match="settling again changes the game: Ponder"):
        check_game("civ2010", players=2, expansions=[shrine(keep_asking)], rounds=3)


def test_the_suite_catches_a_shared_fact_that_was_changed():
    @memoized(lambda g: (g.state.cities,))
    def centres(cities):
        return [city.centres[0] for city in cities]

    def spoil(inner, g, seat):
        centres(g).append("a1")
        return inner(g, seat)

    spoiler = plugin("Spoiler", rules=lambda: [toolkit.end_phase_refusal.wrap(spoil)])
    with pytest.raises(AssertionError, match=r"cached value centres .* differs from a fresh one"):
        check_game("civ2010", players=2, expansions=[spoiler], rounds=3)
