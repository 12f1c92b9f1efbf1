import pytest

import civcore
from civ_expansions.civ2002 import Duelist, toolkit
from tests.civ2002.table import Table

FOOT = Duelist(seat=0, kind="ancient-infantry")


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        (lambda g: toolkit.settlement_in(g, "icland"), "iceland"),
        (lambda g: toolkit.marker_in(g, "icland"), "iceland"),
        (lambda g: toolkit.found_village(g, 0, "gaull"), "gaul"),
        (lambda g: toolkit.resize(g, 0, "icland", 1), "iceland"),
        (lambda g: toolkit.place_piece(g, 0, "setler", "gaul"), "settler"),
        (lambda g: toolkit.place_piece(g, 0, "settler", "gaull"), "gaul"),
        (lambda g: toolkit.gain_technology(g, 0, "whel"), "wheel"),
        (lambda g: toolkit.gain_improvement(g, 0, "tempel"), "temple"),
        (lambda g: toolkit.change_gold(g, 0, 5, fee_for="whel"), "wheel"),
        (lambda g: toolkit.income(g, 0, "spice"), "spices"),
        (lambda g: toolkit.score(g, 0, "militery"), "military"),
        (lambda g: toolkit.end_game(g, "militery"), "military"),
        (lambda g: toolkit.strength(g, FOOT, FOOT, "icland"), "iceland"),
        (
            lambda g: toolkit.strength(g, FOOT, Duelist(seat=1, kind="ancient-flet"), None),
            "ancient-fleet",
        ),
        (lambda g: g.rules.fighters("nort-sea"), "north-sea"),
    ],
)
def test_a_misspelt_key_is_refused_with_the_nearest_known_one(slip, meant):
    t = Table()
    before = t.game.save()
    with t.arrange() as g, pytest.raises(civcore.CivError, match=f"did you mean '{meant}'"):
        slip(g)
    assert t.state == civcore.load(before).state


def test_only_a_players_own_settlement_can_be_resized():
    refused = pytest.raises(civcore.CivError, match="seat 1 has no settlement in 'iceland'")
    with Table().arrange() as g, refused:
        toolkit.resize(g, 1, "iceland", 1)
