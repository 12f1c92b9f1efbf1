"""A city action is announced whole: all that it will give is known before anyone can cancel it."""

import gzip
from pathlib import Path

import pytest

import civcore
from civcore.civ2010 import events
from civcore.testing import Scenario
from tests.fame_and_fortune.tables import Meadows


def engineer():
    """Seat 0 has Engineering, 3 production and 27 trade. Seat 1 can cancel a city action."""
    t = Meadows()
    t.learn(0, "engineering")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.market("stonehenge", "colossus")
    t.set(0, trade=27)
    t.build("building:workshop", "h2")
    t.build("building:workshop", "f2")
    t.at("city-management")
    return t


def test_cancelling_on_hearing_of_the_second_item_stops_both_and_refunds_the_trade():
    t = engineer()
    t.play(0, "produce 0 figure:army", "produce-second wonder:stonehenge yes")
    assert t.told(events.CityActionExtended)[-1].subject == "wonder:stonehenge"
    assert t[0].trade < 27
    t.play(1, "use tech:writing", "pick-token hut:spy")
    assert (t[0].trade, t[0].figures, t[0].tableau, t[0].acted) == (27, (), (), (0,))
    assert "stonehenge" in t.state.wonder_market


def test_nobody_is_asked_to_cancel_until_the_second_item_is_chosen():
    t = engineer()
    t.play(0, "produce 0 figure:army")
    assert (t.game.to_act, t.question(0)) == ((0,), "split-production")


def test_both_items_are_made_if_nobody_cancels():
    t = engineer()
    t.play(0, "produce 0 figure:army", "produce-second wonder:stonehenge yes")
    t.play(1, "done")
    t.play(0, "pick-square g4", "pick-square h4")
    assert (t.squares(), t.pieces()["h4"]) == (["g4"], "wonder:stonehenge")


def test_a_cancelled_split_can_be_made_again_by_another_city():
    t = engineer()
    t.city(0, "c7")
    t.play(0, "produce 0 figure:army", "produce-second figure:scout yes")
    t.play(1, "use tech:writing", "pick-token hut:spy")
    t.play(0, "produce 1 figure:army yes")
    assert t.question(0) == "split-production"


def test_a_city_cannot_announce_two_wonders():
    t = engineer()
    t.play(0, "produce 0 wonder:stonehenge yes")
    with t.arrange() as g:
        g.state.players[0].trade = 27
        g.state.stack[-1] = type(g.state.stack[-1])(0, 0, 15, "wonder:stonehenge")
    assert t.refusal(0, "produce-second wonder:colossus") == "one-wonder"


def test_the_last_figure_cannot_be_announced_twice():
    t = engineer()
    t.figures(0, scouts=["d8"])
    t.play(0, "produce 0 figure:scout")
    assert t.refusal(0, "produce-second figure:scout yes") == "none-left"
    assert t.refusal(0, "produce-second figure:army yes") is None


@pytest.mark.parametrize(("answer", "gained"), [("done", 2), ("use tech:writing", 0)])
def test_angkor_wats_second_resource_stands_or_falls_with_the_harvest(answer, gained):
    t = Meadows()
    t.wonder("angkor-wat")
    t.learn(1, "writing")
    t.give(1, "hut:spy")
    t.at("city-management")
    t.play(0, "harvest 0 iron", "pick-resource iron")
    assert t[0].resources == ()
    t.play(1, answer, *(["pick-token hut:spy"] if answer != "done" else []))
    assert t[0].resources == ("iron",) * gained


def test_angkor_wat_cannot_announce_the_markets_last_token_twice():
    t = Meadows()
    t.wonder("angkor-wat")
    t.give(1, "resource:iron")
    t.at("city-management")
    t.play(0, "harvest 0 iron")
    assert (t[0].resources, t.told(events.CityActionExtended)) == (("iron",), [])


@pytest.mark.parametrize("moment", ["announced", "placing", "choosing"])
def test_a_format_1_save_in_the_middle_of_a_split_still_gives_both_items(moment):
    path = Path(__file__).parents[2] / "saves" / f"1-split-{moment}.json.gz"
    t = Scenario(civcore.load(gzip.decompress(path.read_bytes())))
    if moment == "announced":
        t.play(1, "done")
    if moment != "choosing":
        t.play(0, t.menu(0)[0])
    t.play(0, "produce-second figure:scout yes")
    while t.question(0) == "place-item":
        t.play(0, t.menu(0)[-1])
    assert [figure.kind for figure in t.state.players[0].figures] == ["army", "scout"]
