"""Pictures and text made from a map and panels, for a game that the toolkit does not know."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import civcore
from civcore import Item, Message, Panel, PluginError, Row
from civcore.engine import Term
from civcore.toolkit.sheets import painter, writer
from civcore.toolkit.sheets.lettering import width_of, wrapped
from civcore.toolkit.sheets.seats import emblem
from tests.engine import toy

SVG = "{http://www.w3.org/2000/svg}"
ISLAND = (
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 0 960 600"'
    ' fill="green"><rect data-ref="square:a1" width="9" height="9"/></svg>'
)
LONG = "Whereas " * 30 + "W" * 90 + " 文明" * 30


def words(text):
    return Message(code="words", text=text)


COINS = Row(
    label=words("Coins"),
    value=6,
    limit=15,
    terms=(Term(words("Mines"), 7), Term(words("Debt"), -1)),
)
GEMS = Row(label=words("Gems"), items=(Item(words("Ruby"), "gem:gem-1"), Item(words("Unknown"))))
OWN = Panel(id="seat:0", title=words("Ada"), seat=0, rows=(COINS, GEMS))
OTHER = Panel(id="seat:1", title=words("Bo"), seat=1, rows=(Row(label=words("Away.")),))


def game_with(panels, world=None):
    class Panelled:
        civcore_games = staticmethod(toy.civcore_games)
        civcore_types = staticmethod(toy.civcore_types)
        civcore_gems = staticmethod(toy.civcore_gems)

        @civcore.hookimpl
        def civcore_panels(self):
            return lambda g, view: panels

        @civcore.hookimpl
        def civcore_map(self):
            return world and (lambda view: world)

    return civcore.new_game("toy", players=2, seed=1, expansions=[Panelled])


def drawn(panels, world=None, colours=()):
    game = game_with(panels, world)
    return ElementTree.fromstring(painter(game.rules, colours)(game.view(0)))


def placed(node, x=0, y=0):
    """Each element, with the origin that the groups around it have moved it to."""
    if move := re.fullmatch(r"translate\((\S+) (\S+)\)", node.get("transform", "")):
        x, y = x + float(move[1]), y + float(move[2])
    yield node, x, y
    for child in node:
        yield from placed(child, x, y)


def card_boxes(root):
    return [
        (x, y, x + float(node[0].get("width")), y + float(node[0].get("height")))
        for node, x, y in placed(root)
        if "data-panel" in node.attrib
    ]


def line_boxes(root):
    for node, x, y in placed(root):
        if node.tag == f"{SVG}text":
            size, left, foot = (float(node.get(key)) for key in ("font-size", "x", "y"))
            width = width_of(node.text, size, bold="font-weight" in node.attrib)
            yield x + left, y + foot - size, x + left + width, y + foot


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def holds(outer, inner):
    return (
        outer[0] <= inner[0]
        and outer[1] <= inner[1]
        and inner[2] <= outer[2]
        and inner[3] <= outer[3]
    )


def texts(root):
    return [node.text for node in root.iter(f"{SVG}text")]


def by_ref(root, ref):
    return root.find(f".//*[@data-ref='{ref}']")


def test_the_text_has_the_map_then_every_row():
    game = game_with([OWN, OTHER])
    assert writer(game.rules, lambda view: ["~^~"])(game.view(0)).split("\n") == [
        "~^~",
        "",
        "Ada (you)",
        "  Coins: 6 of 15 (Mines 7, Debt -1)",
        "  Gems: Ruby; Unknown",
        "Bo",
        "  Away.",
    ]
    assert writer(game.rules)(game.view(None)).startswith("Ada\n")


def test_the_text_wraps_between_items():
    row = Row(label=words("Techs"), items=(Item(words("Code of Laws")),) * 8)
    game = game_with([Panel(id="market", title=words("Market"), rows=(row,))])
    assert writer(game.rules)(game.view(0)).split("\n")[1:] == [
        "  Techs:" + " Code of Laws;" * 6,
        "    Code of Laws; Code of Laws",
    ]


def test_a_number_has_its_bar_its_limit_and_its_terms():
    root = drawn([OWN], colours=["navy"])
    assert {"Ada (you)", "Coins", "6 of 15", "Mines 7,", "Debt -1"} <= set(texts(root))
    track, filled = (node for node in root.iter(f"{SVG}rect") if node.get("height") == "8")
    assert float(filled.get("width")) / float(track.get("width")) == pytest.approx(6 / 15, abs=0.01)
    assert filled.get("fill") == "navy"


@pytest.mark.parametrize(("value", "limit", "shares"), [(9, 3, [1]), (-2, 3, [0]), (0, 0, [])])
def test_a_bar_stays_within_its_track(value, limit, shares):
    row = Row(label=words("Trade"), value=value, limit=limit)
    root = drawn([Panel(id="market", title=words("Market"), rows=(row,))])
    bars = [float(n.get("width")) for n in root.iter(f"{SVG}rect") if n.get("height") == "8"]
    assert [each / bars[0] for each in bars[1:]] == shares


def test_bars_line_up_and_take_the_colour_of_their_seat():
    labels = [
        Message(code="track", params={"seat": seat}, text=f"{name} on the culture track")
        for seat, name in enumerate(["Bo", "Maximilian"])
    ]
    rows = tuple(Row(label=label, value=1, limit=2) for label in labels)
    root = drawn([Panel(id="standings", title=words("A"), rows=rows)], colours=["navy", "maroon"])
    bars = [(node.get("fill"), x) for node, x, _ in placed(root) if node.get("height") == "8"]
    assert [fill for fill, _ in bars[1::2]] == ["navy", "maroon"]
    assert len({x for _, x in bars}) == 1


def test_items_and_seats_can_be_clicked_and_hovered_over():
    root = drawn([OWN, OTHER], colours=["navy", "maroon"])
    assert by_ref(root, "gem:gem-1").find(f"{SVG}title").text == "Ruby"
    fills = [by_ref(root, f"seat:{seat}").find(f"{SVG}rect").get("fill") for seat in range(2)]
    assert fills == ["navy", "maroon"]


def test_a_seats_title_and_its_chip_bear_its_emblem():
    rival = Row(label=words("Rival"), items=(Item(words("Bo"), "seat:1"),))
    root = drawn([OWN, Panel(id="market", title=words("Market"), rows=(rival,))])
    for seat, fill in enumerate(["#b5302a", "#1f5fae"]):
        own = by_ref(root, f"seat:{seat}")
        assert own.find(f"{SVG}rect").get("fill") == fill
        assert own.find(f".//{SVG}path").get("d") == ElementTree.fromstring(emblem(seat)).get("d")
    assert len({emblem(seat) for seat in range(6)}) == 6


def test_hovering_over_a_component_describes_it():
    class Library:
        @civcore.hookimpl
        def civcore_panels(self):
            row = Row(label=words("Shelf"), items=(Item(words("Scrolls"), "tech:writing"),))
            return lambda g, view: [Panel(id="library", title=words("Library"), rows=(row,))]

    game = civcore.new_game("civ2010", players=2, expansions=[Library])
    root = ElementTree.fromstring(painter(game.rules)(game.view(0)))
    tip = by_ref(root.find(".//*[@data-panel='library']"), "tech:writing").find(f"{SVG}title")
    assert tip.text == f"Writing: {game.rules.catalogue['tech:writing'].describe()}"


@pytest.mark.parametrize("world", [None, ISLAND], ids=["no map", "map"])
def test_long_words_are_wrapped_and_nothing_overlaps_or_is_lost(world):
    long = words(LONG)
    rows = (Row(label=long, value=1, limit=2, terms=(Term(long, 1),), items=(Item(long),) * 2),)
    panels = [Panel(id=f"own-{n}", title=long, rows=rows * (n % 3)) for n in range(7)]
    root = drawn([*panels, OWN], world)
    cards, lines = card_boxes(root), list(line_boxes(root))
    page = [float(each) for each in root.get("viewBox").split()]
    assert len(cards) >= 8
    assert all(holds(page, card) for card in cards)
    assert all(any(holds(card, line) for card in cards) for line in lines)
    for boxes in ([*cards, *([(10, 10, 970, 610)] if world else [])], lines):
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    titles, in_rows = len(cards) - 1, 6 * 4
    assert "".join(texts(root)).replace(" ", "").count(LONG.replace(" ", "")) == titles + in_rows


def test_wrapping_breaks_at_spaces_where_it_can():
    assert wrapped("one two three", 10, width_of("one two", 10) + 1) == ["one two", "three"]
    assert wrapped("mmmmm", 10, width_of("mm", 10) + 1) == ["mm", "mm", "m"]


def test_columns_are_balanced():
    sizes = [2, 3, 20, 20, 20, 20, 45]
    panels = [
        Panel(id=f"own-{n}", title=words("A"), rows=(COINS,) * k) for n, k in enumerate(sizes)
    ]
    root = drawn(panels)
    cards = card_boxes(root)
    assert texts(root).count("Coins") == sum(sizes)
    feet = {left: max(box[3] for box in cards if box[0] == left) for left, *_ in cards}
    assert len(feet) > 1
    assert min(feet.values()) > 0.8 * max(feet.values())
    assert cards[0][:2] == (10, 10)


def test_the_map_keeps_its_refs_and_its_style():
    root = drawn([OWN], ISLAND)
    assert by_ref(root, "square:a1").tag == f"{SVG}rect"
    assert root.find(".//*[@fill='green']").get("transform") == "scale(1) translate(20 0)"
    assert len(list(root.iter(f"{SVG}svg"))) == 1


@pytest.mark.parametrize("world", ["a map", "<svg/>", '<svg viewBox="0 0 0 0"/>'])
def test_a_map_that_is_no_svg_is_the_plugins_fault(world):
    with pytest.raises(PluginError, match="civcore_map must give SVG with a viewBox"):
        drawn([OWN], world)


def test_a_users_text_stays_text():
    name = words('<script>"&\x1b[2J\n')
    row = Row(label=name, value=1, terms=(Term(name, 1),), items=(Item(name, name.text),))
    panels = [Panel(id="standings", title=name, rows=(row,))]
    root, game = drawn(panels), game_with(panels)
    assert {node.tag.removeprefix(SVG) for node in root.iter()} == {
        "svg",
        "g",
        "rect",
        "text",
        "title",
    }
    assert sum('<script>"&' in each for each in texts(root)) == 4
    lines = writer(game.rules, lambda view: [name.text])(game.view(0)).split("\n")
    assert len(lines) == 4
    assert all(line.isprintable() for line in lines)
