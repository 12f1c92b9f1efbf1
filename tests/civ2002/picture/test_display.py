from random import Random
from xml.etree import ElementTree

import civcore
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.table import Table

ARMY = "ancient-infantry"


def test_observations_keep_their_length_and_range_and_pictures_show_what_actions_concern():
    game = civcore.new_game(
        "civ2002", players=3, seed=3, expansions=[Crowded()], packs=[Crowded.pack]
    )
    observe, rng, lengths = game.rules.provided("civcore_observation")[0], Random(3), set()
    while not game.is_over and game.state.round < 3:
        seat = game.to_act[0]
        values = observe(game.view(seat))
        lengths.add(len(values))
        assert min(values) >= 0
        assert max(values) <= 1
        picture = game.picture(seat)
        for choice in game.menu(seat):
            assert all(f'data-ref="{ref}"' in picture for ref in choice.concerns), choice
        game.apply(seat, rng.choice(game.legal_actions(seat)))
    assert len(lengths) == 1


def test_an_observation_is_from_the_viewers_side():
    def seen(seat):
        t = Table(homeless=[0, 1], first_player=seat)
        t.settle(seat, "gaul", 2)
        t.put(1 - seat, "nile", ARMY)
        return [t.game.rules.provided("civcore_observation")[0](t.game.view(s)) for s in (0, 1)]

    assert seen(0) == seen(1)[::-1] != seen(1)


def test_the_picture_shows_every_space_and_keeps_names_as_text():
    hostile = civcore.Pack("x", 'game = "civ2002"\n[[marker]]\nid = "wine"\nname = "<b>&"')
    t = Table(packs=[hostile])
    t.settle(0, "gaul", 3, "wine")
    t.put(1, "gaul", ARMY, ARMY, "settler")
    root = ElementTree.fromstring(t.game.picture(part="map"))
    cards = {each.get("data-ref"): each for each in root.iter() if each.get("data-ref")}
    assert sum(ref.startswith("space:") for ref in cards) == 107
    tip, *words = cards["space:gaul"].itertext()
    assert "City of seat 0" in tip
    assert words == ["Gaul", "2", "1"]
    drawings = [each.get("href") for each in cards["space:gaul"].iter() if each.get("href")]
    assert [each.removeprefix("#civ2002-") for each in drawings] == [
        *("size-3", "seat-0", "marker-wine"),
        *("seat-1", "infantry", "settler"),
    ]
    assert "<b>&" in root.itertext()
    assert not any(ref.startswith(("seat:", "technology:")) for ref in cards)
    assert "Gaul (<b>&)" in ElementTree.fromstring(t.game.picture()).itertext()


def test_the_text_lists_each_players_holdings():
    t = Table()
    t.settle(0, "gaul", 2, "wine")
    t.put(0, "nile", "settler")
    lines = t.game.rules.provided("civcore_text")[0](t.game.view(0)).splitlines()
    own = lines[lines.index("Seat 0 (you)") : lines.index("Seat 1")]
    assert own[1:3] == ["  Gold: 0", "  Points: 3 (Settlements 3)"]
    assert own[-3:] == [
        "  Town: 1; Gaul (Wine)",
        "  Village: 1; Iceland",
        "  Pieces: Settler 1 in Nile",
    ]
