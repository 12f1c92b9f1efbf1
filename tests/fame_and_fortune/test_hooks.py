"""A third plugin adds one of each of the expansion's kinds of component."""

import pytest

from civ_expansions import fame_and_fortune as fame
from civcore import PluginError, hookimpl, new_game
from civcore.civ2010 import AtOnce, Modifier, Tile, outcomes
from civcore.civ2010.toolkit import during, each_turn
from civcore.plugins import Expansion, Remove
from tests.fame_and_fortune.tables import EXPANSION, Meadows


class Sequel:
    @hookimpl
    def civcore_expansions(self):
        yield Expansion(id="sequel", game="civ2010", requires=(EXPANSION,))

    @hookimpl
    def civcore_relics(self):
        effects = (AtOnce((outcomes.Gain(trade=5),)), Modifier(quantity="coins", add=1))
        yield fame.Relic(id="el-dorado", effects=effects)

    @hookimpl
    def civcore_tiles(self):
        yield Tile(id="jungle", rows=("F+el-dorado F F F", *["F F F F"] * 3))

    @hookimpl
    def civcore_metropolises(self):
        yield fame.Metropolis(
            id="free-port",
            effects=(
                Modifier(quantity="city-defence", add=10),
                Modifier(quantity="production", add=2),
                Modifier(quantity="trade-income", add=3),
                AtOnce((outcomes.Gain(culture=1),)),
            ),
        )

    @hookimpl
    def civcore_investments(self):
        grant = during("start-of-turn", outcomes.Gain(trade=4))
        yield fame.Investment(id="guilds", effects=(fame.Threshold(1), grant))
        yield Remove(fame.Investment, "infrastructure")

    @hookimpl
    def civcore_great_person_cards(self):
        verses = each_turn(outcomes.Gain(culture=2))
        yield fame.GreatPersonCard(id="sappho", person="artist", kept=True, effects=(verses,))

    @hookimpl
    def civcore_city_markers(self):
        arts = Modifier(quantity="arts", add=1)
        yield fame.CityMarker(id="troupe", left_by="scout", effects=(arts,))


@pytest.fixture
def t():
    return Meadows(plugins=[Sequel])


def test_civcore_relics():
    t = Meadows(plugins=[Sequel], explored=False)
    t.reveal("e5", "jungle", markers=True)
    t.figures(0, armies=["e4"])
    t.at("movement")
    t.play(0, "move e4 1", "go e5")
    t.figures(1, armies=["a13"])
    t.play(0, "done")
    assert (t[0].trade, t[0].coins) == (5, 1)


def test_civcore_metropolises(t):
    t.city(0, "c7")
    t.set(0, trade=6)
    t.start("research")
    t.play(0, "research agriculture")
    assert {"grow f3", "grow f3 free-port"} <= {*t.menu(0)}
    t.play(0, "grow f3 free-port")
    assert (t.query.combat_bonus(0, 0).total, t[0].culture) == (10, 1)
    assert (t.production(), t.production(city=1), t.query.trade_income(0).total) == (5, 0, 6)


def test_india_chooses_among_the_kinds_of_metropolis():
    options = {"civilizations": ["india"], "first_player": 0}
    game = new_game("civ2010", players=2, seed=0, expansions=[Sequel], options=options)
    for action in ("pick-square f2", "pick-square f3", "pick-metropolis free-port"):
        game.apply(0, game.parse_action(action))
    assert game.state.cities[0].kind == "free-port"


def test_civcore_investments(t):
    t.coins(0, 1)
    assert "invest infrastructure civilization:red" not in t.menu(0)
    t.play(0, "invest guilds civilization:red", "use investment:guilds")
    assert t.told(fame.events.CoinInvested)[0].investment == "guilds"
    assert t[0].trade == 4


def test_civcore_great_person_cards(t):
    t.person("sappho")
    t.next_turn()
    t.pass_until(0, "may-turn-up")
    t.play(0, "accept")
    assert t[0].culture == 2


def test_civcore_city_markers(t):
    t.figures(0, scouts=["g4"])
    t.at("movement")
    t.march(0, "g4", "g3", armies=0, scouts=1)
    t.play(0, "place-city-marker troupe")
    assert t.query.city_yield(0, 0).culture.total == 2


@pytest.mark.parametrize(
    ("effects", "fault"),
    [
        ((Modifier(quantity="coins", add=1),), "must begin with a threshold"),
        ((fame.Threshold(2), fame.Threshold(1)), "must rise"),
    ],
)
def test_a_faulty_investment_is_named(effects, fault):
    class Faulty:
        @hookimpl
        def civcore_investments(self):
            yield fame.Investment(id="tulips", effects=effects)

    with pytest.raises(PluginError, match=f"'faulty'.*'tulips'.*{fault}"):
        new_game("civ2010", expansions=[EXPANSION, Faulty])
