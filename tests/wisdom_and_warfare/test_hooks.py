"""A third plugin, and a pack, add to each of the expansion's kinds of component."""

import pytest

from civ_expansions.relics import Relic
from civ_expansions.wisdom_and_warfare import CityState, SocialPolicy
from civcore import Pack, PackError, hookimpl, new_game
from civcore.civ2010 import AtOnce, Icons, Modifier, outcomes
from civcore.plugins import Expansion, Remove, ruleset
from tests.wisdom_and_warfare.tables import EXPANSION, Plains


class Sequel:
    @hookimpl
    def civcore_expansions(self):
        yield Expansion(id="sequel", game="civ2010", requires=(EXPANSION,))

    @hookimpl
    def civcore_social_policies(self):
        tolls = Modifier(quantity="trade-income", add=2, per="city-states")
        yield SocialPolicy(id="free-trade", other_face="autarky", effects=(tolls,))
        yield SocialPolicy(id="autarky", effects=(Modifier(quantity="production", add=2),))

    @hookimpl
    def civcore_city_states(self):
        yield CityState(id="city-state-mine", icons=Icons(production=4))
        yield Remove(CityState, "city-state-trade")


PACK = """
game = "civ2010"

[[social-policy]]
id = "free-trade"
other_face = "autarky"
effects = [{ type = "modifier", quantity = "trade-income", add = 2, per = "city-states" }]

[[social-policy]]
id = "autarky"
effects = [{ type = "modifier", quantity = "production", add = 2 }]

[[city-state]]
id = "city-state-mine"
icons = { production = 4 }

[[city-state]]
id = "city-state-trade"
remove = true
"""


@pytest.fixture(params=["hooks", "pack"])
def t(request):
    if request.param == "hooks":
        return Plains(plugins=[Sequel])
    return Plains(packs=[Pack("sequel.toml", PACK)])


def found_and_adopt(t, square, policy):
    t.figures(0, scouts=[square])
    t.at("start-of-turn")
    t.play(0, f"found-city {square}")
    on_offer = t.picks()
    t.play(0, f"adopt-policy {policy}")
    return on_offer


@pytest.mark.parametrize(("face", "production"), [("free-trade", 4), ("autarky", 6)])
def test_a_new_policy_is_adopted_as_one_face_of_its_card(t, face, production):
    t.learn(0, "irrigation")
    assert {"free-trade", "autarky"} <= found_and_adopt(t, "c5", face)
    assert t.production() == production
    assert not {"free-trade", "autarky"} & found_and_adopt(t, "c9", "pacifism")


def test_a_new_city_state_joins_the_pile_and_serves_the_capital(t):
    pile = t.state.decks["city-state"].pool
    assert (len(pile), "city-state-trade" in pile) == (5, False)
    t.adopt("free-trade")
    t.marker("d8", "hut:city-state")
    t.fix("city-state", "city-state-mine")
    t.enter()
    assert (t.production(), t.query.trade_income(0).total) == (4 + 4, 3 + 2)


def test_a_plugin_brings_a_relic_with_neither_box():
    class Treasure:
        @hookimpl
        def civcore_expansions(self):
            yield Expansion(id="treasure", game="civ2010", requires=("civ2010-relics",))

        @hookimpl
        def civcore_relics(self):
            effects = (AtOnce((outcomes.Gain(culture=5),)), Modifier(quantity="coins", add=1))
            yield Relic(id="el-dorado", effects=effects)

    t = Plains(boxes=(), plugins=[Treasure])
    t.relic("el-dorado", "d8")
    t.enter()
    assert (t.markers(), t[0].culture, t[0].coins) == ({}, 5, 1)


def faulty(text):
    pack = Pack("mine.toml", f'game = "civ2010"\n{text}')
    return ruleset("civ2010", expansions=[EXPANSION], packs=[pack])


@pytest.mark.parametrize(
    ("back", "fault"),
    [
        ("pacifsm", "did you mean 'pacifism'"),
        ("pacifism", "'pacifism' shares its card with 'military-tradition'"),
        ("zeal", "its own other face"),
    ],
)
def test_a_policy_with_an_impossible_other_face_is_named(back, fault):
    with pytest.raises(PackError, match=f"mine.toml.*'zeal'.*other_face.*{fault}"):
        faulty(f'social-policy = [{{ id = "zeal", other_face = "{back}" }}]')


def test_the_kinds_need_the_expansion():
    with pytest.raises(PackError, match="social-policy"):
        new_game("civ2010", packs=[Pack("sequel.toml", PACK)])
