"""Buildings, great people, city markers and figures."""

from tests.civ2010.box.board import (
    OWN_SQUARE,
    answer,
    board,
    covers,
    each,
    figures,
    go,
    pieces,
    production,
)

PRINTED = {
    "grassland": (0, 0),
    "forest": (2, 0),
    "mountain": (1, 0),
    "desert": (0, 1),
    "water": (0, 1),
}
SQUARES = {
    "grassland": {"e4"},
    "mountain": {"f2", "g3", "g4"},
    "desert": {"g2"},
    "water": {"e3", "f4"},
    "land": {"e2", "f2", "g2", "g3", "e4", "g4"},
}
BUILDINGS = [  # The icons are production, trade, culture, coins and combat.
    ("harbor", "navigation", 7, (1, 2, 0, 0, 0), "water", 10),
    ("trading-post", "code-of-laws", 7, (0, 2, 1, 0, 0), "desert", 6),
    ("workshop", "construction", 7, (3, 0, 0, 0, 0), "mountain", 6),
    ("iron-mine", "railroad", 10, (4, 0, 0, 0, 0), "mountain", 6),
    ("library", "writing", 5, (0, 1, 1, 0, 0), "grassland", 6),
    ("university", "printing-press", 8, (0, 2, 2, 0, 0), "grassland", 6),
    ("granary", "pottery", 5, (1, 1, 0, 0, 0), "grassland", 6),
    ("aqueduct", "engineering", 8, (2, 2, 0, 0, 0), "grassland", 6),
    ("market", "currency", 7, (1, 1, 1, 0, 0), "land", 5),
    ("bank", "banking", 10, (1, 1, 1, 1, 0), "land", 5),
    ("temple", "philosophy", 7, (0, 0, 2, 0, 0), "land", 5),
    ("cathedral", "theology", 10, (0, 0, 3, 0, 0), "land", 5),
    ("barracks", "metalworking", 7, (0, 2, 0, 0, 2), "land", 5),
    ("academy", "military-science", 10, (0, 2, 0, 0, 4), "land", 5),
]


def icons(table):
    city, query = table.query.city_yield(0, 0), table.query
    totals = (city.production, city.trade, city.culture, query.coins(0), query.combat_bonus(0))
    return [each.total for each in totals]


def shown(table, before, terrain):
    """The icons of what now covers a square of that terrain."""
    hidden = (*PRINTED[terrain], 0, 0, 0)
    return tuple(now - was + h for now, was, h in zip(icons(table), before, hidden, strict=True))


@covers(*(f"tech:{row[1]}" for row in BUILDINGS))
@each("building", ("building", "tech", "cost", "printed", "terrain", "supply"), BUILDINGS)
def test_a_building_is_unlocked_paid_for_and_yields(building, tech, cost, printed, terrain, supply):
    produce = f"produce 0 building:{building} {'yes' if cost > 5 else 'no'}"
    for techs, refusal in [((), "item-locked"), ((tech,), None)]:
        table = board(*techs)
        table.set(0, trade=27)
        go(table, "city-management")
        assert table.refusal(0, produce) == refusal
    before = icons(table)
    table.play(0, produce, *(["done"] if tech == "engineering" else []))
    assert table.state.players[0].trade == 27 - 3 * (cost - 5)
    ground = "forest" if terrain == "land" else terrain
    if len(SQUARES[terrain]) > 1:
        assert {pick.square for pick in table.game.legal_actions(0)} == SQUARES[terrain]
        table.play(0, f"pick-square {OWN_SQUARE[ground]}")
    assert pieces(table, 0) == {OWN_SQUARE[ground]: f"building:{building}"}
    assert shown(table, before, ground) == printed
    buildings = table.rules.buildings
    assert buildings[buildings[building].marker].copies == supply


@each(
    "building",
    ("building", "tech", "terrain"),
    [(row[0], row[1], row[4]) for row in BUILDINGS if row[4] in ("land", "mountain", "water")],
)
def test_a_limited_building_can_only_replace_the_one_there(building, tech, terrain):
    table = board(tech)
    table.build("building:barracks" if building in ("market", "bank") else "building:market", "e2")
    table.set(0, trade=27)
    go(table, "city-management")
    table.play(0, f"produce 0 building:{building} yes")
    if terrain == "land":
        assert pieces(table, 0) == {"e2": f"building:{building}"}
    else:
        table.play(0, f"pick-square {OWN_SQUARE[terrain]}")
        assert len(pieces(table, 0)) == 2


@each(
    "building",
    ("upgrade", "basic", "tech", "square"),
    [
        ("iron-mine", "workshop", "railroad", "f2"),
        ("university", "library", "printing-press", "e4"),
        ("aqueduct", "granary", "engineering", "e4"),
        ("bank", "market", "banking", "e2"),
        ("cathedral", "temple", "theology", "e2"),
        ("academy", "barracks", "military-science", "e2"),
    ],
)
def test_researching_an_upgrade_flips_the_basic_building(upgrade, basic, tech, square):
    basics = ("writing", "pottery", "currency", "philosophy", "metalworking")
    table = board(*basics, "construction", "irrigation")
    table.build(f"building:{basic}", square)
    table.set(0, trade=27)
    table.start("research")
    table.play(0, f"research {tech}")
    assert pieces(table, 0) == {square: f"building:{upgrade}"}
    go(table, "city-management")
    assert table.refusal(0, f"produce 0 building:{basic} yes") == "item-locked"


@covers("building:city-walls", "tech:masonry")
def test_walls_add_four_to_their_own_city_and_make_the_attacker_play_first():
    table = board("masonry")
    table.city(0, "g7")
    table.set(0, trade=27)
    table.figures(1, armies=["g8"])
    cost = 7 - production(table, city=1)
    go(table, "city-management")
    table.play(0, "produce 1 building:city-walls yes")
    assert table.state.players[0].trade == 27 - 3 * cost
    assert [table.query.combat_bonus(0, city).total for city in (None, 0, 1)] == [0, 12, 6 + 4]
    table.pass_until(1, "movement")
    table.play(1, "move g8 1", "go g7")
    assert (table.state.battle.sides[1].bonus, table.game.to_act) == (10, (1,))


@each("city-kind", ("kind", "number", "defence"), [("capital", 0, 12), ("city", 1, 6)])
def test_a_city_defends_itself_and_gives_one_culture_to_the_arts(kind, number, defence):
    table = board()
    table.city(0, "c6")
    go(table, "city-management")
    table.play(0, f"devote-to-arts {number}")
    assert table.state.players[0].culture == 1
    assert table.query.combat_bonus(0, number).total == defence


@each(
    "great-person",
    ("person", "printed"),
    [
        ("artist", (0, 1, 2, 0, 0)),
        ("builder", (2, 0, 0, 1, 0)),
        ("general", (0, 0, 0, 0, 4)),
        ("humanitarian", (1, 1, 1, 1, 0)),
        ("industrialist", (0, 0, 2, 1, 0)),
        ("scientist", (1, 2, 0, 0, 0)),
    ],
)
def test_a_great_person_yields_in_place_of_its_square(person, printed):
    table = board()
    assert table.state.decks["great-person"].pool.count(person) == 3
    table.set(0, culture_space=2, culture=3)
    table.fix("great-person", person)
    go(table, "city-management")
    before = icons(table)
    table.play(0, "advance-culture", "pick-square e2")
    assert shown(table, before, "forest") == printed


@each("figure", ("kind", "cost", "owned"), [("army", 4, 6), ("scout", 6, 2)])
def test_a_figure_has_a_cost_and_a_supply(kind, cost, owned):
    table = board()
    table.city(0, "c6")
    squares = [f"f{5 + n}" for n in range(owned - 1)]
    table.figures(0, **{"armies" if kind == "army" else "scouts": squares})
    table.set(0, trade=27)
    go(table, "city-management")
    answer(table, 0, f"produce 1 figure:{kind} yes", "pick-square c5")
    assert table.state.players[0].trade == 27 - 3 * (cost - 3)
    assert (kind, "c5") in figures(table, 0)
    assert table.refusal(0, f"produce 0 figure:{kind} {'yes' if cost > 5 else 'no'}") == "none-left"
