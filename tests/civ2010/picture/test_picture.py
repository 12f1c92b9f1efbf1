"""The picture and the text board."""

from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

import civcore
from civcore.bots import create_bot
from civcore.civ2010.picture import map_painter, writer
from civcore.civ2010.picture.drawings import DRAWINGS
from civcore.engine import Part, PartView
from civcore.testing.civ2010 import Table


def things(game, seat=None):
    """The first thing drawn for each ref. Parsing also proves the picture well-formed."""
    nodes = [*ElementTree.fromstring(game.picture(seat)).iter()]
    return {node.get("data-ref"): node for node in reversed(nodes) if node.get("data-ref")}


def words(node):
    return " ".join(node.itertext())


def uses(node):
    """The names of the drawings that a thing is made of."""
    names = [each.get("href") for each in node.iter() if each.get("href")]
    return [each.removeprefix("#civ2010-").replace("--", ":") for each in names]


def place(node):
    x, y = node.get("transform", "translate(0 0)")[10:-1].split()
    return int(x), int(y)


def test_half_offset_tiles_are_drawn_where_they_lie():
    game = civcore.new_game("civ2010", players=3, seed=1)
    drawn = {ref[7:]: place(n) for ref, n in things(game).items() if ref.startswith("square:")}
    size = drawn["h1"][0] - drawn["g1"][0]
    assert len(drawn) == 10 * 16
    assert drawn == {s: (c * size, r * size) for s, (r, c) in game.rules.grid.position.items()}


def test_the_map_alone_is_a_document_with_every_square_and_a_key_to_the_seats():
    game = Table("rome", "russia").game
    root = ElementTree.fromstring(game.picture(0, part="map"))
    drawn = {node.get("data-ref"): node for node in root.iter() if node.get("data-ref")}
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert {*drawn} == {
        *(f"square:{each}" for each in game.rules.grid.position),
        "seat:0",
        "seat:1",
    }
    assert words(drawn["seat:1"]) == "Russia Russia"
    assert uses(drawn["seat:1"]) == ["seat-1"]


def test_cities_pieces_figures_markers_and_dials_are_drawn():
    table = Table("rome", "russia")
    table.reveal("a5", next(t.id for t in table.rules.tiles.values() if not t.home))
    table.marker("b6", "hut:iron")
    table.figures(1, armies=["c7", "c7"], scouts=["c7"])
    table.set(0, trade=19)
    centre = next(city for city in table.state.cities if city.seat == 0).centres[0]
    site = table.rules.grid.around[centre][0]
    table.build("building:library", site)

    drawn = things(table.game)
    assert "Capital of Rome" in words(drawn[f"square:{centre}"])
    assert "Library" in words(drawn[f"square:{site}"])
    assert "Hut" in words(drawn["square:b6"])
    assert "army x2 of Russia, scout x1 of Russia" in words(drawn["square:c7"])
    assert uses(drawn[f"square:{centre}"]) == ["city-kind:capital", "seat-0"]
    assert {"building:library", "seat-0"} <= {*uses(drawn[f"square:{site}"])}
    assert "marker:hut" in uses(drawn["square:b6"])
    assert uses(drawn["square:c7"])[-4:] == ["figure:army", "seat-1", "figure:scout", "seat-1"]
    assert [*drawn["square:c7"].itertext()][1:] == ["c7", "2"]
    assert "19 of 27" in table.game.picture()
    text = writer(table.game.rules)(table.game.view(None))
    assert "Trade: 19 of 27" in text
    assert "*Ro" in text
    assert "!Ru" in text.splitlines()[7]
    assert f"{site} Library" in text


def test_a_city_with_two_centres_stands_on_both():
    game = Table("rome", "china").game
    view = game.view(None)
    city = view.cities[0]
    centres = (*city.centres, game.rules.grid.beside[city.centres[0]][0])
    svg = game.rules.picture(replace(view, cities=(replace(city, centres=centres),)))
    assert svg.count(f"Capital of {game.seat_name(city.seat)}") == 2


def test_secrets_are_drawn_for_their_holder_alone():
    shown = []
    for hut, unit in (("iron", "infantry-1"), ("silk", "infantry-3")):
        table = Table("rome", "china")
        table.give(0, f"hut:{hut}")
        table.forces(0, unit)
        assert {f"hut:{hut}", f"unit:{unit}"} <= things(table.game, 0).keys()
        views = [table.game.view(seat) for seat in (1, None)]
        shown.append([*map(table.game.rules.picture, views), *map(writer(table.game.rules), views)])
    assert shown[0] == shown[1]


@pytest.mark.parametrize(("players", "expansions"), [(2, ()), (5, ("fame-and-fortune",))])
def test_every_kind_of_question_is_drawn_with_the_squares_and_seats_it_names(players, expansions):
    options = {"max_rounds": 40 // players}
    game = civcore.new_game(
        "civ2010", players=players, seed=2, expansions=expansions, options=options
    )
    rng, met, deals = Random(2), set(), 0
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        if view.question.kind not in met:
            met.add(view.question.kind)
            named = {ref for choice in game.menu(seat) for ref in choice.concerns}
            assert {r for r in named if r.startswith(("square:", "seat:"))} <= {*things(game, seat)}
            for shown in (game.picture(seat), writer(game.rules)(view)):
                assert ("Deal:" in shown) == (view.deal is not None)
            deals += view.deal is not None
        game.apply(seat, rng.choice(game.legal_actions(seat)))
    assert deals
    assert "The round limit was reached" in game.picture()


def test_a_battle_shows_its_fronts_and_the_viewers_own_hand():
    table = Table("rome", "china")
    table.figures(0, armies=["f2"])
    table.figures(1, armies=["f1"])
    table.forces(0, "mounted-1", "mounted-3")
    table.forces(1, "infantry-2", "artillery-3")
    table.start("movement")
    game = table.game
    for action in ("move f2 1", "go f1"):
        table.pass_windows()
        game.apply(0, game.parse_action(action))
    table.pass_windows()
    game.apply(1, game.parse_action("play-unit infantry-2"))

    drawn = things(game, 0)
    assert "China: Infantry (strength 2, wounds 0 of 2)" in words(drawn["front:0"])
    assert "unit:mounted-3" in drawn
    assert "unit:artillery-3" not in drawn
    assert "Battle on f1" in game.picture()
    assert "Front 0: China: Infantry (strength 2" in writer(game.rules)(game.view(0))


def test_a_packs_components_appear_and_their_names_stay_text():
    pack = """game = "civ2010"
        [[building]]
        id = "mill"
        name = '<script>"Mill"'
        cost = 3
        [[tech]]
        id = "runes"
        name = "R&D\\u0007"
        level = 1
    """
    table = Table("rome", "china", packs=[civcore.Pack("odd", pack)])
    table.learn(0, "runes")
    drawn = things(table.game)
    assert '<script>"Mill"' in words(drawn["building:mill"])
    assert "R&D" in words(drawn["tech:runes"])
    assert "<script" not in table.game.picture()


def test_a_building_with_no_drawing_takes_its_kinds_and_the_key_says_where_it_is():
    name = "Mill of the " + "very " * 15 + "long name"
    pack = civcore.Pack(
        "odd", f'game = "civ2010"\n[[building]]\nid = "mill"\nname = "{name}"\ncost = 3'
    )
    table = Table("rome", "china", packs=[pack])
    table.build("building:mill", "g2")
    assert "building" in uses(things(table.game)["square:g2"])
    assert f"{name} (g2)" in words(ElementTree.fromstring(table.game.picture(part="map")))


def test_a_face_down_tile_has_a_back_until_it_is_discovered():
    table = Table("rome", "china")

    def backs():
        return uses(ElementTree.fromstring(table.game.picture(part="map"))).count("tile-back")

    assert backs() == 6
    table.reveal("a5", next(t.id for t in table.rules.tiles.values() if not t.home))
    assert backs() == 5


def test_what_was_drawn_before_changes_no_picture():
    game = civcore.new_game("civ2010", players=2, seed=4, expansions=["wisdom-and-warfare"])
    bot, rng = create_bot("heuristic", "civ2010", ["wisdom-and-warfare"]), Random(4)
    for n in range(300):
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.seat(seat), rng))
        if n % 5 == 0:
            lang = game.words(rng.choice(["en", "fr"]), names=rng.choice([(), ["Ana"]]))
            view = game._worded_view(rng.choice([0, 1, None]), lang)
            with game.rules.naming():
                fresh = map_painter(game.rules)(view)
            assert game.picture(view.seat, part="map", lang=lang) == fresh


def test_every_piece_in_the_boxes_has_a_drawing_of_its_own():
    both = ["fame-and-fortune", "wisdom-and-warfare"]
    rules = civcore.new_game("civ2010", players=2, expansions=both).rules
    drawn = {*DRAWINGS, *(ref for each in rules.provided("civcore_drawings") for ref in each)}
    on_the_map = (*rules.improvements.values(), *rules.markers.values(), *rules.city_kinds.values())
    assert {each.kind for each in on_the_map if each.ref not in drawn} == {"relic", "city-state"}
    assert {"relic", "city-state"} <= drawn


class Omens(PartView):
    comets_seen: int
    favoured: tuple[str, ...]


class Heavens(Part):
    def view(self, g, seat):
        return Omens(7, ("tech:flight",))


class Astrology:
    @civcore.hookimpl
    def civcore_types(self):
        return [Omens, Heavens]


def test_a_plugins_own_view_appears():
    game = Table("rome", "china", expansions=[Astrology]).game
    assert "Flight" in words(things(game)["tech:flight"])
    assert "Comets seen: 7" in writer(game.rules)(game.view(0))
