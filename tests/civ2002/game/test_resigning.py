"""A seat that resigns wins no ending, and the others play on."""

from itertools import islice
from random import Random

import pytest

import civcore
from civ_expansions.civ2002 import events
from civ_expansions.civ2002.bot import HeuristicBot, prospects
from tests.civ2002.choices.chooser import bot_game, crowded_game
from tests.civ2002.panels.reader import labels, panel
from tests.civ2002.rules.battle.battlefield import FOOT, field, fight
from tests.civ2002.rules.trade.traders import neighbours
from tests.civ2002.table import Table


def leader_resigns(**options):
    """Seat 2 leads by far, and seat 1 is ahead of seat 0."""
    t = Table(3, **options)
    for seat, regions in (
        (1, ["gaul", "italia", "iberia"]),
        (2, ["nile", "sudan", "ural", "gobi"]),
    ):
        for region in regions:
            t.settle(seat, region, 4)
    t.set(0, gold=500)
    t.phase("purchase")
    t.game.resign(2)
    t.game = civcore.load(t.game.save())
    return t


@pytest.mark.parametrize(
    ("ending", "era", "length", "action"),
    [
        ("diplomatic", "modern", "full", "declare-ending diplomatic"),
        ("military", "modern", "full", "declare-ending military"),
        ("technological", "modern", "full", "buy-wonder alpha-centauri-ship"),
        ("short-game", "medieval", "short", "buy-technology theology"),
        ("medium-game", "industrial", "medium", "buy-technology economics"),
    ],
)
def test_the_best_of_the_others_wins_each_ending(ending, era, length, action):
    t = leader_resigns(era=era, length=length)
    if length == "full":
        t.know("fusion")
        t.set(0, wonders=("united-nations", "apollo-program"))
    else:
        t.know(*t.rules.technologies[action.split()[1]].prerequisites)
        t.fix("ending", 1)
    t.play(0, action)
    while not t.game.is_over:
        t.play(seat := t.game.to_act[0], t.game.default_action(seat))
    result = t.game.result
    assert (result.reason, result.winners) == (ending, (1,))
    assert max(result.scores) == result.scores[2]
    assert "A player who has resigned is not counted." in labels(panel(t, "result"))


def test_eliminating_the_last_rival_who_has_not_resigned_wins():
    t = field([FOOT], [], [], homeless=[1])
    t.settle(1, "gaul")
    t.put(0, "nile", FOOT)
    t.battles()
    t.game.resign(2)
    t.play(0, "fight gaul")
    assert (t.game.result.reason, t.game.result.winners) == ("resignation", (0,))


def test_resigning_after_an_elimination_leaves_the_last_seat_the_winner():
    t = field([FOOT], [], [], homeless=[1])
    t.settle(1, "gaul")
    fight(t)
    with pytest.raises(civcore.IllegalAction, match="out of the game"):
        t.game.resign(1)
    t.game.resign(0)
    assert (t.game.result.reason, t.game.result.winners) == ("resignation", (2,))


def test_a_resigned_seat_that_eliminates_a_rival_does_not_win():
    t = field([FOOT], [FOOT, "medieval-infantry"], [], homeless=[0], dice=(1, 6, 6))
    t.settle(0, "gaul")
    fight(t)
    t.game.resign(1)
    assert t.player(0).eliminated
    assert t.game.result.winners == (2,)


def test_resigning_drops_a_draft_and_declines_an_offer():
    for resigner, last in ((0, []), (1, ["send-offer"])):
        t = neighbours(3)
        t.turn("trade")
        t.play(0, "propose-deal 1", "add-settlement give gaul", *last)
        t.game.resign(resigner)
        assert t.state.deal is None
        assert not t.told(events.HandedOver)


def test_the_bot_ends_the_game_when_only_a_resigned_seat_is_ahead():
    t = leader_resigns(era="modern")
    t.set(1, wonders=("united-nations",))
    t.phase("end-of-round")
    assert str(HeuristicBot().choose(t.game.seat(1), Random(0))) == "declare-ending diplomatic"
    assert prospects(t.game)[2] == 0


def test_the_others_play_to_the_end_and_the_game_replays():
    game, _ = next(islice(bot_game(5), 250, None))
    count, rng = len(game.history), Random(0)
    game.resign(0)
    game = civcore.load(game.save())
    while not game.is_over:
        assert 0 not in game.to_act
        game.apply(seat := game.to_act[0], HeuristicBot().choose(game.seat(seat), rng))
    assert game.result.winners
    assert 0 not in game.result.winners
    loaded = civcore.load(game.save())
    assert (loaded.at(count).state.resigned, loaded.at(count + 1).state.resigned) == ((), (0,))
    assert loaded.at(len(game.history)).result == game.result


def test_any_seat_can_resign_at_any_point():
    for game, seat in islice(crowded_game(3, 600), 0, None, 5):
        trial = game.copy()
        trial.resign(seat)
        assert seat not in (trial.result.winners if trial.is_over else trial.to_act)
