"""What each component hook adds comes into play."""

from msgspec.structs import replace

import civcore
from civ_expansions import fame_and_fortune as fame
from civ_expansions import path_of_civilization as path
from civ_expansions import wisdom_and_warfare as wisdom
from civcore import civ2010
from civcore.civ2010 import AtOnce, Icons, Modifier, UnlockBuilding, toolkit
from civcore.civ2010.outcomes import Gain
from civcore.plugins import Replace
from civcore.testing.civ2010 import Table
from tests.plugins.making import assembled, expansion, tech

TWO_COINS = (Modifier(quantity="coins", add=2),)
FIVE_CULTURE = (AtOnce((Gain(culture=5),)),)
SHEET = "civilization:germany"


def table_with(*requires, civilization="germany", **hooks):
    """Seat 0's capital is on f3, with a forest on e2 and a mountain on f2."""
    mod = expansion("mod", *requires, **{hook: _giving(items) for hook, items in hooks.items()})
    return Table(civilization, "china", expansions=[mod])


def _giving(items):
    return lambda: items


def culture_for(table, phase, *actions):
    table.start(phase)
    table.play(0, *actions)
    return table.state.players[0].culture


def test_civcore_civilizations_adds_a_sheet():
    sheet = civ2010.Civilization(
        id="lydia", home_tile="home-rome", starting_tech="pottery", effects=TWO_COINS
    )
    table = table_with(civilization="lydia", civilizations=[sheet])
    assert (table.state.players[0].techs, table.query.coins(0).total) == (["pottery"], 2)


def test_civcore_techs_adds_one_to_research():
    table = table_with(techs=[tech("alchemy", 1, *FIVE_CULTURE)])
    table.set(0, trade=6)
    assert culture_for(table, "research", "research alchemy") == 5


def test_civcore_governments_adds_one_to_adopt():
    table = table_with(
        governments=[civ2010.Government(id="plutocracy", access="start", effects=TWO_COINS)]
    )
    table.set(0, government="anarchy")
    table.start("start-of-turn")
    table.play(0, "change-government plutocracy")
    assert table.query.coins(0).total == 2


def test_civcore_buildings_adds_one_to_produce():
    mint = civ2010.Building(id="mint", cost=1, icons=Icons(coins=2))
    table = table_with(buildings=[mint], techs=[tech("coinage", 1, UnlockBuilding("mint"))])
    table.learn(0, "coinage")
    table.start("city-management")
    table.play(0, "produce 0 building:mint", "pick-square e2")
    assert table.query.coins(0).total == 2


def test_civcore_wonders_adds_one_to_the_deck_of_its_age():
    table = table_with(wonders=[civ2010.Wonder(id="mint", age="modern", cost=9, effects=TWO_COINS)])
    assert "mint" in table.state.decks["modern-wonder"].pool
    table.build("wonder:mint", "e2")
    assert table.query.coins(0).total == 2


def test_civcore_great_people_adds_a_type_to_draw():
    table = table_with(great_people=[civ2010.GreatPerson(id="banker", icons=Icons(coins=2))])
    table.set(0, culture_space=2, culture=3)
    table.fix("great-person", "banker")
    culture_for(table, "city-management", "advance-culture", "pick-square e2")
    assert table.query.coins(0).total == 2


def test_civcore_city_kinds_replaces_the_capital():
    capital = civ2010.CityKind(id="capital", effects=(Modifier(quantity="arts", add=5),))
    table = table_with(city_kinds=[Replace(capital)])
    assert culture_for(table, "city-management", "devote-to-arts 0") == 5


def test_civcore_units_adds_a_type_with_its_deck():
    navy = civ2010.UnitType(id="navy", costs=(1,))
    table = table_with(
        units=[navy, civ2010.Unit(id="galley", unit_type="navy", strength=4, copies=3)]
    )
    table.start("city-management")
    table.play(0, "produce 0 unit-type:navy")
    assert table.game.view(0).players[0].forces.count("galley") == 2


def test_civcore_culture_events_adds_a_card_to_draw_and_play():
    effects = (toolkit.during("city-management", Gain(culture=5)),)
    table = table_with(
        culture_events=[civ2010.CultureEvent(id="fair", age="ancient", effects=effects)]
    )
    table.set(0, culture=3)
    table.fix("ancient-event", "fair")
    assert culture_for(table, "city-management", "advance-culture", "use culture-event:fair") == 5


def test_civcore_culture_track_replaces_a_space():
    space = civ2010.CultureSpace(
        id="space-1", number=1, age="ancient", culture=0, effects=FIVE_CULTURE
    )
    table = table_with(culture_track=[Replace(space)])
    assert culture_for(table, "city-management", "advance-culture") == 5


def meadow(mark):
    return civ2010.Tile(id="meadow", rows=("G G G G", f"G G+{mark} G G", "G G G G", "G G G G"))


def test_civcore_resources_adds_one_to_harvest():
    table = table_with(resources=[civ2010.Resource(id="salt")], tiles=[meadow("salt")])
    table.reveal("e5", "meadow")
    table.city(0, "f7")
    table.start("city-management")
    table.play(0, "harvest 1 salt")
    assert table.state.players[0].resources == ("salt",)


def culture_for_marker(table):
    table.reveal("e5", "meadow", markers=True)
    table.figures(0, armies=["f5"], scouts=["e2"])
    return culture_for(table, "movement", "move f5 1", "go f6")


def test_civcore_markers_adds_one_to_take():
    shrine = civ2010.Marker(id="shrine", effects=FIVE_CULTURE)
    assert culture_for_marker(table_with(markers=[shrine], tiles=[meadow("shrine")])) == 5


def test_civcore_tiles_adds_a_terrain_and_a_tile_to_discover():
    jungle = civ2010.Terrain(id="jungle", letter="J", icons=Icons(trade=2))
    table = table_with(tiles=[jungle, civ2010.Tile(id="wilds", rows=("J J J J",) * 4)])
    table.figures(0, armies=["g4"])
    table.fix("tile", "wilds")
    culture_for(table, "movement", "move g4 1", "discover g5")
    assert table.game.view(0).squares["g5"].icons.trade == 2


def test_civcore_layouts_changes_the_map():
    duel = replace(
        assembled().layout, id="duel", homes=((0, 0, "south"), (4, 0, "north")), neutrals=()
    )
    table = table_with(layouts=[duel])
    assert (len(table.rules.grid.position), table.state.cities[1].centres) == (32, ("b6",))


def test_civcore_relics_adds_one_to_take():
    relic = fame.Relic(id="grail", effects=(*FIVE_CULTURE, *TWO_COINS))
    table = table_with("fame-and-fortune", relics=[relic], tiles=[meadow("grail")])
    assert culture_for_marker(table) == 0
    table.play(0, "done")
    assert (table.state.players[0].culture, table.query.coins(0).total) == (5, 2)


def test_civcore_metropolises_adds_a_kind_to_grow_into():
    table = table_with(
        "fame-and-fortune", metropolises=[fame.Metropolis(id="hub", effects=TWO_COINS)]
    )
    table.learn(0, "agriculture")
    culture_for(table, "start-of-turn", "grow g3 hub")
    assert (table.state.cities[0].kind, table.query.coins(0).total) == ("hub", 2)


def test_civcore_investments_adds_a_card_to_invest_in():
    card = fame.Investment(id="patronage", effects=(fame.Threshold(1), *FIVE_CULTURE))
    table = table_with("fame-and-fortune", investments=[card])
    table.set(0, coin_tokens=(SHEET,))
    assert culture_for(table, "start-of-turn", f"invest patronage {SHEET}") == 5


def test_civcore_great_person_cards_adds_one_to_use():
    effects = (toolkit.during("city-management", Gain(culture=5)),)
    card = fame.GreatPersonCard(id="bard", person="artist", effects=effects)
    table = table_with("fame-and-fortune", great_person_cards=[card])
    table.build("great-person:artist", "e2")
    table.give(0, "great-person-card:bard")
    assert culture_for(table, "city-management", "use great-person-card:bard") == 5


def test_civcore_city_markers_adds_one_to_leave_in_a_city():
    marker = fame.CityMarker(
        id="stage", left_by="scout", effects=(Modifier(quantity="arts", add=4),)
    )
    table = table_with("fame-and-fortune", city_markers=[marker])
    table.figures(0, scouts=["e2"])
    table.start("movement")
    table.play(0, "move e2 0 1", "go f2", "go f3", "place-city-marker stage")
    assert culture_for(table, "city-management", "devote-to-arts 0") == 1 + 4


def test_civcore_social_policies_adds_one_to_adopt():
    policy = wisdom.SocialPolicy(id="thrift", effects=TWO_COINS)
    table = table_with("wisdom-and-warfare", social_policies=[policy])
    table.set(0, tableau=())
    table.start("trade")
    table.play(0, "adopt-policy thrift")
    assert table.query.coins(0).total == 2


def test_civcore_city_states_adds_one_to_find():
    city_state = wisdom.CityState(id="free-port", icons=Icons(coins=2))
    table = table_with("wisdom-and-warfare", city_states=[city_state])
    table.figures(0, armies=["f2"])
    table.marker("f1", "hut:city-state")
    table.start("movement")
    table.fix("city-state", "free-port")
    table.play(0, "move f2 1", "go f1")
    assert table.query.coins(0).total == 2


def test_civcore_path_components_adds_a_board():
    priority = ("industry", "military", "spiritual", "science", "culture")
    board = path.Civilization(id="lydia", number=6, priority=priority, bonus=path.Gain(vp=7))
    mod = expansion("mod", game="path", path_components=lambda: [board])
    game = civcore.new_game(
        "path", players=1, expansions=[mod], options={"civilizations": ["lydia"]}
    )
    assert game.state.players[0].vp == 7


def test_civcore_drawings_redraws_a_component_on_the_map():
    class RoundHuts:
        @civcore.hookimpl
        def civcore_drawings(self):
            return {"marker:hut": '<circle r="8" fill="tan"/>'}

    table = Table("rome", "china", expansions=[RoundHuts])
    assert 'fill="tan"' not in table.game.picture(part="map")
    table.marker("f1", "hut:iron")
    assert table.game.picture(part="map").count('<circle r="8" fill="tan"/>') == 1
