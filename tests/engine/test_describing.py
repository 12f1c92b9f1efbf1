"""Panels, inspections and previews of a game that says nothing for itself."""

import pickle

import pytest

import civcore
from civcore.engine import RoundBegan
from civcore.testing import check_game
from civcore.toolkit.panels import components, seat_panel
from tests.engine import toy
from tests.engine.toy import Bid, Keep, Swap
from tests.plugins.making import plugin
from tests.rulesets import every_ruleset, start


def new(*plugins):
    return civcore.new_game("toy", players=2, seed=1, expansions=[toy, *plugins])


def rows(panel):
    return {row.label.text: row.value or [i.label.text for i in row.items] for row in panel.rows}


def test_a_game_with_no_panels_is_outlined_from_its_view():
    game = new()
    [table] = game.panels(0)
    own = game.rules.names[game.state.gems[0].face]
    assert rows(table)["Gold"] == ["4", "4"]
    assert rows(table)["Gems"] == [f"deck gems, face {own}", "deck gems"]


def test_a_sealed_choice_is_shown_to_its_seat_alone():
    game = new()
    before = game.panels(1), game.panels(None)
    game.apply(0, Bid(3))
    assert rows(game.seat(0).inspect("seat:0")) == {"Your sealed choice": ["Bid 3"]}
    assert (game.panels(1), game.panels(None)) == before


@pytest.mark.parametrize(
    "ref", ["", "gem", "gem:gem-99", "seat:2", "x" * 10**6, 3, None, b"seat:0"]
)
def test_a_ref_that_names_nothing_is_refused(ref):
    with pytest.raises(civcore.IllegalAction) as raised:
        new().inspect(0, ref)
    assert raised.value.reason.code == "unknown-ref"
    assert len(str(raised.value)) < 300


@pytest.mark.parametrize("seat", [2, -1, "0", True, 1.0])
def test_a_bad_seat_is_refused_by_every_call(seat):
    game = new()
    saved = game.save()
    for call in (game.panels, game.default_action, game.can_take_back, game.take_back, game.resign):
        with pytest.raises(civcore.IllegalAction, match="There is no seat"):
            call(seat)
    for call, argument in ((game.inspect, "market"), (game.preview, Bid(0))):
        with pytest.raises(civcore.IllegalAction, match="There is no seat"):
            call(seat, argument)
    assert game.save() == saved


def test_a_game_with_no_map_says_so():
    assert not new().rules.has_map
    with pytest.raises(civcore.IllegalAction, match="no map"):
        new().picture(0, part="map")
    with pytest.raises(civcore.IllegalAction, match="did you mean 'map'"):
        new().picture(0, part="maps")


@every_ruleset
def test_a_pickled_view_holds_no_secret_and_can_still_be_drawn(name):
    game = start(name)
    data = pickle.dumps(game.view(0))
    assert b"Chance" not in data
    assert game.rules.picture(pickle.loads(data)).startswith("<svg")


def test_a_preview_stops_at_a_draw_and_at_the_others_sealed_answers():
    game = new()
    game.apply(1, Bid(0))
    assert game.preview(0, Bid(1)) == ()
    game.apply(0, Bid(1))
    game.apply(0, Keep())
    saved = game.save()
    assert game.seat(0).preview(Keep()) == (RoundBegan(2),)
    assert game.preview(0, Swap()) == ()
    assert game.save() == saved
    with pytest.raises(civcore.IllegalAction):
        game.preview(0, Bid(1))


def check(*plugins):
    check_game("civ2010", players=2, expansions=plugins, seeds=[1], rounds=2, every=2)


def units_of(g, seat):
    return components(
        g, toy.TOO_DEAR(amount=1), [f"unit:{u.face}" for u in g.state.players[seat].forces]
    )


def test_check_game_catches_a_panel_that_tells_a_secret():
    def panels(g, view):
        yield seat_panel(g, 1, [units_of(g, 1)])

    with pytest.raises(AssertionError, match=r"the panels of \w+ depend on a secret"):
        check(plugin("Mod", panels=lambda: panels))


def test_check_game_catches_an_inspection_that_tells_a_secret():
    with pytest.raises(AssertionError, match="a secret"):
        check(
            plugin("Mod", inspect=lambda: lambda g, view, ref: seat_panel(g, 1, [units_of(g, 1)]))
        )


def test_check_game_catches_a_panel_that_changes_the_game():
    def panels(g, view):
        g.state.players[0].culture += 1
        return ()

    with pytest.raises(AssertionError):
        check(plugin("Mod", panels=lambda: panels))


def test_check_game_catches_default_actions_that_go_on_for_ever(monkeypatch):
    def dither(self, g, action):
        if action == Keep():
            g.then(self)

    monkeypatch.setattr(toy.Trade, "answer", dither)
    monkeypatch.setattr(toy.Rules, "scores", lambda self, g: [0, 0])
    with pytest.raises(AssertionError, match="keep coming to trade"):
        check_game("toy", players=2, expansions=[toy], every=1)
