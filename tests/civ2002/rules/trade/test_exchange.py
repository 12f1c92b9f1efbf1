import pytest

from tests.civ2002.rules.trade.traders import ARMY, deal, neighbours
from tests.civ2002.table import Table, terms


@pytest.mark.parametrize(
    ("known", "near", "far"),
    [
        ([], "sudan", "nile"),
        (["trade-mapmaking"], "guinea", "atlantia"),
        (["astronomy"], "bahia", "amazon"),
        (["navigation"], "euphrates", "persia"),
        (["navigation"], "amazon", "antilles"),
        (["navigation", "steam-power"], "persia", "steppe"),
        (["flight"], "alaska", None),
    ],
)
def test_trade_range_by_land_or_by_sea(known, near, far):
    for region, partners in [(near, (1,)), (far, ())][: 1 + bool(far)]:
        t = Table(homeless=[0, 1])
        t.know(*known)
        t.settle(0, "funa")
        t.settle(1, region)
        assert t.query.trade_partners(0) == partners, region


def test_a_lent_card_earns_for_the_borrower_and_goes_home_after_production():
    t = neighbours(homeless=[0, 1])
    t.set(0, improvements=("granary",))
    t.set(1, improvements=("library",))
    t.fix("critical", 3, 4)  # Iron.
    t.phase("trade")
    deal(t, "add-loan ask italia")
    # Wine 4 and happy iron 4, one of them doubled; the lender has only the minimum.
    assert terms(t.query.income(0, "iron")) == {
        "city-cards": 12,
        "critical-resource": 15,
        "variety": 6,
    }
    assert t.query.score(1).total == 1
    t.pass_until(lambda state: state.phase == "purchase")
    assert (t.gold(), t.state.loans) == ([33, 10], ())
    assert t.player(1).improvements == ("library",)


def test_only_an_own_resource_card_that_is_at_home_can_be_lent():
    t = neighbours()
    deal(t, "add-loan ask italia")
    t.play(0, "propose-deal 1")
    assert t.refusal(0, "add-loan give italia") == "not-held"
    assert t.refusal(0, "add-loan ask italia") == "on-loan"
    assert t.refusal(0, "add-settlement ask italia") == "on-loan"
    assert t.refusal(0, "add-loan give iceland") == "no-resource"


def test_nobody_trades_away_their_last_settlement():
    t = neighbours()
    t.turn("trade")
    t.play(0, "propose-deal 1", "add-settlement give gaul")
    assert t.refusal(0, "add-settlement give iceland") == "last-settlement"


def test_pieces_change_owner_where_they_stand():
    t = neighbours()
    t.put(0, "nile", "settler")
    t.put(1, "gobi", ARMY)
    deal(t, "add-piece give 1", "add-piece ask 1")
    assert (t.pieces(0), t.pieces(1)) == ([(ARMY, "gobi")], [("settler", "nile")])


def test_a_fleet_and_its_cargo_go_together():
    t = neighbours()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", ARMY, aboard=1)
    t.put(1, "gobi", ARMY)
    t.turn("trade")
    t.play(0, "propose-deal 1")
    assert t.refusal(0, "add-piece give 2") == "with-its-fleet"
    t.play(0, "add-piece give 1", "send-offer")
    t.play(1, "accept")
    assert [(p.number, p.aboard) for p in t.player(1).pieces] == [(1, None), (2, None), (3, 2)]


def test_an_aircraft_whose_base_is_traded_is_destroyed():
    t = neighbours()
    t.put(0, "nile", ARMY, "modern-aircraft")
    deal(t, "add-piece give 1")
    assert (t.kinds(0), t.kinds(1)) == ([], [ARMY])


def test_a_technology_takes_its_fees_and_points_but_not_its_wonder_or_bonus():
    t = neighbours()
    t.know("alphabet-writing", "wheel", "bronze-working", owner=0)
    t.set(0, wonders=("colossus",), gold=10)
    deal(t, *(f"add-title give technology:{each}" for each in t.state.in_play))
    assert (t.player(0).wonders, t.kinds(1)) == (("colossus",), [])
    assert terms(t.query.score(1))["seminal-technologies"] == 4
    t.turn("purchase")
    t.play(0, "recruit ancient-cavalry")
    assert t.gold() == [0, 5]


def test_a_wonder_takes_its_lasting_effect_and_gifts_do_not_repeat():
    t = neighbours()
    t.set(0, wonders=("colossus", "pyramids"))
    deal(t, "add-title give wonder:colossus", "add-title give wonder:pyramids")
    assert ["component" in terms(t.query.income(seat)) for seat in (0, 1)] == [False, True]
    assert t.kinds(1) == []
