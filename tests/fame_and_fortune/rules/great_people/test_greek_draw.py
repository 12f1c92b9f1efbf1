"""What opponents know while Greece chooses between two great person cards."""

from civ_expansions.fame_and_fortune.events import GreatPeopleOffered
from civcore.civ2010 import toolkit
from tests.fame_and_fortune.tables import Meadows


def test_a_sample_keeps_only_the_types_which_everyone_has_been_told():
    t = Meadows("greece", "blue")
    with t.arrange() as g:
        toolkit.gain_great_person(g, 0)
    (told,) = t.told(GreatPeopleOffered)
    draws = [t.game.sample(1, seed).state.stack[-1].drawn for seed in range(8)]
    assert {tuple(card.back for card in drawn) for drawn in draws} == {told.people}
    assert len({drawn[0].face for drawn in draws}) > 1
