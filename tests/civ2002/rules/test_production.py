import pytest

from tests.civ2002.table import Table, terms

REGIONS = ["gaul", "italia", "iberia", "germania", "balkans", "nile", "sudan", "gobi"]


def holding(*cards, improvements=(), **options):
    """Seat 0 has only these (marker, size) settlements."""
    t = Table(homeless=[0], **options)
    for region, (marker, size) in zip(REGIONS, cards, strict=False):
        t.settle(0, region, size, marker)
    t.set(0, improvements=improvements)
    return t


@pytest.mark.parametrize(
    ("marker", "size", "unhappy", "happy"),
    [
        *[("iron", 1, 2, 4), ("iron", 2, 4, 6), ("iron", 3, 6, 8), ("iron", 4, 8, 10)],
        *[(None, 1, 0, 2), (None, 2, 1, 3), (None, 3, 2, 4), (None, 4, 3, 5)],
    ],
)
def test_city_cards_by_size_mood_and_productivity(marker, size, unhappy, happy):
    def gold(*improvements):
        t = holding((marker, size), (marker, size), improvements=improvements)
        return sorted(card.gold for card in t.query.city_cards(0))

    assert gold() == [unhappy, happy]
    assert gold("temple") == [happy, happy]
    assert gold("granary", "library") == [2 * unhappy, 2 * happy]


def test_the_manuals_examples_of_income():
    wines = holding(*[("wine", 1)] * 3, improvements=("granary",))
    assert terms(wines.query.income(0, "spices")) == {
        "city-cards": 16,
        "variety": 3,
        "monopoly": 20,
    }
    mixed = holding(("wine", 1), ("spices", 2), ("fertile", 2), improvements=("temple",))
    assert mixed.query.income(0, "spices").total == 37
    oil = holding(("oil", 2), (None, 2), improvements=("granary",))
    assert oil.query.income(0, "spices").total == 16


def test_a_two_point_improvement_serves_two_settlements():
    t = holding(*[(None, 1)] * 4, improvements=("cathedral",), era="medieval")
    assert sum(card.happy for card in t.query.city_cards(0)) == 3


def test_points_go_where_they_earn_most_and_never_double_twice():
    t = holding(("fertile", 4), ("wine", 1), ("iron", 2), improvements=("granary", "library"))
    assert terms(t.query.income(0))["city-cards"] == 10 + 8 + 8
    t = holding(("fertile", 4), improvements=("granary",))
    assert terms(t.query.income(0))["city-cards"] == 10


def test_happiness_and_productivity_are_placed_together():
    t = holding(("wine", 2), ("iron", 2), (None, 1), improvements=("granary",))
    assert terms(t.query.income(0))["city-cards"] == 18


@pytest.mark.parametrize(("cards", "bonus"), [(2, 0), (3, 20), (4, 40), (5, 80)])
def test_a_monopoly_pays_its_highest_step_and_the_critical_resource_once(cards, bonus):
    found = terms(holding(*[("iron", 1)] * cards).query.income(0, "iron"))
    assert (found.get("monopoly", 0), found["critical-resource"]) == (bonus, 15)


def test_different_monopolies_add_up():
    income = holding(*[("wine", 1)] * 3, *[("gems", 1)] * 4).query.income(0)
    assert income.total == 7 * 4 + 6 + 20 + 40


def test_the_minimum_of_ten_applies_last():
    t = holding((None, 1))
    t.set(0, wonders=("colossus",))
    assert terms(t.query.income(0)) == {"city-cards": 2, "component": 5, "minimum-income": 3}


def test_the_variety_bonus_is_a_switch():
    cards = [("wine", 4), ("gems", 4)]
    assert holding(*cards).query.income(0).total == 26
    assert holding(*cards, variety_bonus=False).query.income(0).total == 20


@pytest.mark.parametrize(
    ("era", "row"),
    [
        ("ancient", "wine horses iron gems spices"),
        ("medieval", "wine gems spices iron horses"),
        ("industrial", "oil gems coal iron horses"),
        ("modern", "coal rare-metals oil oil iron"),
    ],
)
def test_two_dice_name_the_eras_critical_resource(era, row):
    for resource, rolls in zip(
        row.split(), [(2, 3), (4, 5), (6, 8), (9, 10), (11, 12)], strict=True
    ):
        for roll in rolls:
            t = Table(era=era)
            t.put(0, "gaul", "ancient-infantry")
            t.fix("critical", roll // 2, roll - roll // 2)
            t.phase("production")
            assert t.state.critical == resource


def test_every_holder_of_the_critical_resource_collects():
    t = Table(3, homeless=[0, 1])
    t.settle(0, "gaul", marker="iron")
    t.settle(1, "gobi", marker="iron")
    t.fix("critical", 3, 4)
    t.phase("production")
    assert t.gold() == [22, 22, 10]
