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
