"""Steps C2 and C3, phase E, and prices."""

from tests.path_of_civilization.tables import Table, amounts


def funded(players, **funds):
    table = Table(players)
    for seat in range(players):
        table.set(seat, **funds)
    return table


def test_one_card_a_step_and_only_what_is_on_sale_and_affordable():
    table = Table().set(0, builders=5).market("parthenon", "pyramids", "eiffel-tower")
    assert table.menu(0) == ["buy wonder:parthenon", "buy wonder:pyramids", "decline"]
    assert str(table.game.why_not(0, table.game.parse_action("buy wonder:eiffel-tower"))) == (
        "Eiffel Tower costs 6, and Egypt has 5."
    )
    assert table.refusal(0, "buy wonder:petra") == "not-on-sale"
    assert table.refusal(0, "buy technology:writing") == "not-on-sale"
    table.play(0, "buy wonder:pyramids")
    assert table.settled
    assert table.state.wonders == ("parthenon", "eiffel-tower")


def test_wonders_come_before_leaders():
    table = Table().set(0, builders=4).lay(wonders=("petra",), leaders=("sappho",)).evolution(1)
    table.play(0, "buy wonder:petra", "buy leader:sappho")
    assert (table[0].wonders, table[0].leader) == (("petra",), "sappho")


def test_the_old_leader_prices_the_new_and_is_buried_before_it_acts():
    table = Table().set(0, leader="dalai-lama", ambassadors=1).market("cleopatra")
    table.play(0, "buy leader:cleopatra")
    assert (table[0].ambassadors, table[0].graveyard) == (0, ("dalai-lama",))
    assert Table().set(0, leader="song-taizu").buy("moses").gained("song-taizu") == {"vp": 1}


def test_all_buried_leaders_act_together_and_only_by_their_graveyard_side():
    table = Table().own(0, "euclid", "galileo", "sappho")
    assert (table.discount("coal"), table.discount("internet")) == (1, 1)
    assert table.research().change() == {}


def test_a_technology_is_paid_in_its_own_research_and_gives_its_bonus_at_once():
    table = Table().set(0, military=7).library()
    table.play(0, "buy technology:aviation")
    assert table.change() == amounts("-7 military, 1 philosophers, 3 legacy, 1 builders")
    assert table[0].hand[-1] == "aviation"
    assert table.state.library["aviation"] == 7


def test_a_technology_must_be_bought_and_its_bonus_buys_no_second():
    table = Table().set(0, science=4).library()
    assert table.menu(0) == ["buy technology:writing", "buy technology:mathematics"]
    assert table.refusal(0, "decline") == "must-buy"
    table.play(0, "buy technology:writing")
    assert table.settled


def test_with_nothing_affordable_the_same_four_cards_are_played_again():
    table = Table().set(0, hand=(), left=("fire", "tools"), right=("rites", "tribe"), culture=3)
    table.lay(library={**table.state.library, "tyranny": 0}).library()
    assert table.change() == {}
    assert table.next_round()[0].hand == ("fire", "tools", "rites", "tribe")


def test_the_last_cards_of_a_pile_go_by_priority():
    table = funded(3, military=4)
    table.lay(library={**table.state.library, "gunpowder": 2}).library()
    for seat in range(3):
        table.play(seat, "buy technology:gunpowder")
    assert [p.hand[-1] for p in table.state.players] == ["archery", "gunpowder", "gunpowder"]
    assert table.state.library["gunpowder"] == 0


def test_changes_add_up_before_the_floor():
    table = Table().lay(lasting=("empires", "thales-theorem", "progressivism"))
    table.set(0, leader="victoria", graveyard=("dalai-lama",))
    price = table.query.price(0, "leader:boudica")
    assert str(price) == (
        "0: Printed cost 2, Empires -1, Queen Victoria -3, Dalai Lama -1, Never below 0 3"
    )
    assert (table.discount("churchill"), table.discount("eiffel-tower")) == (5, 0)


def test_a_free_card_is_still_the_steps_one_purchase():
    table = Table().set(0, leader="victoria").market("sappho", "theano")
    table.play(0, "buy leader:sappho")
    assert table.settled


def test_a_leaders_technology_is_no_purchase_and_needs_its_pile():
    table = Table().lay(lasting=("enlightenment",)).buy("copernicus")
    assert table[0].vp == 0
    assert table.set(0, military=0).library()[0].hand[-2:] == ("mathematics", "masonry")

    table = Table()
    table.lay(library={**table.state.library, "writing": 0}).buy("hypatia")
    assert (len(table[0].hand), table.change(), table.settled) == (5, {}, True)


def test_columbus_brings_a_purchase_for_the_buried_imhotep():
    table = Table().set(0, leader="imhotep")
    table.fix("wonder-2", "machu-picchu")
    assert table.buy("columbus").change() == {"vp": 1}


def test_a_mark_is_personal_and_used_once():
    table = Table(3).challenge("archimedes-principle")
    assert table.refusal(0, "pick-pile coal") == "wrong-pile"
    for seat, pile in enumerate(["robotics", "robotics", "internet"]):
        table.play(seat, f"pick-pile {pile}")
    table.buy("robotics")
    assert [table.discounts(seat) for seat in range(3)] == [{}, {"robotics": 1}, {"internet": 1}]
    assert table[0].industry == 0
