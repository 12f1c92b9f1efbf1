"""``resign`` and ``default_action``."""

import pytest

import civcore
from civcore import Record
from civcore.engine import GameEnded, SeatResigned
from tests.engine import toy
from tests.engine.toy import Bid, Keep


def new(players=3):
    return civcore.new_game("toy", players=players, seed=1, expansions=[toy])


def test_the_last_seat_left_wins():
    game = new(players=2)
    assert game.seat(0).resign() == (SeatResigned(0), GameEnded("resignation", (1,)))
    assert (game.result.winners, game.result.truncated) == ((1,), False)
    assert game.history == (Record(0, None),)
    [result] = [panel for panel in game.panels(None) if panel.id == "result"]
    assert [item.ref for row in result.rows for item in row.items] == ["seat:1", "seat:0"]


def test_a_seat_that_has_resigned_is_never_asked_again():
    game = new()
    numbers = [game.view(seat).decision for seat in (1, 2)]
    game.resign(0)
    assert (game.to_act, game.view(1).resigned) == ((1, 2), (0,))
    for seat, number in zip((1, 2), numbers, strict=True):
        game.apply(seat, Bid(0), decision=number)
    # Seat 0 wins a tied auction, and keeps its gem twice.
    assert (game.state.round, game.to_act) == (2, (1, 2))
    assert 0 not in game.playout(1, rounds=0).to_act


def test_a_resignation_is_saved_replayed_and_undone():
    game = new()
    game.resign(1)
    game.apply(0, Bid(2))
    loaded = civcore.load(game.save(), expansions=[toy])
    assert [loaded.at(n).to_act for n in range(3)] == [(0, 1, 2), (0, 2), (2,)]
    assert not game.can_take_back(1)
    game.undo()
    game.undo()
    assert game.save() == new().save()


@pytest.mark.parametrize(("seat", "code"), [(0, "out-of-game"), (3, "unknown-seat")])
def test_a_seat_that_is_not_playing_cannot_resign(seat, code):
    game = new()
    game.resign(0)
    saved = game.save()
    with pytest.raises(civcore.IllegalAction) as raised:
        game.resign(seat)
    assert (raised.value.reason.code, game.save()) == (code, saved)


def test_nobody_resigns_a_game_that_is_over():
    game = new(players=2)
    game.resign(0)
    with pytest.raises(civcore.IllegalAction, match="over"):
        game.resign(1)


def finished(winners):
    game = new()
    game.resign(0)
    with game._editing() as g:
        g.finish("test", winners)
    return game


def test_a_rule_cannot_make_a_resigned_seat_a_winner():
    assert finished([0, 2]).result.winners == (2,)
    result = finished([0]).result
    assert result.winners == (1 if result.scores[1] > result.scores[2] else 2,)


def test_a_race_goes_on_when_a_resigned_seat_crosses_the_line(monkeypatch):
    monkeypatch.setattr(toy.Rules, "won_on_points", False)
    assert not finished([0]).is_over


def test_the_default_action_is_the_first_where_there_is_no_pass():
    game = new(players=2)
    assert game.seat(1).default_action() == Bid(0)
    game.apply(0, Bid(1))
    game.apply(1, Bid(0))
    assert game.default_action(0) == Keep()
    with pytest.raises(civcore.IllegalAction, match="not for seat 1"):
        game.default_action(1)


def test_a_default_action_that_is_not_legal_is_a_named_error(monkeypatch):
    monkeypatch.setattr(toy.Auction, "default_action", lambda *_: Keep(), raising=False)
    with pytest.raises(civcore.PluginError, match="default action of auction, keep, is not legal"):
        new().default_action(0)
