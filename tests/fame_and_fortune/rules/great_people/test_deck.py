import pytest
from msgspec.structs import replace

from civ_expansions.fame_and_fortune.events import GreatPeopleOffered
from civcore.civ2010 import toolkit
from tests.fame_and_fortune.tables import Meadows


def leave_markers(t, *markers):
    with t.game.edit() as state:
        state.decks["great-person"] = replace(state.decks["great-person"], pool=markers)


def gain(t, *cards):
    t.set(0, culture=3, culture_space=2)
    t.at("city-management")
    t.fix("great-person-card", *cards)
    t.play(0, "advance-culture")


def test_a_card_with_no_marker_left_goes_under_the_deck(t):
    leave_markers(t, "humanitarian", "humanitarian", "scientist")
    gain(t, "archimedes", "jim-henson")
    t.play(0, "done")
    assert t.discards() == ("archimedes",)
    assert ([card.face for card in t[0].face_down], t[0].reserve) == (
        ["jim-henson"],
        ("humanitarian",),
    )
    assert t.state.decks["great-person"].pool == ("humanitarian", "scientist")


def test_no_marker_no_great_person(t):
    leave_markers(t)
    gain(t)
    assert (t[0].face_down, t[0].reserve, t.discards()) == ((), (), ())


def test_the_face_up_cards_are_shuffled_once_the_deck_runs_out(t):
    with t.game.edit() as state:
        deck = state.decks["great-person-card"]
        state.decks["great-person-card"] = replace(deck, pool=(), discards=deck.pool)
    gain(t, "valmiki")
    assert (t.discards(), len(t.state.decks["great-person-card"].pool)) == ((), 41)


def test_others_know_a_cards_type_and_nothing_more(t):
    gain(t, "valmiki")
    (card,) = t.game.view(1).players[0].face_down
    assert (card.back, card.face) == ("artist", None)
    assert not any("Valmiki" in str(event) for event in t.game.events(1))
    faces = {t.game.sample(1, seed).state.players[0].face_down[0].face for seed in range(12)}
    assert len(faces) > 1
    assert {t.rules.cards[f"great-person-card:{face}"].person for face in faces} == {"artist"}


@pytest.mark.parametrize("lost", ["william-shakespeare", "jerry-garcia"])
def test_a_killed_marker_takes_a_card_at_random(t, lost):
    t.person("william-shakespeare")
    t.person("jerry-garcia", square="g4")
    t.play(0, "turn-up william-shakespeare")
    t.give(1, "culture-event:wholesale-defection")
    t.at("movement", 1)
    t.fix("lost-great-person-card", lost)
    t.play(1, "use culture-event:wholesale-defection", "pick-square g4")
    t.pass_windows()
    assert t.discards() == (lost,)
    assert len(t[0].tableau) + len(t[0].face_down) == 1


def test_a_marker_in_reserve_counts(t):
    t.person("valmiki")
    t.set(0, reserve=("artist",))
    t.kill("h4")
    assert len(t[0].face_down) == 1


def test_swapping_two_markers_of_a_type_loses_no_card(t):
    t.person("valmiki")
    t.give(0, "great-person-card:mark-twain")
    t.set(0, reserve=("artist",))
    t.play(0, "place-great-person artist h4")
    assert len(t[0].face_down) == 2


def test_without_the_deck_a_great_person_is_only_a_marker(table):
    t = table(great_person_deck=False)
    t.set(0, culture=3, culture_space=2)
    t.at("city-management")
    t.play(0, "advance-culture", "done")
    assert (len(t[0].reserve), t[0].face_down) == (1, ())


def test_two_great_people_gained_at_once_cannot_share_the_last_marker():
    t = Meadows()
    with t.arrange() as g:
        g.state.decks["great-person"] = replace(g.state.decks["great-person"], pool=("artist",))
        toolkit.gain_great_person(g, 0)
        toolkit.gain_great_person(g, 1)
    t.play(0, "done")
    assert [(p.reserve, len(p.face_down)) for p in t.state.players] == [(("artist",), 1), ((), 0)]


def test_a_sample_of_greeces_draw_keeps_only_the_types_which_everyone_has_been_told(table):
    t = table("greece", "blue")
    with t.arrange() as g:
        toolkit.gain_great_person(g, 0)
    (told,) = t.told(GreatPeopleOffered)
    draws = [t.game.sample(1, seed).state.stack[-1].drawn for seed in range(8)]
    assert {tuple(card.back for card in drawn) for drawn in draws} == {told.people}
    assert len({drawn[0].face for drawn in draws}) > 1
