import pytest

from civcore.testing.civ2010 import Table


def after_spending_incense(**gifts):
    """Rome and Russia may each give China a hut marker, face down. China then spends incense."""
    seats = {"rome": 0, "china": 1, "russia": 2}
    table = Table(*seats, options={"trading": True})
    for name, face in gifts.items():
        table.give(seats[name], f"hut:{face}")
    table.learn(1, "currency")
    table.start("trade")
    for name, face in gifts.items():
        if name != "china":
            table.pass_until(seats[name], "trading")
            table.play(seats[name], "propose-deal 1", f"add-token give hut:{face}", "send-offer")
            table.play(1, "accept")
    table.pass_until(1, "city-management")
    table.play(1, "use tech:currency", "pick-token hut:incense")
    return table.game


def test_a_giver_does_not_learn_that_another_gift_was_the_same():
    one = after_spending_incense(rome="incense", russia="incense")
    other = after_spending_incense(rome="silk", russia="incense")
    assert one.events(2) == other.events(2)
    assert one.view(2) == other.view(2)


def test_a_sample_does_not_tell_whether_the_marker_spent_was_the_gift():
    one = after_spending_incense(china="silk", russia="incense")
    other = after_spending_incense(china="incense", russia="silk")
    assert (one.view(0), one.events(0)) == (other.view(0), other.events(0))
    assert one.sample(0, 1).state == other.sample(0, 1).state


def after_a_gift():
    """Rome has given China an incense marker, face down. China also holds a silk marker."""
    table = Table("rome", "china", "russia", options={"trading": True})
    table.give(0, "hut:incense")
    table.give(1, "hut:silk")
    table.start("trade")
    table.play(0, "propose-deal 1", "add-token give hut:incense", "send-offer")
    table.play(1, "accept")
    return table.game


def test_in_a_sample_the_giver_still_knows_its_gift():
    markers = after_a_gift().sample(0, 1).view(0).players[1].markers
    assert [marker.face for marker in markers] == [None, "incense"]


@pytest.mark.parametrize("viewer", [0, 2])
def test_in_a_sample_a_holder_still_knows_its_own_markers(viewer):
    markers = after_a_gift().sample(viewer, 1).view(1).players[1].markers
    assert [marker.face is not None for marker in markers] == [True, True]
