import pytest

import civcore
from civ_expansions import civ2002
from civ_expansions.civ2002 import toolkit
from civcore.engine import Itemised, Phrase
from civcore.plugins import Remove, Replace, export_pack, ruleset
from tests.civ2002.game.test_conformance import Crowded
from tests.civ2002.table import Table


def pack(text):
    return civcore.Pack("mine.toml", f'game = "civ2002"\n{text}')


class Tribute(civ2002.Outcome):
    text = "Gain 1 gold for each of your settlements."

    def resolve(self, g, seat, region):
        toolkit.change_gold(g, seat, len(g.state.players[seat].settlements))


class Additions:
    @civcore.hookimpl
    def civcore_types(self):
        return [Tribute]

    @civcore.hookimpl
    def civcore_civ2002_technologies(self):
        yield civ2002.Technology(id="sailing", era="ancient", cost=7, effects=(Tribute(),))

    @civcore.hookimpl
    def civcore_civ2002_wonders(self):
        gold = (civ2002.Modifier("income", 30),)
        yield civ2002.Wonder(id="mole", era="ancient", technology="sailing", effects=gold)
        yield Remove(civ2002.Wonder, "oracle")

    @civcore.hookimpl
    def civcore_civ2002_improvements(self):
        yield civ2002.Improvement(id="quay", era="ancient", technology="sailing")

    @civcore.hookimpl
    def civcore_civ2002_units(self):
        yield civ2002.PieceType(id="raft", role="fleet", movement=2, holds=1)
        yield civ2002.UnitLevel(
            id="log", piece_type="raft", era="ancient", dice=1, technology="sailing", cost=3
        )

    @civcore.hookimpl
    def civcore_civ2002_markers(self):
        yield Replace(
            civ2002.Marker(id="treasure", role="event", effects=(civ2002.outcomes.GainGold(99),))
        )

    @civcore.hookimpl
    def civcore_civ2002_tables(self):
        yield civ2002.SettlementSize(id="sprawl", size=5, cost=40, plain=(4, 6), resource=(10, 12))

    @civcore.hookimpl
    def civcore_civ2002_maps(self):
        spaces = [civ2002.Space(id=f"r{n}", longitude=n, latitude=0) for n in range(4)]
        yield civ2002.Map(id="strip", spaces=tuple(spaces))


def test_each_hook_adds_replaces_or_removes_its_components():
    t = Table(plugins=[Additions()])
    t.buy("sailing")
    assert (t.gold()[0], t.query.income(0).total) == (1001, 32)
    prices = t.query.on_sale(0)
    assert (prices["piece-type:raft"], prices["improvement:quay"]) == (3, 10)
    assert 'data-ref="wonder:mole"' in t.game.picture()
    t.settle(0, "nile", 4)
    t.play(0, "upgrade nile")
    t.explore("treasure", seat=1)
    assert (t.sizes(0), t.gold()[1]) == ({"nile": 5}, 99)
    assert "oracle" not in t.rules.wonders
    options = civ2002.Options(map="strip")
    game = civ2002.new_game(players=2, expansions=[Additions()], options=options)
    assert len(game.legal_actions(game.to_act[0])) == 4


def test_a_plugin_can_wrap_a_named_rule():
    class Inflation:
        @civcore.hookimpl
        def civcore_rules(self):
            def doubled(printed, g, seat, critical):
                gold = printed(g, seat, critical).total
                return Itemised.of([(Phrase("inflation", "inflation")(), 2 * gold)])

            yield toolkit.income.wrap(doubled)

    t = Table(plugins=[Inflation()])
    t.phase("production")
    assert t.gold() == [20, 20]


def test_a_pack_overrides_a_figure_and_marks_it():
    t = Table(packs=[pack('[[unit-level]]\nid = "knight"\ncost = 12')])
    t.put(0, "gaul", "medieval-cavalry")
    t.turn("purchase")
    t.play(0, "sell 1")
    assert t.gold()[0] == 3  # A fifth of 12, rounded up.
    assert t.game.rules.catalogue["unit-level:knight"].source == "reconstructed"


def test_a_pack_replaces_the_map():
    game = civ2002.new_game(players=2, packs=[Crowded.pack])
    assert game.rules.board.adjacent["gulf"] == ("bay", "c", "d", "e", "isle")
    assert game.picture().count('data-ref="space:') == 10


def test_the_exported_box_loads_back_unchanged():
    rules = ruleset("civ2002")
    again = ruleset("civ2002", packs=[civcore.Pack("all", export_pack(rules))])
    assert again.catalogue == rules.catalogue


SPACE = '{id = "a", longitude = 0, latitude = 0, borders = [%s]}'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[[map]]\nid = "world"\nspaces = [%s]' % (SPACE % '"b"'), "unknown space 'b'"),
        ('[[map]]\nid = "world"\nspaces = [%s]' % (SPACE % '"a"'), "borders itself"),
        ('[[map]]\nid = "world"\nspaces = [%s]' % (SPACE % ""), "need 4 land regions"),
        ('[[map]]\nid = "world"\nremove = true', "unknown map 'world'"),
        ('[[marker]]\nid = "no-encounter"\ncopies = 0\n[[marker]]\nid = "oil"\ncopies = 0', "62 m"),
        ('[[technology]]\nid = "wheel"\neffects = [{type = "plague"}]', "does nothing"),
        ('[[marker]]\nid = "oil"\neffects = [{type = "trade-range"}]', "does nothing"),
        ('[[technology]]\nid = "wheel"\nprerequisites = ["whel"]', "did you mean 'wheel'"),
        ('[[piece-type]]\nid = "raft"\nrole = "fleet"\nmovement = 1', "needs a unit-level"),
        ('[[era]]\nid = "modern"\nremove = true', "the eras must be"),
        ('[[settlement-size]]\nid = "town"\nremove = true', "with no gap"),
    ],
)
def test_a_pack_that_cannot_make_a_game_is_refused(text, fault):
    with pytest.raises((civcore.PackError, civcore.SetupError), match=fault):
        civ2002.new_game(players=2, packs=[pack(text)])


def test_a_minor_civilization_founds_no_second_village_in_a_starting_region():
    text = '[[marker]]\nid = "camp"\nrole = "event"\neffects = [{type = "minor-civilization"}]'
    t = Table(homeless=[0, 1], packs=[pack(text)])
    t.fix("markers", "camp", "wine", "wine", "wine")
    t.fix("technology", "wheel", "alphabet-writing")
    for seat, region in [(0, "gaul"), (1, "nile"), (1, "gobi"), (0, "java")]:
        t.play(seat, f"pick-space {region}")
    t.play(0, "pick-space gaul")
    assert t.told(civ2002.events.Explored)[0].marker == "camp"
    assert [len(player.settlements) for player in t.state.players] == [2, 2]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[[piece-type]]\nid = "ancient-cavalry"\nberths = 1', "only a fleet carries"),
        (
            '[[era]]\nid = "modern"\ncritical = ["oil", "oil", "desert", "oil", "oil"]',
            "'desert' is not a resource",
        ),
    ],
)
def test_a_figure_that_the_rules_could_not_honour_is_refused(text, fault):
    with pytest.raises(civcore.CivError, match=fault):
        Table(packs=[pack(text)])
