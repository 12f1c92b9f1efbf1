"""Claims on wonders and leaders: open by default, or sealed."""

from random import Random

import pytest
from msgspec.structs import replace

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import Claim
from civ_expansions.path_of_civilization.bot import HeuristicBot
from civcore.plugins import ruleset
from tests.path_of_civilization.tables import Table, hook, with_copies

EGYPT, MAYA, ROME, CHINA = range(4)


def market(players, *cards, **options):
    """Everyone can afford any card of level I."""
    table = Table(players, **options)
    for seat in range(players):
        table.set(seat, ambassadors=3, builders=3)
    return table.market(*cards)


def claim(table, *cards):
    """Answer for each seat that is asked, in order. None is a pass."""
    for seat, card in zip(table.game.to_act, cards, strict=True):
        table.play(seat, f"buy {table.card(card).ref}" if card else "decline")
    return table


def leaders(table):
    return [player.leader for player in table.state.players]


def story(table, last):
    return [str(table.game.describe(event)) for event in table.game.events(None)[-last:]]


def test_the_rulebooks_four_players_contest_leaders():
    table = market(4, "euclid", "confucius", "cleopatra", "sappho")
    claim(table, "euclid", "euclid", "cleopatra", "confucius")
    assert table.refusal(MAYA, "buy leader:euclid") == "outranked"
    claim(table, "euclid", "confucius", "cleopatra", "confucius")
    assert table.game.to_act == (EGYPT, ROME, CHINA)
    assert [table.change(seat) for seat in range(4)] == [{}] * 4
    claim(table, "euclid", "cleopatra", None)
    assert leaders(table) == ["euclid", "confucius", "cleopatra", None]
    assert [p.ambassadors for p in table.state.players] == [0, 1, 0, 3]
    assert table.state.leaders == ("sappho",)
    assert table.settled


@pytest.mark.parametrize("first", ["sappho", None])
def test_a_player_with_priority_may_change_to_the_card_that_a_rival_has_claimed(first):
    table = claim(market(2, "euclid", "sappho"), first, "euclid")
    assert Claim(MAYA, "leader:euclid") in table.game.view(EGYPT).claims
    claim(table, "euclid", "euclid")
    assert table.menu(MAYA) == ["buy leader:sappho", "decline"]
    claim(table, "sappho")
    claim(table, "euclid")
    assert leaders(table) == ["euclid", "sappho"]


def test_a_player_who_lacks_the_priority_cannot_change_to_a_claimed_card():
    table = claim(market(2, "euclid", "sappho"), "euclid", "sappho")
    assert table.refusal(MAYA, "buy leader:euclid") == "outranked"
    assert table.game.view(None).lost_claims == (Claim(MAYA, "leader:euclid"),)


def test_a_card_that_its_holder_leaves_is_free_for_the_player_who_lost_it():
    table = claim(market(2, "euclid", "sappho"), "euclid", "euclid")
    claim(table, None, None)
    assert story(table, 1) == ["Egypt withdraws the claim on Euclid."]
    claim(table, "euclid")
    claim(table, None)
    assert leaders(table) == [None, "euclid"]
    assert table[EGYPT].ambassadors == 3


def test_a_rivals_pass_is_a_reason_to_choose_again():
    table = claim(market(2, "euclid", "sappho"), None, "sappho")
    claim(table, None, "euclid").all_content()
    assert leaders(table) == [None, "euclid"]


def test_nobody_is_asked_again_if_all_pass_or_if_no_rival_could_buy():
    assert claim(market(3, "euclid"), None, None, None).settled
    table = claim(Table(3).set(ROME, ambassadors=3).market("euclid", "sappho"), "euclid")
    assert (table.settled, table[ROME].leader) == (True, "euclid")


def test_a_player_changes_three_times_at_most_but_may_always_leave_a_lost_card():
    table = claim(market(2, "sappho", "theano", "confucius", "moses"), None, "moses")
    claim(table, "sappho", "confucius")
    claim(table, None, "moses")
    claim(table, None, "theano")
    assert table.game.view(None).revisions_left == (1, 0)
    claim(table, "theano")
    assert table.game.to_act == (MAYA,)
    claim(table, "confucius")
    assert leaders(table) == ["theano", "confucius"]


def test_leaving_a_lost_card_is_no_revision_and_each_step_has_its_own_three():
    table = claim(market(2, "pyramids", "parthenon"), "pyramids", "pyramids")
    claim(table, "pyramids", "parthenon")
    assert table.game.view(None).revisions_left == (3, 3)
    claim(table, None)
    assert table.game.view(None).revisions_left == (2, 3)
    table.all_content().market("euclid", "sappho")
    assert table.game.view(None).revisions_left == ()
    assert claim(table, "euclid", None).game.view(None).revisions_left == (3, 3)


def test_two_copies_of_a_card_serve_the_two_best_priorities():
    table = claim(
        market(3, "euclid", "euclid", packs=with_copies("leader", "euclid", 2)),
        None,
        "euclid",
        None,
    )
    assert "buy leader:euclid" in table.menu(ROME)
    claim(table, "euclid", "euclid", "euclid").all_content()
    assert leaders(table) == ["euclid", "euclid", None]


class Twin:
    @civcore.hookimpl
    def civcore_path_components(self):
        yield replace(ruleset("path").civilizations["egypt"], id="twin")


def test_between_two_equal_boards_the_loser_cannot_claim_the_card_for_ever():
    table = market(2, "euclid", expansions=[Twin()], civilizations=["egypt", "twin"])
    assert claim(table, "euclid", "euclid").game.to_act == (EGYPT,)


@pytest.mark.parametrize("seed", range(20))
def test_restless_players_come_to_an_end_with_a_card_each_at_most(seed):
    table, rng = market(5, "sappho", "theano", "euclid", "confucius"), Random(seed)
    answers = 0
    while not table.settled:
        seat = rng.choice(table.game.to_act)
        table.game.apply(seat, rng.choice(table.game.legal_actions(seat)))
        answers += 1
        assert answers < 200
    bought = [name for name in leaders(table) if name]
    assert sorted([*bought, *table.state.leaders]) == ["confucius", "euclid", "sappho", "theano"]


def test_the_question_says_what_can_be_kept_or_withdrawn():
    table = claim(market(2, "euclid", "sappho"), "euclid", "euclid")
    assert story(table, 3) == [
        "Egypt claims Euclid.",
        "Maya claims Euclid.",
        "Maya lacks the priority for Euclid.",
    ]
    assert [str(table.game.view(seat).question.prompt) for seat in (EGYPT, MAYA)] == [
        "The claims are open. Keep your choice, or change it (changes left: 3).",
        "You may buy a leader.",
    ]
    assert [str(choice.label) for choice in table.game.menu(EGYPT)] == [
        "Keep your claim on Euclid, for 3",
        "Buy Sappho for 2",
        "Withdraw your claim on Euclid",
    ]


def test_a_learner_can_tell_its_own_claim_from_a_rivals():
    def observed(*cards):
        game = claim(market(2, "euclid", "theano"), *cards).game
        return hook(game, "observation")(game.view(EGYPT))

    assert observed("euclid", "theano") != observed("theano", "euclid")


def test_the_bot_keeps_its_claim_when_another_card_is_as_good():
    table = claim(market(2, "theano", "wu-zetian"), "theano", None)
    table.lay(resolved=("challenge:distillation", "challenge:military-tradition"))
    choices = {str(HeuristicBot().choose(table.game.seat(EGYPT), Random(n))) for n in range(20)}
    assert choices == {"buy leader:theano"}


def test_a_game_saved_amid_open_claims_goes_on():
    table = claim(market(2, "euclid", "sappho"), None, "euclid")
    claim(table, "euclid", "euclid")
    game = path.load(table.game.save())
    assert (game.view(MAYA), game.to_act) == (table.game.view(MAYA), (MAYA,))


def test_with_sealed_claims_only_a_loser_chooses_again():
    table = market(4, "euclid", "confucius", "cleopatra", "sappho", sealed_claims=True)
    claim(table, "euclid", "euclid", "cleopatra", "confucius")
    assert table.game.to_act == (MAYA,)
    assert table.refusal(MAYA, "buy leader:euclid") == "outranked"
    assert Claim(CHINA, "leader:confucius") in table.game.view(None).claims
    assert table.game.view(None).revisions_left == ()
    assert claim(table, "confucius").game.to_act == (CHINA,)
    claim(table, None)
    assert leaders(table) == ["euclid", "confucius", "cleopatra", None]


def test_with_sealed_claims_a_pass_is_final_and_a_loser_with_no_other_card_is_not_asked():
    table = market(3, "pyramids", "eiffel-tower", sealed_claims=True)
    assert claim(table, "pyramids", "pyramids", None).settled
    assert [p.wonders for p in table.state.players] == [("pyramids",), (), ()]


@pytest.mark.parametrize("sealed", [False, True], ids=["open", "sealed"])
def test_a_claim_that_an_edit_has_made_void_is_dropped(sealed):
    table = claim(market(2, "pyramids", "parthenon", sealed_claims=sealed), "pyramids", "pyramids")
    table.set(EGYPT, builders=0).play(MAYA, "decline")
    assert (table.all_content()[EGYPT].builders, table[EGYPT].wonders) == (0, ())
    assert table.state.wonders == ("pyramids", "parthenon")
