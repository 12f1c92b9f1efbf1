import pytest

from civ_expansions.civ2002 import Duelist, Settlement, events
from tests.civ2002.table import Table

ARMY = "ancient-infantry"
SOURCES = {
    "ancient": "hanging-gardens:masonry colossus:bronze-working pyramids:ceremonial-burial "
    "great-library:philosophy-literature oracle:mysticism great-lighthouse:trade-mapmaking "
    "great-wall:construction",
    "medieval": "art-of-war:feudalism copernicus-observatory:astronomy "
    "leonardos-workshop:education bachs-cathedral:theology sistine-chapel:theology",
    "industrial": "magellans-voyage:metallurgy newtons-university:physics "
    "smiths-trading-company:economics shakespeares-theatre:nationalism "
    "transcontinental-railroad:steam-power",
    "modern": "edisons-lab:scientific-method hoover-dam:electronics cure-for-cancer:genetics "
    "universal-suffrage:mass-production manhattan-project:fission "
    "united-nations:radio-television apollo-program:space-flight",
}
WONDERS = {
    pair.split(":")[0]: (era, pair.split(":")[1])
    for era, pairs in SOURCES.items()
    for pair in pairs.split()
}


def holder(wonder, **options):
    t = Table(era=WONDERS[wonder][0], **options)
    t.set(0, wonders=(wonder,))
    return t


@pytest.mark.parametrize("wonder", WONDERS)
def test_a_wonder_comes_with_its_technology(wonder):
    era, technology = WONDERS[wonder]
    t = Table(era=era)
    t.buy(technology)
    assert wonder in t.player(0).wonders
    assert t.game.rules.wonders[wonder].era == era


@pytest.mark.parametrize(
    ("wonder", "kinds"),
    [
        ("hanging-gardens", ["settler"] * 2),
        ("pyramids", ["ancient-cavalry"] * 2),
        ("art-of-war", ["medieval-infantry"] * 2),
        ("copernicus-observatory", ["medieval-fleet"]),
    ],
)
def test_wonders_that_give_pieces(wonder, kinds):
    era, technology = WONDERS[wonder]
    t = Table(era=era)
    t.set(0, settlements=(Settlement("iceland", 2),))
    t.buy(technology)
    if "fleet" in kinds[0]:
        t.play(0, "pick-space north-atlantic")
    assert t.kinds(0) == kinds


@pytest.mark.parametrize(
    ("wonder", "gold"), [("colossus", 5), ("great-lighthouse", 5), ("smiths-trading-company", 10)]
)
def test_wonders_that_give_gold(wonder, gold):
    t = holder(wonder)
    t.settle(0, "gaul", 4, "wine")
    assert t.query.income(0).total == 2 + 10 + 3 + gold


@pytest.mark.parametrize(
    ("wonder", "happy", "productive"),
    [
        ("bachs-cathedral", 1, 0),
        ("sistine-chapel", 1, 0),
        ("shakespeares-theatre", 1, 0),
        ("universal-suffrage", 1, 0),
        ("cure-for-cancer", 2, 0),
        ("transcontinental-railroad", 0, 1),
        ("hoover-dam", 0, 1),
    ],
)
def test_wonders_that_give_points(wonder, happy, productive):
    t = holder(wonder)
    for region in ("gaul", "nile", "gobi"):
        t.settle(0, region, 2)
    cards = t.query.city_cards(0)
    assert (sum(c.happy for c in cards), sum(c.productive for c in cards)) == (
        1 + happy,
        productive,
    )


@pytest.mark.parametrize(
    ("wonder", "known", "cheaper", "price", "other", "full"),
    [
        ("great-library", "currency", "wheel", 25 - 5, "banking", 50),
        ("leonardos-workshop", "currency", "banking", 50 - 10, "wheel", 13),
        (
            "newtons-university",
            "medicine physics",
            "gunpowder-weapons",
            75,
            "scientific-method",
            100,
        ),
        ("edisons-lab", "combustion physics", "flight", 100 - 20, "gunpowder-weapons", 45),
    ],
)
def test_wonders_that_cheapen_their_eras_technologies(wonder, known, cheaper, price, other, full):
    t = holder(wonder)
    t.know(*known.split())
    assert t.query.on_sale(0)[f"technology:{other}"] == full
    quote = t.query.price(0, f"technology:{cheaper}")
    source = quote.terms[-1].source
    assert (quote.total, source.code) == (price, "component")
    assert source.params["source"] == f"wonder:{wonder}"
    t.set(0, gold=price)
    t.turn("purchase")
    t.play(0, f"buy-technology {cheaper}")
    assert t.gold() == [0, 0]


def test_great_wall_raises_the_settlement_bonus_to_two():
    t = holder("great-wall")
    enemy = Duelist(seat=1, kind=ARMY)
    bonuses = [t.query.strength(0, ARMY, enemy, space=s).bonus.total for s in ("iceland", "gaul")]
    assert bonuses == [2, 0]


def test_oracle_makes_the_opponent_show_first_in_every_duel():
    t = holder("oracle")
    for seat in (0, 1):
        t.put(seat, "gaul", ARMY, "ancient-cavalry", "early-artillery")
    t.fix("duel", 6, 1)
    t.battles()
    t.play(0, "fight gaul")
    assert t.game.to_act == (1,)
    t.play(1, "commit 1 2")
    assert t.told(events.UnitShown) == [
        events.UnitShown(seat=1, kind="ancient-cavalry", level="chariot", escorted=False)
    ]
    assert t.game.view(0).battle.shown.piece == 2
    t.play(0, "commit 0 3")
    assert t.kinds(1) == [ARMY, "early-artillery"]
    assert t.game.to_act == (1,)


def test_magellans_voyage_imposes_one_swap_a_phase_on_a_player_in_range():
    t = holder("magellans-voyage", players=3)
    for seat, region, marker in [
        *[(0, "gaul", "wine"), (0, "iberia", "oil"), (1, "italia", "iron")],
        *[(1, "balkans", "coal"), (2, "andes", "gems")],
    ]:
        t.settle(seat, region, marker=marker)
    t.turn("trade")
    assert t.refusal(0, "force-swap 2") == "out-of-range"
    t.play(0, "force-swap 1", "pick-space balkans", "pick-space gaul")
    held = [{card.resource for card in t.query.city_cards(seat)} - {None} for seat in (0, 1)]
    assert held == [{"oil", "coal"}, {"iron", "wine"}]
    assert t.refusal(0, "force-swap 1") == "cannot-force"
    t.phase("production")
    t.pass_until(lambda state: state.phase == "trade" and t.game.to_act == (0,))
    assert t.refusal(0, "force-swap 1") is None


def test_manhattan_project_destroys_one_region_once():
    t = holder("manhattan-project")
    t.settle(1, "gaul", 4, "wine")
    t.put(1, "gaul", ARMY, "settler")
    t.put(0, "gaul", ARMY)
    t.put(0, "italia", "settler")
    t.turn("movement")
    assert t.refusal(0, "destroy-region iceland") == "last-settlement"
    assert t.refusal(0, "destroy-region north-sea") == "not-a-region"
    t.play(0, "destroy-region gaul")
    assert (t.sizes(1), t.kinds(1), t.kinds(0)) == ({}, [], ["settler"])
    assert t.refusal(0, "destroy-region aotearoa") == "cannot-destroy"
    t.play(0, "select 2", "go gaul", "done")
    t.set(0, gold=10)
    t.turn("purchase")
    t.play(0, "found-village gaul")
    assert "wine" in [card.resource for card in t.query.city_cards(0)]


def test_destroying_a_last_settlement_is_a_conquest():
    t = holder("manhattan-project")
    t.set(1, gold=7)
    t.turn("movement")
    t.play(0, "destroy-region aotearoa")
    assert (t.game.result.reason, t.gold()) == ("conquest", [7, 0])
