"""The eight governments."""

from tests.civ2010.box.board import (
    attack,
    board,
    covers,
    each,
    figures,
    go,
    limit,
    production,
)


def under(government):
    table = board()
    table.set(0, government=government)
    return table


DESPOTISM = {
    "production": (5, 3),
    "arts": (1, 1),
    "trade": 6,
    "coins": 0,
    "culture hand": 2,
    "battle hand": 3,
}


@each(
    "government",
    ("government", "changes"),
    [
        ("despotism", {}),
        ("republic", {}),
        ("monarchy", {"culture hand": 3, "arts": (2, 1)}),
        ("democracy", {"trade": 8}),
        ("feudalism", {"coins": 1}),
        ("communism", {"production": (7, 5), "arts": (0, 1)}),
        ("fundamentalism", {"battle hand": 4, "trade": 4}),
    ],
)
def test_a_government_changes_these_figures_and_no_others(government, changes):
    table = under(government)
    table.city(0, "c6")
    table.start("trade")
    found = {"production": (production(table), production(table, city=1))}
    table.play(0, "devote-to-arts 0")
    capital = table.state.players[0].culture
    table.play(0, "devote-to-arts 1")
    player = table.state.players[0]
    found |= {"arts": (capital, player.culture - capital), "trade": player.trade}
    found |= {
        "coins": table.query.coins(0).total,
        "culture hand": limit(table, "culture-hand-size"),
    }
    attack(table, ["infantry-2"] * 5, ["mounted-1", "mounted-2"])
    assert found | {"battle hand": len(table.state.battle.sides[0].hand)} == DESPOTISM | changes


@covers("government:anarchy")
def test_anarchy_idles_the_capital_alone():
    table = under("anarchy")
    table.city(0, "c6")
    table.start("trade")
    assert table.state.players[0].trade == 6
    assert table.refusal(0, "devote-to-arts 0") == "capital-idle"
    assert table.refusal(0, "devote-to-arts 1") is None


@covers("government:republic")
def test_under_a_republic_an_army_founds_a_city():
    for government, refusal in [("despotism", "no-founder"), ("republic", None)]:
        table = under(government)
        table.figures(0, armies=["g7"])
        go(table, "start-of-turn")
        assert table.refusal(0, "found-city g7 army") == refusal
    table.play(0, "found-city g7 army")
    assert (table.state.cities[-1].centres, figures(table, 0)) == (("g7",), [])


@covers("government:republic")
def test_under_a_republic_a_scout_explores_huts_but_not_villages():
    for government in ("despotism", "republic"):
        table = under(government)
        table.marker("f8", "hut:silk")
        table.marker("g7", "village:iron")
        table.figures(0, scouts=["f7"])
        go(table, "movement")
        table.play(0, "move f7 0 1")
        assert ("go f8" in table.menu(0)) == (government == "republic")
        assert "go g7" not in table.menu(0)
    table.play(0, "go f8")
    assert [marker.face for marker in table.state.players[0].markers] == ["silk"]


@covers("government:democracy")
def test_a_democracy_attacks_figures_and_villages_but_not_cities():
    table = under("democracy")
    table.city(1, "g7")
    table.figures(0, armies=["f7"])
    table.figures(1, armies=["f8"])
    table.marker("e7", "village:iron")
    go(table, "movement")
    table.play(0, "move f7 1")
    assert set(table.menu(0)) == {"done", "go f6", "go e7", "go f8"}


@covers("government:feudalism")
def test_under_feudalism_a_city_harvests_from_another():
    for government, refusal in [("despotism", "no-resource-icon"), ("feudalism", None)]:
        table = under(government)
        table.city(0, "c6")
        go(table, "city-management")
        assert table.refusal(0, "harvest 1 silk") == refusal
    table.play(0, "harvest 1 silk")
    assert table.state.players[0].resources == ("silk",)


@covers("government:fundamentalism")
def test_fundamentalism_never_collects_less_than_nothing():
    table = under("fundamentalism")
    table.figures(1, armies=["g2", "e3"])
    table.set(0, trade=4)
    table.start("trade")
    assert table.state.players[0].trade == 4
