import pytest

from tests.civ2002.table import Table

ARMY = "ancient-infantry"
RESOURCES = ["wine", "gems", "horses", "iron", "spices", "oil", "coal", "rare-metals"]


def settled_on(marker):
    t = Table(homeless=[0])
    t.settle(0, "nile", marker="coal")  # Takes the free happiness point, or leaves it no better.
    t.explore(marker)
    t.set(0, gold=100)
    t.turn("purchase")
    return t


def test_only_a_settler_explores_and_that_ends_its_move():
    t = Table()
    t.put(0, "gaul", "settler")
    t.put(0, "nile", ARMY)
    t.fix("markers", "wine")
    t.turn("movement")
    assert t.refusal(0, "explore nile") == "no-explorer"
    t.play(0, "explore gaul")
    assert t.refusal(0, "select 1") == "no-movement-left"
    assert t.refusal(0, "explore gaul") == "already-explored"


def test_a_settler_may_explore_on_arrival_with_no_points_left_or_not_at_all():
    t = Table()
    t.put(0, "gaul", "settler")
    t.turn("movement")
    t.play(0, "select 1", "go italia", "select 1", "go balkans")
    assert t.menu(0) == ["done", "explore balkans"]
    t.play(0, "done")
    assert not {"gaul", "italia", "balkans"} & set(t.state.explored)


def test_a_settler_aboard_explores_nothing():
    t = Table()
    t.put(0, "north-sea", "ancient-fleet")
    t.put(0, "north-sea", "settler", aboard=1)
    t.turn("movement")
    assert not [each for each in t.menu(0) if each.startswith("explore")]


@pytest.mark.parametrize("resource", RESOURCES)
def test_a_resource_stays_face_up_and_gives_its_card_to_the_settlement(resource):
    t = settled_on(resource)
    assert t.game.view(1).explored["gaul"] == resource
    t.play(0, "found-village gaul")
    cards = {card.region: card for card in t.query.city_cards(0)}
    assert cards["gaul"].resource == resource
    # One free point makes one village happy; wine and gems need none.
    assert sum(card.gold for card in cards.values()) == (8 if resource in ("wine", "gems") else 6)


def test_desert_cannot_be_settled():
    assert settled_on("desert").refusal(0, "found-village gaul") == "barren"


@pytest.mark.parametrize(("marker", "largest"), [("mountains", 1), ("jungle", 2), (None, 4)])
def test_terrain_caps_a_settlement(marker, largest):
    for size in range(1, largest + 1):
        t = Table()
        t.know("construction", "chemistry", "medicine")
        t.settle(0, "gaul", size, marker)
        t.set(0, gold=100)
        t.turn("purchase")
        assert t.refusal(0, "upgrade gaul") == ("largest-size" if size == largest else None)


def test_fertile_land_makes_its_own_settlement_productive():
    t = settled_on("fertile")
    t.play(0, "found-village gaul")
    assert {c.region: c.productive for c in t.query.city_cards(0)} == {"gaul": True, "nile": False}


def test_treasure_gives_ten_gold_and_is_discarded():
    t = Table()
    t.explore("treasure")
    assert (t.gold(), t.state.explored["gaul"]) == ([10, 0], None)


def test_a_blank_is_discarded():
    t = Table()
    t.explore("no-encounter")
    assert (t.gold(), t.state.explored["gaul"]) == ([0, 0], None)
    assert t.state.decks["markers"].discards == ("no-encounter",)


def test_a_free_technology_is_of_this_era_and_brings_its_wonder():
    t = Table()
    t.know("currency", "wheel")
    t.explore("free-technology")
    assert t.refusal(0, "pick-technology horseback-riding") is None
    for barred in ("banking", "wheel", "mathematics"):
        assert t.refusal(0, f"pick-technology {barred}") == "not-eligible"
    t.play(0, "pick-technology bronze-working")
    assert (t.player(0).technologies, t.player(0).wonders) == (("bronze-working",), ("colossus",))


def test_with_no_eligible_technology_nothing_happens():
    t = Table(era="medieval")
    t.explore("free-technology")
    assert t.idle
    assert t.state.in_play == ()


def test_a_piece_gained_in_movement_cannot_move_that_round():
    t = Table(homeless=[0])
    t.settle(0, "nile")
    t.put(0, "andes", ARMY)
    t.explore("free-technology")
    t.play(0, "pick-technology wheel")
    assert t.pieces(0)[2] == ("ancient-cavalry", "nile")
    assert t.refusal(0, "select 3") == "no-movement-left"


def test_a_minor_civilization_joins_the_highest_roll_less_settlements():
    t = Table()
    t.settle(0, "nile")
    t.settle(0, "andes")
    t.fix("minor-civilization", 4, 4, 3, 4)  # 8 - 3 against 7 - 1
    t.explore("minor-civilization")
    assert (t.sizes(1), t.pieces(1)) == ({"gaul": 1}, [(ARMY, "gaul")])
    assert t.state.explored["gaul"] is None


def test_tied_leaders_roll_again_and_the_eliminated_do_not_roll():
    t = Table(4, homeless=[1])
    t.set(1, eliminated=True)
    t.fix("minor-civilization", 1, 1, 5, 5, 5, 5, 2, 2, 3, 3)
    t.explore("minor-civilization")
    assert t.sizes(3) == {"gaul": 1}
    assert t.pieces(0) == [("settler", "gaul")]  # No battle arises by itself.


@pytest.mark.parametrize(
    ("known", "choice"),
    [
        (["wheel", "mathematics"], ["ancient-cavalry", "early-artillery"]),
        (["wheel", "feudalism", "chivalry"], ["medieval-infantry", "medieval-cavalry"]),
    ],
)
def test_the_army_is_of_the_latest_era_that_has_any_and_cannot_move(known, choice):
    t = Table(era="medieval")
    t.know(*known)
    t.put(0, "andes", ARMY)
    t.fix("minor-civilization", 6, 6, 1, 1)
    t.explore("minor-civilization")
    assert t.menu(0) == [f"pick-piece-type {kind}" for kind in choice]
    t.play(0, t.menu(0)[0])
    assert t.refusal(0, "select 3") == "no-movement-left"


@pytest.mark.parametrize(
    ("era", "struck"), [("ancient", 1), ("medieval", 2), ("industrial", 3), ("modern", 4)]
)
def test_plague_spreads_one_step_farther_in_each_era(era, struck):
    road = ["gaul", "italia", "balkans", "anatolia", "persia"]
    t = Table(era=era)
    for region in road:
        t.put(1, region, ARMY)
    t.explore("plague")
    assert [space for _, space in t.pieces(1)] == road[struck:]


def test_plague_kills_on_land_shrinks_settlements_and_spares_the_sea():
    t = Table(era="modern")
    t.settle(1, "italia", 3)
    t.settle(1, "iberia", 1)
    t.settle(1, "britannia", 3)
    t.put(1, "italia", "modern-aircraft", "settler")
    t.put(1, "north-sea", "ancient-fleet")
    t.put(1, "north-sea", ARMY, aboard=3)
    t.explore("plague")
    assert t.pieces(0) == []
    assert t.kinds(1) == ["ancient-fleet", ARMY]
    assert t.sizes(1) == {"italia": 2, "iberia": 1, "britannia": 3}


def test_plague_drops_a_pending_battle():
    t = Table(era="medieval")
    t.put(0, "gaul", ARMY, "settler")
    t.put(1, "italia", ARMY)
    t.fix("markers", "plague")
    t.turn("movement")
    t.play(0, "select 1", "go italia")
    t.play(1, "accept")
    t.play(0, "explore gaul")
    assert t.idle
    assert (t.state.interceptions, t.pieces(0), t.pieces(1)) == ((), [], [])
