"""What a choice says that it destroys, wastes or starts. Each is checked against the play."""

import pytest

from civ_expansions.civ2002 import events
from tests.civ2002.choices.chooser import choice, warnings
from tests.civ2002.rules.movement.mover import ARMY, PLANE, moving
from tests.civ2002.rules.purchase.shopper import shopping
from tests.civ2002.rules.trade.traders import neighbours
from tests.civ2002.table import Table

BATTLE = "This starts a battle in Gaul, from which nobody retreats."
LAST_OFFER = "You can propose no other deal after this one this round."


def codes(t, action, seat=0):
    return [each.code for each in choice(t, action, seat).warnings]


def test_a_step_and_a_stop_warn_of_a_battle():
    t = moving(
        (0, "italia", ARMY), (0, "iberia", ARMY), (1, "gaul", ARMY), (1, "balkans", "settler")
    )
    intercept = "Seat 1 may intercept in Gaul, which starts a battle."
    assert warnings(t, "done") == warnings(t, "select 1") == []
    assert warnings(t, "select 2") == [intercept]  # Gaul is its only step.
    t.play(0, "select 1")
    assert warnings(t, "go gaul") == [intercept]
    assert warnings(t, "go balkans") == []
    t.play(0, "go gaul")
    assert (warnings(t, "accept", 1), warnings(t, "decline", 1)) == ([BATTLE], [])
    t.play(1, "accept")
    assert codes(t, "select 2") == ["enters-battle"]
    assert warnings(t, "done") == [BATTLE]
    t.play(0, "done")
    assert t.told(events.BattleBegan)


def test_declaring_a_battle_warns_and_flying_over_an_army_does_not():
    t = moving((0, "gaul", ARMY), (0, "gaul", PLANE), (1, "gaul", ARMY), (1, "iberia", ARMY))
    t.play(0, "select 2")
    assert warnings(t, "go iberia") == []
    t.game.take_back(0)
    t.play(0, "done")
    assert warnings(t, "fight gaul") == [BATTLE]


def test_a_stop_warns_of_an_aircraft_that_cannot_land_and_of_a_marker_left():
    t = moving((0, "nile", PLANE), (0, "gaul", "settler"))
    assert warnings(t, "done") == [
        "Biplane 1 in Nile will have no base, and is destroyed.",
        "Your settler has not explored Gaul.",
    ]
    t.play(0, "done")
    assert PLANE not in t.kinds(0)


def test_destroying_a_region_warns_of_own_losses_of_waste_and_of_an_elimination():
    t = moving((0, "gaul", ARMY), (1, "nile", ARMY), era="modern")
    t.settle(0, "gaul", 2)
    t.set(0, wonders=("manhattan-project",))
    own = "You destroy what is yours: Town in Gaul, Spearman 1 in Gaul."
    assert warnings(t, "destroy-region gaul") == [own]
    assert codes(t, "destroy-region italia") == ["destroys-nothing"]
    assert warnings(t, "destroy-region aotearoa") == ["This eliminates seat 1."]
    assert warnings(t, "destroy-region nile") == []


def test_the_last_draft_warns_that_it_ends_the_trading():
    t = neighbours(offers_per_round=2)
    t.turn("trade")
    assert warnings(t, "propose-deal 1") == []
    t.play(0, "propose-deal 1")
    assert warnings(t, "withdraw") == []
    t.play(0, "withdraw")
    assert warnings(t, "propose-deal 1") == [LAST_OFFER]
    t.play(0, "propose-deal 1")
    t.play(0, "add-loan give gaul")
    assert warnings(t, "send-offer") == [LAST_OFFER]
    (ends,) = choice(t, "withdraw").warnings
    assert ends.text == "This was your last offer, so withdrawing it ends your trading."
    assert t.game.words("fr").say(ends).endswith("la retirer met fin à vos échanges.")
    t.play(0, "withdraw")
    assert t.idle


def test_withdrawing_the_last_draft_ends_nothing_while_a_swap_can_be_imposed():
    t = neighbours(offers_per_round=1)
    t.set(0, wonders=("magellans-voyage",))
    t.turn("trade")
    t.play(0, "propose-deal 1")
    assert warnings(t, "withdraw") == [LAST_OFFER]
    t.play(0, "withdraw")
    assert "force-swap 1" in map(str, t.game.legal_actions(0))


def test_an_offer_to_a_resigned_player_warns():
    t = neighbours(3)
    t.turn("trade")
    t.game.resign(1)
    assert codes(t, "propose-deal 1") == ["partner-has-resigned"]


@pytest.mark.parametrize(
    ("terms", "loser"),
    [
        (["add-settlement give gaul"], 0),
        (["add-piece give 1"], 1),
        (["add-settlement give gaul", "add-piece give 1"], None),
    ],
)
def test_a_deal_warns_whoever_would_lose_an_aircraft(terms, loser):
    t = neighbours()
    t.put(0, "gaul", PLANE)
    t.turn("trade")
    t.play(0, "propose-deal 1", *terms)
    assert bool(warnings(t, "send-offer")) == (loser == 0)
    t.play(0, "send-offer")
    assert bool(warnings(t, "accept", 1)) == (loser == 1)
    t.play(1, "accept")
    assert [each.seat for each in t.told(events.PieceDestroyed)] == [loser][: loser is not None]


def test_only_the_first_technology_of_the_next_era_warns_and_then_improvements_do():
    t = shopping("pottery-specialization")
    t.know(*t.rules.technologies["theology"].prerequisites)
    t.know(*{*t.rules.technologies["engineering"].prerequisites} - {*t.state.in_play})
    assert codes(t, "buy-technology theology") == ["brings-next-era"]
    assert warnings(t, "buy-improvement granary") == []
    t.play(0, "buy-technology theology")
    assert "brings-next-era" not in codes(t, "buy-technology engineering")
    assert codes(t, "buy-improvement granary") == ["improvement-never-earns"]


@pytest.mark.parametrize(("size", "lost"), [(1, 1), (2, 0)])
def test_free_pieces_with_no_room_warn(size, lost):
    t = Table(homeless=[0])
    t.settle(0, "gaul", size)
    t.set(0, gold=100)
    t.turn("purchase")
    warned = choice(t, "buy-technology masonry").warnings
    assert sum(each.params["count"] for each in warned) == lost
    t.play(0, "buy-technology masonry")
    assert len(t.told(events.PieceForfeited)) == lost


def test_a_technology_and_its_wonder_share_the_room():
    t = shopping(era="medieval")
    t.know(*t.rules.technologies["feudalism"].prerequisites)
    warned = choice(t, "buy-technology feudalism").warnings
    t.play(0, "buy-technology feudalism")
    assert sum(each.params["count"] for each in warned) == len(t.told(events.PieceForfeited)) > 0


def test_an_old_technology_warns_of_what_is_void():
    t = shopping(era="medieval")
    assert codes(t, "buy-technology masonry") == ["wonder-only-scores"]
    assert codes(t, "buy-technology pottery-specialization") == ["free-improvement-lost"]
    assert codes(t, "buy-technology alphabet-writing") == []


def test_a_free_upgrade_warns_if_nothing_can_grow():
    t = shopping("construction", era="medieval")
    t.know(*{*t.rules.technologies["chemistry"].prerequisites} - {*t.state.in_play})
    assert codes(t, "buy-technology chemistry") == []
    t.play(0, "upgrade iceland")
    assert codes(t, "buy-technology chemistry") == ["free-upgrade-lost"]


def test_a_short_game_warns_of_the_roll():
    t = shopping("feudalism", owner=1, era="medieval", length="short")
    t.know(*t.rules.technologies["theology"].prerequisites)
    last = "On a roll of 2 or less, this round is the last."
    assert warnings(t, "buy-technology theology") == [last]


def test_an_ending_warns_and_says_who_would_win():
    t = shopping("fusion", era="modern")
    t.set(0, wonders=("apollo-program",))
    assert warnings(t, "declare-ending military") == ["The game will end with this round."]
    t.settle(1, "gaul", 4)
    assert codes(t, "declare-ending military") == ["makes-last-round", "behind-at-ending"]
    ship = "buy-wonder alpha-centauri-ship"
    assert warnings(t, ship) == ["This ends the game at once."]
    t.settle(1, "nile")
    assert warnings(t, ship)[1] == "As things stand seat 1 would win, by 6 points to your 5."
    t.play(0, ship)
    assert t.game.result.scores == (5, 6)
