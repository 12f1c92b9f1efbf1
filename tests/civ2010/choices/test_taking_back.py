"""Taking back, previews and earlier points, as a player meets them: also after a load."""

import pytest

import civcore
from civcore.civ2010 import events
from tests.civ2010.rules.world import attack, figures, hand, march, player, world
from tests.rulesets import play, start


@pytest.fixture
def t():
    return world(trading=True)


@pytest.fixture(params=["live", "loaded"])
def game_of(request):
    def game_of(t):
        if request.param == "loaded":
            t.game = civcore.load(t.game.save())
        return t.game

    return game_of


def unmakes(t, game_of, seat, *actions):
    """Take the actions, then take them back one by one, through the very same positions."""
    before = []
    for action in actions:
        before.append((t.state, t.menu(seat), t.game.events(seat)))
        t.play(seat, action)
    for expected in reversed(before):
        game_of(t).take_back(seat)
        assert (t.state, t.menu(seat), t.game.events(seat)) == expected


def test_the_terms_of_a_deal_come_off_one_by_one_and_the_offer_can_be_made_anew(t, game_of):
    t.give(0, "resource:iron", "culture-event:drought", "hut:spy")
    t.give(1, "hut:silk")
    t.start("trade")
    terms = ["add-amount give trade 1", "add-token give culture-event:drought"]
    terms += ["add-token give hut:spy", "add-token ask hut:iron", "add-token give resource:iron"]
    unmakes(t, game_of, 0, "propose-deal 1", *terms, "send-offer")
    assert (hand(t), t.state.deal) == (["drought"], None)
    assert "propose-deal 1" in t.menu(0)


def test_an_offer_that_has_been_answered_stands(t, game_of):
    t.start("trade")
    t.play(0, "propose-deal 1", "add-amount give trade 1", "send-offer")
    t.play(1, "decline")
    assert not game_of(t).can_take_back(0)


def test_a_half_made_move(t, game_of):
    t.figures(0, armies=["b6", "g2"])
    t.start("movement")
    unmakes(t, game_of, 0, "move b6 1", "go b7", "go b8")
    assert figures(t) == ["army b6", "army g2"]


def test_a_half_declared_card(t, game_of):
    t.give(0, "culture-event:drought")
    t.start("start-of-turn")
    unmakes(t, game_of, 0, "use culture-event:drought")
    assert t.game.view(1).players[0].hand[0].face is None


def test_production_with_its_placing_and_an_ability_with_its_payment(t, game_of):
    t.learn(0, "pottery")
    t.give(0, "resource:iron", "resource:silk", "resource:wheat")
    t.set(0, trade=3)
    t.start("city-management")
    paying = ["use tech:pottery", "pick-token resource:iron", "pick-token resource:silk"]
    unmakes(t, game_of, 0, *paying, "produce 0 figure:scout yes", "pick-square g2")
    assert player(t).trade == 3


def test_sealed_research_until_all_have_chosen(game_of):
    t = world("red", "blue", "green")
    for seat in range(3):
        t.set(seat, trade=6)
    t.start("research")
    t.play(0, "research writing")
    t.play(1, "research pottery")
    game_of(t).take_back(0)
    assert t.game.to_act == (0, 2)
    t.play(0, "research masonry")
    t.play(2, "done")
    assert [player(t, seat).techs[1:] for seat in range(3)] == [["masonry"], ["pottery"], []]
    assert not any(game_of(t).can_take_back(seat) for seat in range(3))


def _draw_a_unit(t):
    t.start("city-management")
    t.play(0, "produce 0 unit-type:infantry")


def _draw_an_event(t):
    t.set(0, culture=3)
    t.start("city-management")
    t.play(0, "advance-culture")


def _discover_a_tile(t):
    t.figures(0, armies=["e12"])
    t.start("movement")
    t.play(0, "move e12 1", "discover e13")


def _explore_a_hut(t):
    t.marker("b7", "hut:iron")
    t.figures(0, armies=["b6", "g2"])
    t.start("movement")
    march(t, 0, "b6", "b7")


def _draw_a_battle_hand(t):
    attack(t, ["infantry-1", "infantry-2"], ["infantry-3", "infantry-1"])


def _steal_a_marker(t):
    t.give(1, "hut:iron")
    t.figures(0, armies=["b6"])
    t.figures(1, scouts=["b7"])
    t.start("movement")
    march(t, 0, "b6", "b7")
    t.play(0, "steal-marker hut")


@pytest.mark.parametrize(
    "learn_something",
    [
        _draw_a_unit,
        _draw_an_event,
        _discover_a_tile,
        _explore_a_hut,
        _draw_a_battle_hand,
        _steal_a_marker,
    ],
)
def test_never_after_something_hidden_was_seen(t, game_of, learn_something):
    learn_something(t)
    game = game_of(t)
    saved = game.save()
    with pytest.raises(civcore.IllegalAction, match="showed you nothing"):
        game.take_back(0)
    assert game.save() == saved


def test_a_preview_shows_a_battle_begin_but_no_hand_tile_or_hut(t, game_of):
    t.marker("d12", "hut:iron")
    t.figures(0, armies=["e12"])
    t.figures(1, armies=["f12"])
    t.start("movement")
    t.play(0, "move e12 1")
    game = game_of(t)

    def foreseen(action):
        return [type(event) for event in game.preview(0, game.parse_action(action))]

    assert foreseen("go f12") == [events.FiguresMoved, events.BattleBegan]
    assert foreseen("go d12") == [events.FiguresMoved, events.MarkerTaken]
    assert foreseen("discover e13") == []


@pytest.mark.parametrize("name", ["civ2010", "both-expansions"])
def test_every_earlier_point_of_a_loaded_game_with_a_resignation(name):
    game = play(start(name), 60)
    game.resign(1)
    states = {len(game.history): game.state}
    for _ in range(4):
        play(game, 25)
        states[len(game.history)] = game.state
    loaded = civcore.load(game.save())
    assert {n: loaded.at(n).state for n in states} == states
    assert loaded.at(60).state.resigned == ()
