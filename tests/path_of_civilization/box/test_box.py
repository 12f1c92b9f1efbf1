"""The box as a whole, and what plugins and packs can change."""

from collections import Counter

import pytest
from msgspec.structs import replace

import civcore
from civ_expansions import path_of_civilization as path
from civcore.plugins import Remove, Replace, export_pack, ruleset
from civcore.testing import check_game
from tests.path_of_civilization.tables import Table, amounts


def pack(text):
    return civcore.Pack("mine.toml", f'game = "path"\n{text}')


def test_the_box_holds_what_the_rulebook_lists():
    box = ruleset("path").components
    copies = {kind: sum(each.copies for each in cards.values()) for kind, cards in box.items()}
    listed = {"technology": 185, "leader": 40, "wonder": 40, "challenge": 48, "battle": 24}
    listed |= {"benefit": 10, "civilization": 5, "market": 4, "automa": 5, "automa-action": 12}
    copies["technology"] += 4 * 5  # The starting cards count once, though five players have them.
    assert listed.items() <= copies.items()
    for kind in ("leader", "wonder"):
        cells = Counter((each.type, each.level) for each in box[kind].values())
        assert Counter((level, n) for (_, level), n in cells.items()) == {
            (1, 3): 5,
            (2, 3): 5,
            (3, 2): 5,
        }
    assert [*Counter((c.round, c.type) for c in box["challenge"].values()).values()] == [3] * 16
    assert Counter(each.round for each in box["battle"].values()) == {4: 6, 6: 6, 8: 6, 9: 6}


def test_every_component_is_described_and_says_what_is_reconstructed():
    box = ruleset("path").catalogue
    for each in box.values():
        assert each.describe().endswith(".")
        assert (each.source == "reconstructed") == bool(each.reconstructed)
    assert box["technology:aviation"].reconstructed == ("vp",)
    assert box["technology:democracy"].reconstructed == ("name", "vp", "deployment")
    assert box["technology:nuclear-weapons"].reconstructed == ("name", "vp", "bonus")
    assert box["population-space:population-12"].source == "community"
    assert box["philosophy-level:philosophy-5"].source == "community"
    assert box["leader:euclid"].reconstructed == ("cost", "vp")
    assert box["challenge:crusades"].source == "rulebook"
    assert box["leader:joan-of-arc"].describe() == (
        "Level II military leader, cost 3. Worth 3 victory points."
        " Alive: Each unit has 1 more power. Graveyard: Each group of 2 units has 1 more power."
    )


def test_the_exported_box_loads_back_unchanged():
    rules = ruleset("path")
    again = ruleset("path", packs=[civcore.Pack("all.toml", export_pack(rules))])
    assert again.catalogue == rules.catalogue


def test_a_pack_corrects_figures_and_adds_cards():
    mine = pack("""
        [[technology]]
        id = "aviation"
        cost = 6
        [[population-space]]
        id = "population-0"
        level = 5
        [[wonder]]
        id = "arsenal"
        type = "military"
        level = 1
        cost = 1
        effects = [{ type = "reserve", agent = "units", count = 2, rounds = [6] }]
    """)
    table = Table(packs=[mine])
    assert (table.query.price(0, "aviation").total, table.query.population_level(0)) == (6, 5)
    assert "arsenal" in table.state.decks["wonder-1"].pool
    assert table.buy("arsenal")[0].units == 0
    assert table.battle("cremera").change() == amounts("2 units")


class Additions:
    @civcore.hookimpl
    def civcore_path_components(self):
        ruins = path.Price(path.Cards(kind="wonder"), -1)
        yield path.Wonder(id="quarry", type="industry", level=1, cost=1, effects=(ruins,))
        wage = path.Income(path.Gain(builders=1, science=1))
        yield path.Technology(id="guilds", type="culture", level=1, cost=2, effects=(wage,))
        rome = ruleset("path").civilizations["rome"]
        yield replace(rome, id="carthage", name="Carthage", number=6)
        yield Replace(path.Benefit(id="benefit-vp", gain=path.Gain(vp=9)))
        yield Remove(path.Leader, "moses")

    @civcore.hookimpl
    def civcore_rules(self):
        walls = civcore.engine.Phrase("walls", "walls")
        yield path.toolkit.power_terms.wrap(lambda terms, g, seat: [*terms(g, seat), (walls, 1)])


def test_a_plugin_adds_replaces_and_removes():
    plugin = Additions()
    table = Table(expansions=[plugin], civilizations=["carthage", "rome"])
    assert table.buy("quarry").discount("petra") == 1
    assert table.buy("guilds").mark().deploy().research().change() == {"builders": 1, "science": 1}
    assert table.rules.benefits["benefit-vp"].gain.vp == 9
    assert "moses" not in table.state.decks["leader-1"].pool
    assert str(table.query.power(0)) == "1: Walls 1"

    table.set(0, ambassadors=2).set(1, ambassadors=2).market("sappho")
    for seat in (0, 1):
        table.play(seat, "buy leader:sappho")
    assert table.all_content()[1].leader == "sappho"  # The same priority, but the lower board.
    check_game("path", players=2, expansions=[plugin], seeds=[0], every=40)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[[technology]]\nid = "coal"\ndeployment = { vp = 1 }', "only agents"),
        ('[[technology]]\nid = "coal"\nresearch = { units = 1 }', "only research"),
        ('[[technology]]\nid = "coal"\nbonus = { builder = 1 }', "did you mean 'builders'"),
        ('[[technology]]\nid = "new"\nlevel = 2', "needs a type"),
        ('[[battle]]\nid = "somme"\neffects = [{ type = "disarm" }]', "would do nothing"),
        ('[[civilization]]\nid = "rome"\npriority = ' + str(["science"] * 5), "five types once"),
        ('[[leader]]\nid = "confucius"\nremove = true', "needs the removed"),
        ('[[benefit]]\nid = "benefit-vp"\nremove = true', "needs 10 benefits"),
        ('[[population-space]]\nid = "population-3"\nremove = true', "no gap"),
        ('[[market]]\nid = "market-5"\nremove = true', "no market card"),
    ],
)
def test_a_pack_that_cannot_make_a_game_is_refused(text, fault):
    with pytest.raises(civcore.CivError, match=fault):
        civcore.new_game("path", packs=[pack(text)])
