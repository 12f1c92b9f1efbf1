"""The example front end, driven by keys and clicks through each game."""

import asyncio
import re
from pathlib import Path
from random import Random

import pytest
from textual.widgets import OptionList

import civcore
from civcore.bots import RandomBot
from civcore.toolkit import warnings_about
from examples import any_game

every_game = pytest.mark.parametrize("name", ["civ2010", "path", "civ2002"])


def drive(game, script):
    async def run():
        app = any_game.AnyGame(game, RandomBot())
        app.rng = Random(1)
        async with app.run_test(size=(150, 50)) as pilot:
            await pilot.pause()
            await script(app, pilot)

    asyncio.run(run())


def shown(app, where):
    return str(app.query_one(f"#{where}").content)


def test_it_is_short_and_names_no_game():
    source = Path(any_game.__file__).read_text("utf-8")
    assert len(source.splitlines()) < 150
    assert not re.search(r"civ20|path|civ_expansions|fame|wisdom", source, re.IGNORECASE)


@every_game
def test_a_game_is_played_to_its_result(name):
    game = civcore.new_game(name, players=2, seed=2, options={"max_rounds": 1})

    async def script(app, pilot):
        for _ in range(100):
            if game.is_over:
                break
            menu, options = game.menu(0), app.query_one(OptionList)
            assert shown(app, "question") == f"{game.seat_name(0)}: {game.view(0).question.prompt}"
            for choice, option in zip(menu, options.options, strict=True):
                words = (choice.label, *choice.cost, *choice.warnings)
                assert all(each.text in str(option.prompt) for each in words)
            options.highlighted = game.legal_actions(0).index(game.default_action(0))
            await pilot.press("enter")
        assert "The round limit was reached" in shown(app, "about")
        assert all(panel.title.text in shown(app, "panels") for panel in game.panels(0))
        assert shown(app, "log").endswith(game.describe(game.events(0)[-1]).text)
        await pilot.press("enter", "b", "r", "r")

    drive(game, script)
    assert game.result.reason == "round-limit"


@every_game
def test_a_click_inspects_and_resigning_asks_first(name):
    game = civcore.new_game(name, players=2, seed=2)

    async def script(app, pilot):
        left, top, width, _ = app.query_one("#panels").region
        cells = ((x, y) for y in range(top, 48) for x in range(left, left + width))
        cell = next(each for each in cells if "@click" in app.screen.get_style_at(*each).meta)
        [ref] = re.findall("'(.*)'", app.screen.get_style_at(*cell).meta["@click"])
        await pilot.click(offset=cell)
        assert shown(app, "about") == str(any_game.panel_text(game.inspect(0, ref)))
        await pilot.press("r")
        assert not game.is_over
        await pilot.press("r")
        assert (game.result.reason, game.result.winners) == ("resignation", (1,))
        await pilot.click("Input")
        await pilot.press("[", "/", "enter")
        assert "nothing to inspect" in shown(app, "about")

    drive(game, script)


class Cautious:
    @civcore.hookimpl
    def civcore_rules(self):
        risky = civcore.engine.Phrase("risky", "This is [risky].")
        yield warnings_about.wrap(lambda printed, g, seat, action: [risky()])


def test_a_choice_with_a_warning_asks_first_and_can_be_taken_back():
    options = {"first_player": 0, "civilizations": ["rome", "china"]}
    game = civcore.new_game("civ2010", players=2, seed=1, options=options, expansions=[Cautious])

    async def script(app, pilot):
        assert "! This is [risky]." in str(app.query_one(OptionList).options[0].prompt)
        await pilot.press("down", "enter")
        assert not game.history
        second = game.legal_actions(0)[1]
        await pilot.press("enter")
        assert [record.action for record in game.history] == [second]
        assert "places the capital" in shown(app, "log")
        await pilot.press("b")
        assert not game.history
        assert "places the capital" not in shown(app, "log")

    drive(game, script)
