"""``take_back``, ``at`` and ``key``."""

import msgspec
import pytest

import civcore
from tests.engine import toy
from tests.engine.toy import Bid, Keep, Swap
from tests.rulesets import every_ruleset, play, start


def new(players=2, seed=1):
    return civcore.new_game("toy", players=players, seed=seed, expansions=[toy])


def reloaded(game):
    return civcore.load(game.save(), expansions=[toy])


def trading():
    """Seat 0 has won the auction, and is asked twice whether to keep its gem."""
    game = new()
    game.apply(0, Bid(1))
    game.apply(1, Bid(0))
    return game


either_way = pytest.mark.parametrize("then", [lambda game: game, reloaded], ids=["kept", "loaded"])


@either_way
def test_a_harmless_action_is_taken_back_whole(then):
    game = trading()
    before = game.copy()
    game.apply(0, Keep())
    game = then(game)
    assert [game.can_take_back(seat) for seat in (0, 1)] == [True, False]
    game.seat(0).take_back()
    assert (game.state, game.history) == (before.state, before.history)
    assert game.events(0) == before.events(0)
    assert reloaded(game).history == before.history


def test_decision_numbers_rise_so_that_a_stale_answer_is_refused():
    game = trading()
    numbers = [game.view(0).decision]
    game.apply(0, Keep())
    numbers.append(game.view(0).decision)
    game.take_back(0)
    assert game.view(0).decision > max(numbers)
    for stale in numbers:
        with pytest.raises(civcore.IllegalAction, match="answers decision"):
            game.apply(0, Keep(), decision=stale)
    assert reloaded(game).view(0).decision == game.view(0).decision


@either_way
def test_a_draw_cannot_be_taken_back(then):
    game = trading()
    game.apply(0, Swap())
    game = then(game)
    saved = game.save()
    assert not game.can_take_back(0)
    with pytest.raises(civcore.IllegalAction) as raised:
        game.take_back(0)
    assert (raised.value.reason.code, game.save()) == ("cannot-take-back", saved)


def test_a_look_at_a_hidden_card_cannot_be_taken_back():
    def peek(self, g, action):
        g.state.gems[1] = g.show(g.state.gems[1], 0)

    game = trading()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(toy.Trade, "answer", peek)
        game.apply(0, Keep())
        assert not game.can_take_back(0)


@either_way
def test_a_sealed_answer_is_taken_back_from_under_later_ones(then):
    game = new(players=3)
    game.apply(0, Bid(3))
    game.apply(1, Bid(2))
    game = then(game)
    waiting = game.view(2).decision
    game.take_back(0)
    assert game.to_act == (0, 2)
    assert [game.view(seat).sealed for seat in (0, 1)] == [(), (Bid(2),)]
    assert game.history == (civcore.Record(1, Bid(2)),)
    game.apply(2, Bid(0), decision=waiting)


def test_no_answer_is_taken_back_once_the_bids_are_opened():
    game = trading()
    assert not game.can_take_back(0)
    assert not game.can_take_back(1)


def test_an_action_stands_once_another_seat_has_acted():
    game = trading()
    game.apply(0, Keep())
    game.apply(0, Keep())
    assert game.can_take_back(0)
    game.apply(1, Bid(0))
    assert not game.can_take_back(0)


def test_actions_are_taken_back_one_after_another():
    game = trading()
    before = game.state
    game.apply(0, Keep())
    game.apply(0, Keep())
    game = reloaded(game)
    game.take_back(0)
    game.take_back(0)
    assert game.state == before
    assert not game.can_take_back(0)


@every_ruleset
def test_at_gives_each_earlier_point_before_and_after_a_load(name):
    game, past = start(name), {}
    for count in range(70):
        past[count] = game.copy()
        play(game, 1)
    loaded = civcore.load(past[50].save())
    for record in game.history[50:]:
        loaded.apply(record.seat, record.action)
    for count in (0, 1, 31, 32, 33, 49, 50, 51, 69):
        assert game.at(count).save() == loaded.at(count).save() == past[count].save()


def test_an_earlier_point_plays_on_by_itself():
    game = trading()
    saved, earlier = game.save(), game.at(1)
    earlier.apply(1, Bid(4))
    assert (earlier.to_act, game.save()) == ((1,), saved)


@pytest.mark.parametrize("n", [-1, 3, 1.0, True, "1", None, 10**400])
def test_a_bad_record_number_is_refused(n):
    with pytest.raises(civcore.IllegalAction, match="The history has 2 records"):
        trading().at(n)


def test_a_loaded_game_goes_back_across_an_edit():
    game = trading()
    with game.edit() as state:
        state.gold = [9, 9]
    game.apply(0, Keep())
    loaded = reloaded(reloaded(game))
    assert [loaded.at(n).state.gold for n in range(5)] == [[4, 4]] * 2 + [[3, 4]] + [[9, 9]] * 2
    loaded.take_back(0)
    assert loaded.state == reloaded(loaded).at(3).state == game.at(3).state


def test_a_loaded_sample_goes_back_to_where_it_was_taken():
    sample = trading().sample(0, 5)
    first = sample.state
    sample.apply(0, Keep())
    assert reloaded(sample).at(0).state == first
    assert reloaded(reloaded(sample).at(0)).state == first


def test_a_history_that_todays_rules_refuse_names_the_record_and_plays_on():
    save = msgspec.json.decode(trading().save())
    save["history"][1]["action"]["amount"] = 5
    game = civcore.load(msgspec.json.encode(save), expansions=[toy])
    assert game.at(1).to_act == (1,)
    with pytest.raises(civcore.SaveError, match=r"record 1 of the history \(seat 1: bid 5\)"):
        game.at(2)
    assert not game.can_take_back(1)
    game.apply(0, Keep())
    game.take_back(0)
    assert len(game.history) == 2


def test_a_key_tells_positions_apart_and_not_the_ways_to_them():
    one, other = new(), new()
    for game, order in ((one, (0, 1)), (other, (1, 0))):
        for seat in order:
            game.apply(seat, Bid(1 - seat))
    assert one.history != other.history
    assert one.key() == other.key() == reloaded(one).key()
    other.apply(0, Keep())
    assert one.key() != other.key()


def test_a_seats_key_rests_on_what_it_knows():
    game = trading()
    samples = [game.sample(0, seed) for seed in range(6)]
    assert {each.seat(0).key() for each in samples} == {game.seat(0).key()}
    gems = {each.state.gems[1].face for each in samples}
    assert len({each.seat(1).key() for each in samples}) == len(gems) > 1
    assert len({each.key() for each in samples}) == len(gems)
