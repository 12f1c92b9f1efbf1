import pytest

from tests.civ2002.bot.playing import choice, play_turn
from tests.civ2002.table import Table


def neighbours(**options):
    t = Table(**options)
    t.settle(0, "gaul")
    t.settle(1, "italia")
    return t


def answer_to(t, *terms, gold=0, bot="heuristic"):
    t.set(0, gold=gold)
    t.turn("trade")
    t.play(0, "propose-deal 1", *["add-gold give 5"] * (gold // 5), *terms, "send-offer")
    return choice(t, 1, bot)


@pytest.mark.parametrize("wonder", ["united-nations", "apollo-program"])
def test_the_right_to_end_the_game_is_not_for_sale(wonder):
    t = neighbours(era="modern")
    t.set(1, wonders=(wonder,))
    assert answer_to(t, f"add-title ask wonder:{wonder}", gold=500) == "decline"


@pytest.mark.parametrize(("gold", "answer"), [(175, "decline"), (300, "accept")])
def test_a_title_is_priced_by_its_points(gold, answer):
    t = neighbours()
    t.know("alphabet-writing", owner=1)
    assert answer_to(t, "add-title ask technology:alphabet-writing", gold=gold) == answer


def test_no_point_is_for_sale_once_the_game_can_end():
    t = neighbours(era="modern")
    t.know("radio-television")
    t.set(1, wonders=("pyramids",))
    assert answer_to(t, "add-title ask wonder:pyramids", gold=500) == "decline"


@pytest.mark.parametrize(("gold", "answer"), [(15, "decline"), (25, "accept")])
def test_it_wants_its_share_of_a_monopoly_that_it_completes(gold, answer):
    t = neighbours()
    for region in ("andes", "bahia", "pampas", "amazon"):
        t.settle(0, region, 4, "oil")
    t.settle(1, "nile", 4, "oil")
    # The loan costs it 11 gold, and brings the borrower 48.
    assert answer_to(t, "add-loan ask nile", gold=gold) == answer


def two_of_each():
    """Each seat has two cards of a resource, and the one that the other lacks for a monopoly."""
    t = neighbours()
    for seat, regions in enumerate([("andes", "bahia", "pampas"), ("nile", "sudan", "sahara")]):
        own, other = ("oil", "coal")[seat], ("coal", "oil")[seat]
        for region, resource in zip(regions, (own, own, other), strict=True):
            t.settle(seat, region, 1, resource)
    return t


def test_two_bots_swap_the_cards_that_complete_their_monopolies():
    t = two_of_each()
    t.turn("trade")
    play_turn(t)
    assert sorted((loan.region, loan.borrower) for loan in t.state.loans) == [
        ("pampas", 1),
        ("sahara", 0),
    ]
