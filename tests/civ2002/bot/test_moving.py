from tests.civ2002.bot.playing import choice, leave_only, play_turn, rest, table

ARMY = "ancient-infantry"


def moved(t):
    rest(t)
    t.turn("movement")
    return play_turn(t)


def test_a_settler_walks_round_a_guard():
    t = table()
    t.put(0, "italia", "settler")
    t.put(1, "balkans", ARMY)
    t.explored("sarmatia", "wine")
    leave_only(t, "sarmatia")
    assert moved(t)[:4] == ["select 1", "go germania", "select 1", "go sarmatia"]


def test_a_settler_stays_when_the_only_way_is_guarded():
    t = table()
    t.put(0, "italia", "settler")
    t.put(1, "gaul", ARMY)
    leave_only(t, "iberia")
    assert moved(t) == ["done"]


def test_an_army_takes_an_open_settlement_and_leaves_a_guarded_one():
    t = table()
    t.put(0, "gaul", ARMY)
    t.settle(1, "iberia")
    t.settle(1, "italia", 2, "wine")
    t.put(1, "italia", ARMY)
    moved(t)
    assert t.sizes(0) == {"iberia": 1}


def test_armies_from_two_regions_join_in_an_attack_that_neither_would_make_alone():
    t = table()
    t.settle(1, "italia")
    t.put(1, "italia", ARMY)
    t.put(0, "gaul", ARMY, ARMY)
    assert moved(t) == ["done"]
    t.put(0, "balkans", ARMY)
    taken = moved(t)
    assert taken.count("go italia") == 3
    assert "fight italia" in taken


def test_a_guard_does_not_leave_a_threatened_city_for_a_village():
    t = table()
    t.settle(0, "gaul", 3, "wine")
    t.put(0, "gaul", ARMY)
    t.put(1, "germania", ARMY)
    t.settle(1, "iberia")
    assert moved(t) == ["done"]


def test_it_does_not_intercept_the_first_of_a_stronger_column():
    t = table()
    t.put(1, "gaul", ARMY, ARMY)
    t.put(0, "iberia", ARMY, ARMY, ARMY)
    t.turn("movement")
    t.play(0, "select 1", "go gaul")
    assert choice(t, 1) == "decline"


def test_it_ferries_a_settler_to_an_island():
    t = table()
    t.put(0, "iceland", "settler")
    t.put(0, "north-atlantic", "medieval-fleet")
    t.explored("britannia", "wine")
    leave_only(t, "britannia")
    moved(t)
    assert t.pieces(0)[0] == ("settler", "britannia")


def test_it_ships_an_idle_army_to_a_rivals_coast():
    t = table()
    t.put(0, "iceland", ARMY)
    t.put(0, "north-atlantic", "medieval-fleet")
    t.settle(1, "iberia")
    moved(t)
    moved(t)
    assert t.sizes(0) == {"iberia": 1}


def test_an_aircraft_flies_to_the_battle_and_escorts():
    t = table(era="modern")
    t.settle(0, "sarmatia")
    t.put(0, "sarmatia", "modern-aircraft")
    t.put(0, "iberia", "modern-infantry")
    t.settle(1, "gaul")
    t.put(1, "gaul", "medieval-infantry")
    taken = moved(t)
    assert [each for each in taken if each.startswith("go")] == ["go germania", "go gaul"]
    assert "commit 0 1" in taken
