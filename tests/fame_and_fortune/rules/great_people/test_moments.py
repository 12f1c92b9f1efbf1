"""A lasting card may be turned up whenever it would apply; "any time" is any decision."""

import pytest

from civ_expansions.fame_and_fortune import GreatPersonCard
from civ_expansions.fame_and_fortune.events import CancellationFailed, CardTurnedUp
from civcore import hookimpl
from civcore.civ2010 import Modifier
from civcore.civ2010.events import ArtsDevoted, Cancelled

ZHENG_HE = "use great-person-card:zheng-he"


def twain_cancels_the_arts(t, held):
    t.person(held)
    t.person("mark-twain", seat=1)
    t.at("city-management")
    t.play(0, "devote-to-arts 0")
    t.play(1, "use great-person-card:mark-twain")
    return t


@pytest.mark.parametrize(("answer", "culture"), [("accept", 2), ("decline", 0)])
def test_king_may_be_turned_up_against_a_cancellation(t, answer, culture):
    twain_cancels_the_arts(t, "martin-luther-king").play(0, answer)
    assert (t[0].culture, t.discards()) == (culture, ("mark-twain",))


@pytest.mark.parametrize(("answer", "stands"), [("accept", True), ("decline", False)])
def test_everyone_is_told_that_a_cancellation_failed_against_king(t, answer, stands):
    twain_cancels_the_arts(t, "martin-luther-king").play(0, answer)
    expected = [Cancelled, CardTurnedUp, CancellationFailed, ArtsDevoted] if stands else [Cancelled]
    for seat in (0, 1, None):
        log = t.game.events(seat)
        told = [
            e
            for e in log
            if isinstance(e, Cancelled | CardTurnedUp | CancellationFailed | ArtsDevoted)
        ]
        assert [type(event) for event in told] == expected
        assert (CancellationFailed(seat=0) in told) == stands


def test_being_asked_for_king_betrays_nothing(table):
    king, other = (twain_cancels_the_arts(table(), c) for c in ("martin-luther-king", "jim-henson"))
    assert (king.menu(0), other.menu(0)[:1]) == (["decline", "accept"], ["decline"])
    assert "accept" not in other.menu(0)
    assert king.game.view(1) == other.game.view(1)


def test_ford_turned_up_in_the_middle_of_a_move_lengthens_it(t):
    t.person("henry-ford")
    t.figures(0, armies=["d5"])
    t.at("movement")
    t.play(0, "move d5 1", "go d6", "turn-up henry-ford", "go d7", "go d8")
    assert (t.squares(), t.question(0) == "travel") == (["d8"], False)


def test_pasteur_turned_up_in_the_middle_of_a_move_makes_room(t):
    t.person("louis-pasteur")
    t.figures(0, armies=["d5", "d7", "d7"])
    t.at("movement")
    t.play(0, "move d5 1", "go d6")
    assert t.refusal(0, "go d7") == "stacking-limit"
    t.play(0, "turn-up louis-pasteur", "go d7")
    assert t.squares() == ["d7"] * 3


@pytest.mark.parametrize(("answer", "kept"), [("accept", 2), ("decline", 1)])
def test_smith_may_be_turned_up_to_keep_trade_after_research(t, answer, kept):
    t.person("adam-smith")  # The marker shows a coin of its own.
    t.set(0, trade=6)
    t.start("research")
    t.pass_until(0, "choose-research")
    t.play(0, "research pottery", answer)
    assert t[0].trade == kept


def test_smith_may_be_turned_up_to_win_in_an_opponents_go(t):
    t.person("adam-smith")
    t.at("city-management", 1)
    t.coins(0, 13)
    t.play(0, "accept")
    assert (t.game.result.reason, t.game.result.winners) == ("economic", (0,))


def test_smith_may_be_turned_up_before_lorenzo_counts_coins(t):
    t.person("lorenzo-de-medici")
    t.play(0, "turn-up lorenzo-de-medici")
    t.person("adam-smith", square="g4")
    t.next_turn()
    t.pass_until(0, "may-turn-up")
    t.play(0, "accept")
    assert t[0].culture == 1  # Two markers and the card make three coins.


def test_a_card_turned_up_in_an_opponents_start_of_turn_pays_only_in_its_owners(t):
    t.person("alan-turing", seat=1)
    t.give(1, "culture-event:jousting-tourney")
    t.give(0, "culture-event:the-citizens-are-revolting-1")
    t.at("start-of-turn")
    t.play(0, "use culture-event:the-citizens-are-revolting-1")
    t.play(1, "turn-up alan-turing")
    assert t[1].culture == 0


class Tactician:
    @hookimpl
    def civcore_great_person_cards(self):
        bonus = Modifier(quantity="combat-bonus", add=5)
        return [GreatPersonCard(id="tactician", person="builder", kept=True, effects=(bonus,))]


def test_a_plugins_card_that_helps_in_battle_may_be_turned_up_as_one_begins(table):
    t = table(plugins=[Tactician])
    t.person("tactician", seat=1)
    t.clash(["infantry-3"], [])
    t.play(1, "accept")
    assert (t.squares(0), t.squares(1)) == ([], ["d8"])


def with_zheng_he(t, seat=0):
    t.person("zheng-he", seat=seat)
    t.marker("h8", "hut:iron")
    return t


def test_an_any_time_card_works_between_two_steps_of_its_holders_move(t):
    with_zheng_he(t).figures(0, armies=["d5"])
    t.at("movement")
    t.play(0, "move d5 1", "go d6", ZHENG_HE, "go d7")
    assert (t.game.view(0).markers[0].face, t.squares()) == ("iron", ["d7"])


def test_an_any_time_card_works_for_the_defender_of_a_battle(t):
    with_zheng_he(t, seat=1).clash(["infantry-1"], ["infantry-2", "infantry-3"])
    t.pass_until(1, "battle-turn")
    t.play(1, ZHENG_HE)
    assert (t.game.view(1).markers[0].face, t.question(1)) == ("iron", "battle-turn")


def test_an_any_time_card_works_while_an_item_is_being_placed(t):
    with_zheng_he(t).set(0, trade=9)
    t.at("city-management")
    t.play(0, "produce 0 figure:army yes")
    assert (t.question(0), t.refusal(0, ZHENG_HE)) == ("place-item", None)


def test_an_any_time_card_does_not_interrupt_an_opponents_go(t):
    with_zheng_he(t).learn(0, "writing")
    t.give(0, "hut:spy")
    t.at("city-management", 1)
    t.play(1, "devote-to-arts 0")
    assert (t.question(0), t.refusal(0, ZHENG_HE)) == ("respond", "wrong-time")


def test_an_any_time_card_waits_until_another_card_has_resolved(t):
    with_zheng_he(t).give(0, "culture-event:drought")
    t.at("start-of-turn")
    t.play(0, "use culture-event:drought")
    assert (t.question(0), t.refusal(0, ZHENG_HE)) == ("choose", "wrong-time")
