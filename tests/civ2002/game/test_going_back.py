"""Taking back, previewing and replaying, in a game as it is and as it is loaded."""

from itertools import islice

import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002 import Bundle, events
from civcore.testing import Scenario
from tests.civ2002.choices.chooser import bot_game
from tests.civ2002.rules.battle.battlefield import FOOT, GUN, HORSE, field, fight
from tests.civ2002.rules.movement.mover import moving
from tests.civ2002.rules.purchase.shopper import shopping


@pytest.fixture(params=["as it is", "loaded"])
def reopen(request):
    def reopen(t):
        if request.param == "loaded":
            t.game = civcore.load(t.game.save())

    return reopen


def played():
    """Seat 0's first movement, in a game with no edit and with the seats in trade range."""
    t = Scenario(civ2002.new_game(players=2, seed=7, options=civ2002.Options(first_player=0)))
    for seat, region in [(0, "gaul"), (1, "italia"), (1, "nile"), (0, "persia")]:
        t.play(seat, f"pick-space {region}")
    while t.state.phase == "set-up":
        t.play(seat := t.game.to_act[0], t.game.default_action(seat))
    return t


def drafting():
    t = played()
    while t.question(0) != "trading":
        t.play(t.game.to_act[0], "done")
    t.play(0, "propose-deal 1")
    return t


def test_a_half_made_move_is_cancelled_pick_by_pick(reopen):
    t = played()
    start, menu, log = t.game.key(), t.menu(0), t.game.events(0)
    t.play(0, "select 1", "select 2", "go iberia")
    for selected in [(1, 2), (1,), ()]:
        reopen(t)
        t.game.take_back(0)
        assert t.game.view(0).selected == selected
    assert (t.game.key(), t.menu(0), t.game.events(0)) == (start, menu, log)


def test_a_term_is_removed_and_then_the_offer_is_unspent(reopen):
    t = drafting()
    t.play(0, "add-gold give 5", "add-settlement give gaul")
    stale = t.game.view(0).decision
    reopen(t)
    t.game.take_back(0)
    assert t.state.deal.gives == Bundle(gold=5)
    with pytest.raises(civcore.IllegalAction, match="decision"):
        t.game.apply(0, civ2002.actions.SendOffer(), decision=stale)
    for _ in range(2):
        reopen(t)
        t.game.take_back(0)
    assert (t.state.deal, t.state.offers_made) == (None, 0)


def test_an_offer_can_be_taken_back_until_it_is_answered(reopen):
    t = drafting()
    t.play(0, "add-gold give 5", "send-offer")
    reopen(t)
    t.game.take_back(0)
    t.play(0, "add-gold ask 1", "send-offer")
    t.play(1, "decline")
    reopen(t)
    assert not t.game.can_take_back(0)


def test_exploring_cannot_be_taken_back(reopen):
    t = played()
    t.play(0, "select 1", "go iberia", "explore iberia")
    reopen(t)
    assert not t.game.can_take_back(0)


def test_a_purchase_is_taken_back_with_its_fee(reopen):
    t = shopping("wheel", gold=100, owner=1)
    t.play(0, f"recruit {HORSE}")
    reopen(t)
    t.game.take_back(0)
    assert (t.gold(), t.pieces(0)) == ([100, 0], [])


def test_a_sealed_unit_can_be_changed_until_the_duel(reopen):
    t = field([FOOT, HORSE], [FOOT, GUN])
    fight(t)
    t.play(0, "commit 0 1")
    reopen(t)
    t.game.take_back(0)
    assert t.game.view(0).sealed == ()
    t.play(0, "commit 0 2")
    t.play(1, "commit 1 1")
    assert not any(map(t.game.can_take_back, (0, 1)))


def test_a_preview_stops_before_a_marker_a_die_or_a_rivals_answer(reopen):
    t = moving((0, "gaul", "settler"), (0, "gaul", FOOT), (1, "gaul", FOOT), (1, "iberia", FOOT))

    def foreseen(action):
        reopen(t)
        return [type(each) for each in t.game.preview(0, t.game.parse_action(action))]

    assert foreseen("explore gaul") == []
    t.play(0, "select 1")
    assert foreseen("go iberia") == [events.PiecesMoved]
    t.play(0, "go italia", "done")
    assert events.BattleBegan in foreseen("fight gaul")
    assert events.DiceRolled not in foreseen("fight gaul")


def test_a_preview_of_a_technology_shows_its_price_and_its_wonder():
    t = shopping()
    foreseen = t.game.preview(0, civ2002.actions.BuyTechnology("bronze-working"))
    assert [str(t.game.describe(each)).split(" (")[0] for each in foreseen] == [
        "Seat 0 pays 25 gold",
        "Seat 0 acquires Bronze Working",
        "Seat 0 acquires the wonder Colossus",
    ]


def test_at_gives_each_earlier_table(reopen):
    earlier = {}
    for game, seat in islice(bot_game(4), 0, 400, 57):
        earlier[len(game.history)] = game.key(), seat, game.panels(seat), game.menu(seat)
    t = Scenario(game)
    reopen(t)
    for count, (key, seat, panels, menu) in earlier.items():
        then = t.game.at(count)
        assert (then.key(), then.panels(seat), then.menu(seat)) == (key, panels, menu)
