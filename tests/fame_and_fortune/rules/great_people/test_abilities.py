"""Using a great person card, and turning it face up."""

import pytest

from tests.fame_and_fortune.tables import Meadows


@pytest.mark.parametrize("person", ["artist", "builder", "general", "industrialist", "scientist"])
def test_who_is_asked_does_not_depend_on_which_card_is_held(person):
    def story(card):
        t = Meadows()
        t.person(card)
        t.coins(0, 3)
        t.set(0, trade=6)
        t.next_turn()
        seen = []
        while t.state.round == 2:
            seat = t.game.to_act[0]
            seen.append((seat, t.question(seat), t.game.view(1)))
            wanted = ("devote-to-arts 0", "research pottery", "decline", "done")
            t.play(seat, next(action for action in wanted if action in t.menu(seat)))
        return seen

    cards = Meadows().rules.components["great-person-card"].values()
    first, *others = [story(card.id) for card in cards if card.person == person]
    assert all(other == first for other in others)


def test_a_card_needs_a_marker_on_the_map(t):
    t.give(0, "great-person-card:frida-kahlo", "great-person-card:valmiki")
    t.set(0, reserve=("artist", "artist"))
    assert t.refusal(0, "use great-person-card:frida-kahlo") == "no-great-person"
    assert t.refusal(0, "turn-up valmiki") == "no-great-person"
    t.play(0, "place-great-person artist h4")
    assert t.refusal(0, "use great-person-card:frida-kahlo") is None


def test_a_blockaded_marker_serves_no_card(t):
    t.person("valmiki")
    t.give(0, "great-person-card:frida-kahlo")
    t.play(0, "turn-up valmiki")
    t.figures(1, armies=["h4"])
    assert t.limit("culture-hand-size") == 2
    assert t.refusal(0, "use great-person-card:frida-kahlo") == "no-great-person"


def test_a_lasting_card_does_nothing_until_it_is_turned_up(t):
    t.person("henry-ford")
    assert t.limit("travel-speed") == 2
    t.play(0, "turn-up henry-ford")
    assert (t.limit("travel-speed"), t[0].face_down) == (3, ())


def test_a_card_that_is_discarded_by_use_cannot_merely_be_turned_up(t):
    t.person("marco-polo")
    assert t.refusal(0, "turn-up marco-polo") == "not-lasting"
    assert t.refusal(0, "turn-up valmiki") == "not-face-down"


def test_medici_pays_in_the_go_in_which_his_marker_is_placed(t):
    t.give(0, "great-person-card:lorenzo-de-medici")
    t.set(0, reserve=("industrialist",))
    t.coins(0, 5)
    t.at("start-of-turn")
    t.play(0, "place-great-person industrialist h4", "turn-up lorenzo-de-medici")
    assert (t[0].coins, t[0].culture) == (6, 2)


def test_medici_pays_nothing_when_turned_up_in_a_later_phase(t):
    t.person("lorenzo-de-medici")
    t.coins(0, 5)
    t.at("city-management")
    t.play(0, "turn-up lorenzo-de-medici")
    assert t[0].culture == 0
