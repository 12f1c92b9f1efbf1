import copy
import pickle

import msgspec
import pytest

import civcore
from civcore.testing import Scenario
from tests.engine import toy
from tests.engine.toy import Bid, Explode, Keep, Swap


def new(seed=1, rounds=50):
    return civcore.new_game(
        "toy", players=2, seed=seed, expansions=[toy], options={"max_rounds": rounds}
    )


@pytest.fixture
def game():
    return new()


@pytest.fixture
def trading(game):
    """Seat 0 has won the auction."""
    game.apply(0, Bid(1))
    game.apply(1, Bid(0))
    return game


def code_of(call, *args, **kwargs):
    with pytest.raises(civcore.IllegalAction) as raised:
        call(*args, **kwargs)
    return raised.value.reason.code


def test_sealed_answers_are_only_recorded_until_all_are_in(game):
    before = game.view(1)
    game.apply(0, Bid(3))
    assert game.to_act == (1,)
    assert game.view(1) == before
    assert game.view(0).sealed == (Bid(3),)
    assert game.state.gold == [4, 4]
    game.apply(1, Bid(2))
    assert game.state.gold == [1, 4]


def test_the_order_of_sealed_answers_changes_nothing(game):
    other = game.copy()
    for each, order in ((game, (0, 1)), (other, (1, 0))):
        for seat in order:
            each.apply(seat, Bid(2))
    assert game.state == other.state
    assert game.events(0) == other.events(0)
    assert game.view(0) == other.view(0)


def test_a_lone_answer_is_taken_without_asking(game):
    with game.edit() as state:
        state.gold[1] = 0
    assert game.to_act == (0,)


def test_a_stale_decision_is_refused_while_simultaneous_ones_both_land(game):
    first, second = game.view(0).decision, game.view(1).decision
    game.apply(0, Bid(1), decision=first)
    game.apply(1, Bid(0), decision=second)
    asked = game.view(0).decision
    game.apply(0, Keep(), decision=asked)
    assert code_of(game.apply, 0, Keep(), decision=asked) == "stale-decision"


def test_refusals_name_their_rule(game):
    assert str(game.why_not(0, Bid(5))) == "You cannot afford 5."
    assert game.why_not(0, Bid(4)) is None
    assert code_of(game.apply, 0, Keep()) == "not-an-answer"
    assert code_of(game.apply, 0, Bid(6)) == "malformed-action"
    game.apply(0, Bid(0))
    assert code_of(game.apply, 0, Bid(0)) == "not-to-act"
    assert game.legal_actions(0) == ()


def test_the_menus_own_action_is_the_one_recorded(game):
    game.apply(0, Bid(True))
    assert type(game.history[-1].action.amount) is int


def test_a_rule_that_raises_half_way_changes_nothing(trading):
    saved = trading.save()
    with pytest.raises(ZeroDivisionError):
        trading.apply(0, Explode())
    assert trading.save() == saved


def test_an_earlier_state_stays_a_snapshot(game):
    before = game.state
    game.apply(0, Bid(1))
    game.apply(1, Bid(0))
    assert (before.gold, before.of(toy.Purse).spent) == ([4, 4], [])


def test_events_reach_their_audience_and_are_numbered_for_it(trading):
    known = len(trading.events(1))
    (seen,) = trading.apply(0, Swap())
    assert seen.gem == trading.state.gems[0].face
    assert [str(event) for event in trading.events(1, since=known)] == ["Seat 0 draws a gem."]
    assert trading.events(None) == trading.events(1)


@pytest.mark.parametrize(
    "clone", [civcore.Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_independent_with_the_same_dice(trading, clone):
    twin, saved = clone(trading), trading.save()
    drawn = twin.apply(0, Swap())
    assert trading.save() == saved
    assert trading.apply(0, Swap()) == drawn


def test_a_sample_redraws_others_secrets_and_reopens_their_choices(game):
    game.apply(1, Bid(3))
    samples = [game.sample(0, seed) for seed in range(30)]
    assert {sample.state.gems[0].face for sample in samples} == {game.state.gems[0].face}
    assert len({sample.state.gems[1].face for sample in samples}) > 5
    assert {sample.to_act for sample in samples} == {(0, 1)}
    assert not samples[0].can_undo


def test_undo_goes_back_through_many_checkpoints(game):
    past = []
    while len(past) < 100:
        past.append((game.save(), game.view(0), game.events(0)))
        seat = game.to_act[0]
        game.apply(seat, Swap() if Swap() in game.legal_actions(seat) else Bid(0))
    for expected in reversed(past):
        game.undo()
        assert (game.save(), game.view(0), game.events(0)) == expected
    assert code_of(game.undo) == "nothing-to-undo"


def test_undo_is_fair_only_if_nothing_was_drawn_revealed_or_asked(game):
    fair = []
    for seat, action in [(0, Bid(1)), (1, Bid(0)), (0, Swap())]:
        game.apply(seat, action)
        fair.append(game.undo_is_fair)
    game.undo()
    for _ in range(2):
        game.apply(0, Keep())
        fair.append(game.undo_is_fair)
    assert fair == [True, False, False, True, False]


def test_undo_stops_at_an_edit_and_at_a_load(trading):
    assert trading.can_undo
    assert not civcore.load(trading.save(), expansions=[toy]).can_undo
    with trading.edit():
        pass
    assert not trading.can_undo
    assert trading.history[-1] == civcore.Record(None, None)


@pytest.mark.parametrize(
    ("value", "cause"),
    [(-1, r">= 0 - at `\$.gold\[0\]`"), ("many", "Expected `int`"), (object(), "unsupported")],
)
def test_an_invalid_edit_is_dropped(game, value, cause):
    saved = game.save()
    with pytest.raises(civcore.SetupError, match=cause), game.edit() as state:
        state.gold[0] = value
    assert game.save() == saved


def test_an_edit_reopens_a_sealed_answer_that_it_makes_illegal(game):
    game.apply(0, Bid(4))
    with game.edit() as state:
        state.gold[0] = 2
    assert game.to_act == (0, 1)


def test_a_draw_can_be_fixed(trading):
    scenario = Scenario(trading)
    wanted = trading.state.decks["gems"].pool[-1]
    scenario.fix("gems", wanted)
    assert scenario.play(0, "swap")[0].gem == wanted
    scenario.fix("gems", wanted)
    with pytest.raises(civcore.SetupError, match="outcome of the draw 'gems'"):
        scenario.play(0, "swap")


def test_the_round_limit_truncates():
    game = new(rounds=1)
    Scenario(game).play(1, "bid 0")
    Scenario(game).play(0, "bid 0", "keep", "keep")
    assert (game.result.reason, game.result.truncated, game.result.winners) == (
        "round-limit",
        True,
        (),
    )
    assert code_of(game.apply, 0, Keep()) == "game-over"


def test_a_seed_fixes_the_deal_and_none_draws_a_fresh_one():
    assert new(7).state == new(7).state
    assert len({new(None).state.chance.seed for _ in range(3)}) == 3
    assert len({new(seed).state.gems[0].face for seed in range(200)}) == 12


def test_a_ruleset_is_assembled_once():
    assert new(1).rules is new(2).rules


def test_notes_are_saved_and_copied_but_not_sampled(game):
    game.notes["seats"] = "me,bot"
    assert (
        civcore.load(game.save(), expansions=[toy]).notes
        == game.copy().notes
        == {"seats": "me,bot"}
    )
    assert game.sample(0, 1).notes == {}


def test_text_and_wire_forms(game):
    assert str(Bid(2)) == "bid 2"
    assert game.parse_action("  bid   2\r\n") == Bid(2)
    assert msgspec.json.encode(Bid(2)) == b'{"type":"bid","amount":2}'
    with pytest.raises(civcore.MalformedAction, match="did you mean 'swap'"):
        game.parse_action("swop")
