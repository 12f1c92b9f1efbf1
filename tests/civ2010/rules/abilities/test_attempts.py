"""Every outcome of a card is aimed before anyone consents to it or cancels it."""

import pytest

import civcore
from civcore.testing.civ2010 import Table

ANARCHY = '{type = "incite-anarchy"}'
KILL = '{type = "kill-figures"}'


def holding(*outcomes, expansions=()):
    """Seat 0 holds an event that gains 3 culture, then does those outcomes."""
    pack = f"""
game = "civ2010"
[[culture-event]]
id = "intrigue"
age = "ancient"
effects = [{{type = "ability", timing = "start-of-turn", do = [
    {{type = "gain", culture = 3}}, {", ".join(outcomes)}]}}]
"""
    packs = [civcore.Pack("intrigue", pack)]
    t = Table("germany", "america", "russia", packs=packs, expansions=expansions)
    t.give(0, "culture-event:intrigue")
    return t


def with_united_nations(t):
    t.build("wonder:united-nations", t.rules.grid.outskirts(t.state.cities[1].centres)[0])
    t.start("start-of-turn")
    return t


def culture_and_government(t):
    return t.state.players[0].culture, t.state.players[1].government


@pytest.mark.parametrize(
    ("answer", "expected"), [("accept", (3, "anarchy")), ("decline", (0, "despotism"))]
)
def test_a_second_outcome_meets_the_united_nations(answer, expected):
    t = with_united_nations(holding(ANARCHY))
    t.play(0, "use culture-event:intrigue", "pick-seat 1")
    assert (t.question(1), t.state.players[0].culture) == ("consent", 0)
    t.play(1, answer)
    t.pass_windows()
    assert culture_and_government(t) == expected


def test_a_vetoed_card_stays_in_hand_and_can_be_aimed_only_at_others():
    t = with_united_nations(holding(ANARCHY))
    t.play(0, "use culture-event:intrigue", "pick-seat 1")
    t.play(1, "decline")
    t.play(0, "use culture-event:intrigue")
    t.pass_windows()
    assert [player.government for player in t.state.players[1:]] == ["despotism", "anarchy"]


def test_the_victim_of_a_second_outcome_may_cancel_what_is_aimed_at_it():
    t = holding(ANARCHY)
    t.give(1, "culture-event:bread-and-circuses")
    t.start("start-of-turn")
    t.play(0, "use culture-event:intrigue", "pick-seat 1")
    assert t.game.view(None).declared.victims == (1,)
    t.play(1, "use culture-event:bread-and-circuses")
    t.pass_windows()
    assert culture_and_government(t) == (0, "despotism")


def test_an_outcome_that_is_aimed_only_as_it_resolves_still_needs_consent():
    t = holding(f'{{type = "repeat", times = 2, do = {ANARCHY}}}', expansions=["fame-and-fortune"])
    with_united_nations(t).play(0, "use culture-event:intrigue", "pick-seat 2")
    t.pass_windows()
    t.play(0, "pick-seat 1")
    t.play(1, "decline")
    assert culture_and_government(t) == (3, "despotism")


def test_a_target_that_an_earlier_outcome_removed_is_passed_over():
    t = holding(KILL, KILL)
    t.figures(1, scouts=[t.rules.grid.outskirts(t.state.cities[0].centres)[0]])
    t.figures(2)
    t.start("start-of-turn")
    t.play(0, "use culture-event:intrigue")
    t.pass_windows()
    assert (t.state.players[0].culture, t.state.players[1].figures) == (3, ())
