"""How a challenge resolves."""

from tests.path_of_civilization.tables import Table, amounts


def test_a_destiny_comes_first_then_history_counts_cards_and_sages():
    table = Table(3).own(2, "masonry", "coal", "pyramids", "gutenberg").own(1, *["masonry"] * 3)
    table.set(2, ambassadors=2, sages=3).set(1, ambassadors=1, sages=2)
    table.challenge("triangular-trade")
    assert str(table.query.history_points(2)) == "7: Cards 4, Sages 3"
    table.play(2, "pay ambassadors", "done")
    table.play(1, "done")
    assert table.change(2) == amounts("1 ambassadors, 1 builders, -3 sages, 7 vp")
    assert table.change(1) == amounts("1 ambassadors, -2 sages, 5 vp")


def test_the_industrial_revolution_pays_twice_for_six_wonders():
    table = Table().own(0, "petra", "moai", "tikal", "alhambra", "jericho", "colossus")
    assert table.challenge("industrial-revolution").change() == {"vp": 10}


def test_rome_and_china_tie_for_the_most_science_cards():
    table = Table(4)
    for seat, count in enumerate([2, 2, 3, 3]):
        table.own(seat, *table.ids("technology", type="science", level=1 + seat % 2) * count)
    table.challenge("genetic-engineering")
    assert [player.units for player in table.state.players] == [0, 0, 2, 2]


def test_starting_technologies_have_no_type():
    table = Table().challenge("nomadic-tribes")
    assert table.change() == {"vp": 4}
    assert Table().challenge("rapid-settlement").change() == {}


def test_every_copy_counts_wherever_it_lies():
    table = Table().own(0, "tyranny", "sappho", "petra")
    table.set(
        0, hand=("tyranny", "fire"), left=("tyranny",), right=("monarchy",), leader="victoria"
    )
    assert table.query.history_points(0).total == 7


def test_the_sages_of_a_history_bonus_serve_the_next_challenge():
    table = Table().own(0, "petra").set(0, sages=4).challenge("invention-of-paper")
    assert table[0].sages == 2
    assert table.mark().challenge("feudalism").change()["vp"] == 2 + 1


def test_both_thresholds_pay_only_by_option():
    table = Table(add_thresholds=True).set(0, sages=12).challenge("the-art-of-war")
    assert table[0].vp == 12 + 2 + 4


def test_a_tie_at_nothing_rewards_everyone():
    table = Table(3).challenge("global-warming")
    assert [player.vp for player in table.state.players] == [3, 3, 3]


def test_a_lasting_destiny_starts_when_it_resolves():
    table = Table(challenges=["foundry"])
    table.lay(challenges=("foundry", *table.state.challenges[1:]))
    assert table.discounts() == {}


def test_the_sages_are_spent_and_the_bowl_moves_on():
    table = Table().set(0, sages=1).challenge("missionaries")
    assert (table[0].sages, table.game.view(0).next_challenge) == (0, "military-tradition")
    assert table.challenge("new-age").query.history_points(0).total == 0
