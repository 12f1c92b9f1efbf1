"""What the base game offers to packs and plugins, and does not use itself."""

import pytest

from civcore import IllegalAction, Pack, PluginError, hookimpl, new_game
from civcore.civ2010 import Forbid, Modifier, Permit, Tech, Tile, events, toolkit
from civcore.plugins import Patch
from civcore.testing.civ2010 import Table
from civcore.toolkit import Key
from tests.civ2010.rules.world import PLAIN, world


def with_tech(effects):
    """A plain table on which seat 0 knows a pack's tech with those effects."""
    text = f'game = "civ2010"\ntech = [{{ id = "lore", level = 1, effects = [{effects}] }}]'
    t = Table("red", "blue", packs=[PLAIN, Pack("lore.toml", text)])
    t.learn(0, "lore")
    t.set(0, figures=(), trade=0)
    return t


def test_a_while_in_a_pack_follows_its_count_between_both_bounds():
    t = with_tech(
        '{ type = "while", count = "scouts", at_least = 1, at_most = 1, effects = ['
        '{ type = "modifier", quantity = "travel-speed", add = 2 }] }'
    )
    speeds = []
    for scouts in (0, 1, 2, 1, 0):
        t.figures(0, scouts=["h4"] * scouts)
        speeds.append(t.query.limit(0, "travel-speed").total)
    assert speeds == [2, 4, 2, 4, 2]
    assert t.rules.techs["lore"].describe() == (
        "Level 1. While your scouts on the map number at least 1 and at most 1: Travel speed: +2."
    )


def test_a_while_does_not_keep_itself_in_force():
    t = with_tech(
        '{ type = "while", count = "coins", at_least = 1, effects = ['
        '{ type = "modifier", quantity = "coins", add = 3 }] }'
    )
    coins = []
    for tokens in (0, 1, 0):
        t.set(0, coin_tokens=("civilization:red",) * tokens)
        coins.append(t.query.coins(0).total)
    assert coins == [0, 1 + 3, 0]


def test_a_while_can_hold_a_trigger():
    t = with_tech(
        '{ type = "while", count = "armies", at_least = 1, effects = ['
        '{ type = "when", event = "turn-started", do = [{ type = "gain", culture = 2 }] }] }'
    )
    t.start("start-of-turn")
    assert t.state.players[0].culture == 0
    t.figures(0, armies=["h4"])
    t.start("start-of-turn")
    assert t.state.players[0].culture == 2


def ability_if(branches):
    outcome = f'{{ type = "if", count = "armies", at_least = 2, {branches} }}'
    return with_tech(f'{{ type = "ability", timing = "start-of-turn", do = [{outcome}] }}')


@pytest.mark.parametrize(
    ("armies", "picks", "gains"), [(1, [], (1, ())), (2, ["pick-resource silk"], (0, ("silk",)))]
)
def test_an_if_in_a_pack_takes_one_branch_with_its_choices(armies, picks, gains):
    t = ability_if('do = { type = "take-resource" }, otherwise = { type = "gain", culture = 1 }')
    t.figures(0, armies=["h4"] * armies)
    t.play(0, "use tech:lore", *picks)
    assert (t.state.players[0].culture, t.state.players[0].resources) == gains


def test_an_if_with_nothing_to_do_is_not_offered():
    t = ability_if('do = { type = "gain", culture = 1 }')
    assert t.refusal(0, "use tech:lore") == "no-effect"


def barbarians(t, square, *defending, rank=1):
    """Seat 1 plays three barbarians of printed strength 2 against seat 0, to the end."""
    t.forces(0, *defending)
    for kind in ("infantry", "mounted", "artillery"):
        t.fix(kind, f"{kind}-2")
    t.set(0, trade=3)
    with t.arrange() as g:
        toolkit.barbarians_attack(g, square, played_by=1, rank=rank)
    while t.state.battle:
        seat = t.game.to_act[0]
        t.play(seat, t.menu(seat)[0])
    told = t.game.events(None)
    assert not any(isinstance(each, events.LootWon | events.CityConquered) for each in told)
    (won,) = [each for each in told if isinstance(each, events.BattleWon)]
    return won.seat, won.attack, won.defence


@pytest.mark.parametrize(("rank", "total"), [(1, 6), (3, 12)])
def test_barbarians_attack_at_their_rank_and_kill_every_figure_there(rank, total):
    t = world()
    t.figures(0, armies=["c8"], scouts=["c8"])
    assert barbarians(t, "c8", rank=rank) == (None, total, 0)
    assert t.state.players[0].figures == ()
    assert t.state.decks["mounted"].discards == ("mounted-2",)


def test_an_army_that_beats_off_barbarians_stays():
    t = world()
    t.figures(0, armies=["c8"])
    assert barbarians(t, "c8", "aircraft-6") == (0, 6, 6)
    assert len(t.state.players[0].figures) == 1


def test_barbarians_destroy_a_city_but_not_a_capital():
    t, capital = world(), world()
    t.city(0, "c8")
    assert (barbarians(t, "c8", rank=2), len(t.state.cities)) == ((None, 9, 6), 2)
    assert barbarians(capital, "f2", rank=4) == (None, 15, 12)
    assert (len(capital.state.cities), capital.game.is_over) == (2, False)


@pytest.mark.parametrize("square", ["c7", "c8", "c15"], ids=["nobody", "a-scout", "their-player"])
def test_barbarians_need_a_city_or_an_army_of_their_players_opponent(square):
    t = world()
    t.figures(0, scouts=["c8"])
    with pytest.raises(PluginError, match=f"no city or army .* on {square}"), t.arrange() as g:
        toolkit.barbarians_attack(g, square, played_by=1)


class Amounts(Key):
    ENVOYS = "envoys", "envoys allowed", 2
    GOVERNORS = "governors", "governors allowed", "cities"
    TITHE = "tithe", "tithe collected"


class Counts(Key):
    SHRINES = "shrines", "shrines tended"


class Rights(Key):
    PARLEY = "parley", "You may parley."


class Bans(Key):
    USURY = "usury", "You may not lend."


class Embassies:
    @hookimpl
    def civcore_domains(self):
        return {"quantity": Amounts, "count": Counts, "permission": Rights, "prohibition": Bans}

    @hookimpl
    def civcore_rules(self):
        def count(inner, g, seat, name, source, city):
            return 3 if name == Counts.SHRINES else inner(g, seat, name, source, city)

        yield toolkit.count.wrap(count)

    @hookimpl
    def civcore_techs(self):
        envoys = Modifier(quantity=Amounts.ENVOYS, add=1, per=Counts.SHRINES)
        yield Tech(id="lore", level=1, effects=(envoys, Permit(Rights.PARLEY), Forbid(Bans.USURY)))


def test_a_plugins_quantity_is_a_limit_that_starts_where_its_key_says():
    t = Table("china", "rome", expansions=[Embassies])
    assert [t.query.limit(0, key).total for key in ("envoys", "governors", "tithe")] == [2, 1, 0]
    t.learn(0, "lore")
    assert [t.query.limit(seat, Amounts.ENVOYS).total for seat in (0, 1)] == [2 + 3, 2]
    with pytest.raises(IllegalAction, match="envoys"):
        t.query.limit(0, "envois")


def test_a_plugins_keys_bring_their_words_to_its_cards_and_to_a_packs():
    text = """game = "civ2010"
[[tech]]
id = "copy"
level = 1
effects = [
    { type = "modifier", quantity = "envoys", add = 1, per = "shrines" },
    { type = "permit", permission = "parley" },
    { type = "forbid", prohibition = "usury" },
]"""
    techs = new_game("civ2010", expansions=[Embassies], packs=[Pack("copy.toml", text)]).rules.techs
    for words in ("Envoys allowed", "shrines tended", "You may parley.", "You may not lend."):
        assert words in techs["lore"].describe()
        assert words in techs["copy"].describe()


def test_no_capital_goes_on_a_central_square_of_water():
    class Lagoon:
        @hookimpl
        def civcore_tiles(self):
            yield Patch(Tile, "home-china", rows=("G G G G", "G W G G", "G G W G", "G G G G"))

    options = {"civilizations": ["china"], "first_player": 0}
    game = new_game("civ2010", players=2, seed=0, expansions=[Lagoon], options=options)
    assert [action.square for action in game.legal_actions(0)] == ["g2", "f3"]
    assert game.why_not(0, game.parse_action("pick-square f2")).code == "site-on-water"


_SILK_FOR_A_COIN = (
    '{ type = "ability", timing = "any", cost = { resources = ["silk"] }, '
    'do = [{ type = "gain", coins = 1 }] }'
)
_IRON_FOR_TWO = '{ type = "substitute", resources = ["iron"], pay = 2 }'
_FREE_SILK = '{ type = "substitute", resources = ["silk"] }'


@pytest.mark.parametrize(
    "substitutes",
    [
        f'{{ type = "while", count = "cities", at_least = 1, effects = [{_FREE_SILK}] }}',
        f"{_IRON_FOR_TWO}, {_FREE_SILK}",
    ],
    ids=["inside a while", "the second on its card"],
)
def test_a_substitute_pays_wherever_it_stands(substitutes):
    t = with_tech(f"{_SILK_FOR_A_COIN}, {substitutes}")
    t.start("city-management")
    t.play(0, "use tech:lore")
    t.pass_windows()
    assert t.query.coins(0).total == 1


def test_a_free_wonder_must_be_in_the_market():
    market = Table("red", "blue", packs=[PLAIN]).state.wonder_market
    items = ["wonder:united-nations", "figure:army", f"wonder:{market[0]}"]
    t = with_tech(
        f'{{ type = "ability", timing = "any", do = [{{ type = "free-item", items = {items} }}] }}'
    )
    t.start("city-management")
    t.play(0, "use tech:lore")
    picks = [str(each) for each in t.game.legal_actions(0) if str(each).startswith("pick-item")]
    assert picks == [f"pick-item {item}" for item in items[1:]]


def test_starting_figures_stop_at_the_supply():
    pack = Pack("few.toml", 'game = "civ2010"\nfigure = [{ id = "army", copies = 0 }]')
    t = Table("rome", "china", packs=[pack])
    assert [figure.kind for figure in t.state.players[0].figures] == ["scout"]


@pytest.mark.parametrize(("wanted", "is_offered"), [("spy", True), ("iron", False)])
def test_a_marker_that_is_also_a_substitute_pays_each_at_its_own_price(wanted, is_offered):
    ability = _SILK_FOR_A_COIN.replace("silk", wanted)
    text = f"""game = "civ2010"
    tech = [{{ id = "lore", level = 1, effects = [{ability}] }}]
    village = [{{ id = "spy", effects = [{_IRON_FOR_TWO}] }}]"""
    t = Table("red", "blue", packs=[PLAIN, Pack("lore.toml", text)])
    t.learn(0, "lore")
    t.give(0, "village:spy")
    t.start("city-management")
    assert (t.refusal(0, "use tech:lore") is None) == is_offered
    if is_offered:
        t.play(0, "use tech:lore", "pick-token village:spy")
        t.pass_windows()
        assert t.query.coins(0).total == 1


def test_a_trigger_that_sets_itself_off_between_decisions_is_named():
    more = '{ type = "add-production", amount = 1 }'
    trigger = f'{{ type = "when", event = "production-added", do = [{more}, {more}] }}'
    t = with_tech(f'{{ type = "ability", timing = "any", do = [{more}] }}, {trigger}')
    t.reveal("a1", "meadow")
    t.city(0, "b2")
    t.start("city-management")
    with pytest.raises(PluginError, match="pending: does tech:lore set itself off"):
        t.play(0, "use tech:lore", *["pick-city 0"] * 3000)
