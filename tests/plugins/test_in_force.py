"""A plugin's own lasting effect is found in the same way in every game."""

import civcore
from civ_expansions import civ2002
from civ_expansions import path_of_civilization as path
from civcore import civ2010
from civcore.engine import Effect
from civcore.testing import Scenario
from civcore.testing.civ2010 import Table
from tests.plugins.making import expansion, tech


class Charm(Effect):
    text = "Charming."


class Spell(path.Power):
    text = "Spellbinding."


class GreatSpell(Spell):
    pass


def test_in_civ2010_a_blockaded_wonders_is_not_in_force():
    mod = expansion(
        "mod",
        types=lambda: [Charm],
        techs=lambda: [tech("magic", 1, Charm())],
        wonders=lambda: [civ2010.Wonder(id="spire", age="modern", cost=1, effects=(Charm(),))],
    )
    table = Table("rome", "china", expansions=[mod])
    square = table.rules.grid.around[table.state.cities[0].centres[0]][0]
    table.learn(0, "magic")
    table.figures(0)
    table.build("wonder:spire", square)
    with table.arrange() as g:
        found = [civ2010.toolkit.in_force(g, seat, Charm) for seat in range(2)]
    assert found == [[("tech:magic", Charm()), ("wonder:spire", Charm())], []]
    table.figures(1, armies=[square])
    with table.arrange() as g:
        assert civ2010.toolkit.in_force(g, 0, Charm) == [("tech:magic", Charm())]


def test_in_path_a_buried_leaders_is_not_in_force():
    mage = path.Leader(
        id="mage", type="science", level=1, cost=1, copies=2, effects=(GreatSpell(),)
    )
    mod = expansion("mod", game="path", types=lambda: [GreatSpell], path_components=lambda: [mage])
    with Scenario(civcore.new_game("path", players=2, seed=1, expansions=[mod])).arrange() as g:
        g.state.players[0].leader, g.state.players[1].graveyard = "mage", ("mage",)
        assert list(path.toolkit.in_force(g, 0, Spell)) == [("leader:mage", GreatSpell())]
        assert not path.toolkit.in_force(g, 1, Spell)


def test_in_civ2002_an_obsolete_wonders_is_not_in_force():
    spire = civ2002.Wonder(id="spire", era="ancient", technology="wheel", effects=(Charm(),))
    mod = expansion("mod", game="civ2002", types=lambda: [Charm], civ2002_wonders=lambda: [spire])
    with Scenario(civ2002.new_game(players=2, seed=1, expansions=[mod])).arrange() as g:
        g.state.players[0].wonders = ("spire",)
        assert civ2002.toolkit.in_force(g, 0, Charm) == [("wonder:spire", Charm())]
        g.state.era = "medieval"
        assert civ2002.toolkit.in_force(g, 0, Charm) == []
