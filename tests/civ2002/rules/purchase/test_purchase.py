import pytest

from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def shopping(*known, gold=1000, owner=None, **options):
    t = Table(**options)
    t.know(*known, owner=owner)
    t.set(0, gold=gold)
    t.turn("purchase")
    return t


@pytest.mark.parametrize(
    ("era", "known", "improvement", "prices"),
    [
        ("ancient", "bronze-working trade-mapmaking mysticism", "temple", (10, 15, 5, 10)),
        ("medieval", "feudalism astronomy", "castle", (15, 20, 10, 15)),
        ("industrial", "steam-power", "railroad", (20, 25, 15, 20)),
        ("modern", "electricity combustion", "highway-system", (25, 30, 20, 25)),
    ],
)
def test_prices_and_fees_by_era(era, known, improvement, prices):
    fee = 5 if era in ("ancient", "medieval") else 10
    orders = [f"{era}-infantry", f"{era}-fleet", "settler"]
    orders = [*(f"recruit {kind}" for kind in orders), f"buy-improvement {improvement}"]
    for order, price in zip(orders, prices, strict=True):
        t = shopping(*known.split(), era=era, owner=1)
        t.play(0, order)
        assert t.gold() == [1000 - price, 0 if "settler" in order else fee]


def test_worked_fees_an_owner_pays_the_whole_price_to_the_bank():
    t = Table(era="medieval")
    t.know("feudalism", owner=1)
    t.know("chivalry", owner=0)
    t.settle(0, "gaul", 4)
    t.set(0, gold=75)
    t.turn("purchase")
    for kind in ["medieval-infantry"] * 2 + ["medieval-cavalry"] * 2:
        t.play(0, f"recruit {kind}", "pick-space gaul")
    t.play(0, "recruit medieval-cavalry")
    assert t.gold() == [0, 10]


def test_r37_the_fee_goes_to_the_owner_of_the_best_level():
    t = shopping("bronze-working", owner=1, players=3)
    t.know("iron-working", owner=2)
    t.play(0, f"recruit {ARMY}")
    assert t.gold() == [990, 0, 5]


def test_r37_any_one_level_opens_a_type():
    assert shopping("miniaturization", era="modern").refusal(0, "recruit modern-cavalry") is None


def test_r37_early_artillery_serves_two_eras():
    ref = "piece-type:early-artillery"
    assert shopping("mathematics").query.on_sale(0)[ref] == 10
    assert ref not in shopping("mathematics", era="medieval").query.on_sale(0)
    assert shopping("mathematics", "engineering", era="medieval").query.on_sale(0)[ref] == 15


def test_r38_in_a_new_era_only_settlers_are_on_sale_until_a_unit_is_unlocked():
    t = shopping("bronze-working", "mysticism", era="medieval")
    assert [each for each in t.menu(0) if each.startswith("recruit")] == ["recruit settler"]
    assert (
        t.refusal(0, f"recruit {ARMY}") == t.refusal(0, "buy-improvement temple") == "not-on-sale"
    )


def test_a_player_has_one_of_each_improvement_whatever_others_have():
    t = shopping("mysticism")
    t.set(1, improvements=("temple",))
    t.play(0, "buy-improvement temple")
    assert t.refusal(0, "buy-improvement temple") == "one-of-each"


def test_r40_a_settlement_raises_as_many_pieces_as_its_size_at_that_moment():
    t = shopping("construction")
    t.put(1, "iceland", ARMY)
    t.play(0, "recruit settler")
    assert t.refusal(0, "recruit settler") == "no-room"
    assert t.refusal(0, "found-village iceland") == "already-settled"
    t.play(0, "upgrade iceland", "recruit settler")
    assert t.pieces(0) == [("settler", "iceland")] * 2


def test_a_fleet_is_launched_next_to_a_coastal_settlement_and_counts_against_it():
    t = shopping("trade-mapmaking")
    t.settle(0, "gobi")
    t.play(0, "recruit ancient-fleet")
    assert t.menu(0) == ["pick-space north-atlantic", "pick-space norwegian-sea"]
    t.play(0, "pick-space norwegian-sea")
    assert t.refusal(0, "recruit ancient-fleet") == "no-room"
    t.play(0, "recruit settler")
    assert t.pieces(0) == [("ancient-fleet", "norwegian-sea"), ("settler", "gobi")]


def test_r10_founding_costs_ten_gold_and_a_settler_in_an_explored_free_region():
    t = shopping("construction")
    t.put(0, "gaul", "settler")
    t.put(1, "gaul", ARMY)
    assert t.refusal(0, "found-village gaul") == "unexplored"
    t.explored("gaul")
    t.explored("nile")
    assert t.refusal(0, "found-village nile") == "no-settler"
    t.play(0, "found-village gaul")
    assert (t.gold(), t.sizes(0), t.pieces(0)) == ([990, 0], {"gaul": 1}, [])
    assert t.refusal(0, "upgrade gaul") == "built-this-round"
    t.play(0, "recruit settler", "pick-space gaul")


@pytest.mark.parametrize(
    ("size", "technology", "price"),
    [(1, "construction", 5), (2, "chemistry", 10), (3, "medicine", 20)],
)
def test_g6_r41_each_size_needs_its_own_technology_and_comes_once_a_round(size, technology, price):
    others = [each for each in ("construction", "chemistry", "medicine") if each != technology]
    t = shopping(*others)
    t.settle(0, "gaul", size)
    assert t.refusal(0, "upgrade gaul") == "size-locked"
    t.know(technology, owner=1)
    t.play(0, "upgrade gaul")
    assert (t.sizes(0), t.gold()) == ({"gaul": size + 1}, [1000 - price, 0])
    assert t.refusal(0, "upgrade gaul") == ("largest-size" if size == 3 else "built-this-round")


def test_r41_the_free_upgrade_ignores_the_rounds_limit_but_not_terrain():
    t = shopping("construction", "printing-press", "education", era="medieval")
    t.settle(0, "gaul")
    t.settle(0, "nile", 2, "jungle")
    t.play(0, "upgrade gaul", "buy-technology chemistry")
    assert t.refusal(0, "pick-space nile") == "largest-size"
    t.play(0, "pick-space gaul")
    assert t.sizes(0)["gaul"] == 3


def test_r32_prerequisites_need_only_be_in_play_and_each_purchase_counts_at_once():
    t = shopping("alphabet-writing", owner=1, gold=65)
    assert t.refusal(0, "buy-technology mathematics") == "missing-prerequisite"
    assert t.refusal(0, "buy-technology alphabet-writing") == "already-in-play"
    t.play(0, "buy-technology masonry", "buy-technology mathematics")
    assert t.gold() == [10, 0]
    assert t.refusal(0, "recruit early-artillery") is None
    assert t.refusal(0, "buy-technology wheel") == "not-enough-gold"


def test_r33_technologies_are_on_sale_one_era_ahead_but_their_units_are_not():
    t = shopping("code-of-laws", "construction", "banking", "printing-press")
    assert t.refusal(0, "buy-technology nationalism") == "too-far-ahead"
    t.play(0, "buy-technology feudalism")
    assert t.kinds(0) == ["medieval-infantry"] * 2
    assert t.refusal(0, "recruit medieval-infantry") == "not-on-sale"
    assert t.refusal(0, "buy-improvement castle") == "not-on-sale"


@pytest.mark.parametrize("era", ["medieval", "modern"])
def test_r35_an_old_technology_costs_half_rounded_up_and_gives_only_a_unit(era):
    t = shopping(era=era)
    t.play(0, "buy-technology wheel")
    assert (t.gold()[0], t.kinds(0)) == (987, ["ancient-cavalry"])
    t.play(0, "buy-technology pottery-specialization", "buy-technology masonry")
    player = t.player(0)
    assert (player.gold, player.improvements, len(player.pieces)) == (969, (), 1)
    assert player.wonders == ("hanging-gardens",)


def test_r39_free_pieces_are_outside_the_limit_and_a_fleet_needs_a_coast():
    t = shopping()
    t.play(0, "recruit settler", "buy-technology masonry")
    assert t.kinds(0) == ["settler"] * 3
    inland = Table(era="medieval", homeless=[0])
    inland.settle(0, "gobi")
    inland.buy("navigation")
    assert inland.kinds(0) == []


@pytest.mark.parametrize(
    ("kind", "gold"),
    [(ARMY, 2), ("medieval-cavalry", 3), ("industrial-artillery", 4), ("modern-aircraft", 6)],
)
def test_d4_r42_any_unit_sells_for_a_fifth_of_its_own_eras_price(kind, gold):
    t = shopping(era="modern")
    t.put(0, "iceland", kind)
    t.play(0, "sell 1")
    assert (t.gold()[0], t.kinds(0)) == (1000 + gold, [])


def test_r42_not_settlers_loaded_fleets_or_an_aircrafts_last_base():
    t = shopping()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", "settler", aboard=1)
    t.put(0, "gaul", ARMY, ARMY, "modern-aircraft")
    t.play(0, "sell 3")
    refusals = [t.refusal(0, f"sell {number}") for number in (1, 2, 3, 4)]
    assert refusals == ["loaded-fleet", "not-military", "no-such-piece", "last-base"]


def test_a_player_has_at_most_two_hundred_pieces():
    t = shopping()
    t.put(0, "gaul", *["settler"] * 200)
    assert t.refusal(0, "recruit settler") == "too-many-pieces"
