"""Driving the page in headless Chromium."""

import shutil
from contextlib import contextmanager
from random import Random

from playwright.sync_api import sync_playwright

import civcore
from civcore.bots import create_bot
from tests.rulesets import RULESETS

MARKUP = '<img src=x onerror="alert(1)">&amp;'
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 667}
CHOICES = "#menu[aria-busy=false] .choice:enabled"

_QUIET = "gpu quic background-networking component-update sync"


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "the browser tests need chromium on PATH"
    flags = ["--no-first-run", *(f"--disable-{feature}" for feature in _QUIET.split())]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


def sit(page, table, who=0):
    page.goto(f"{table.client.base_url}#game={table.created['id']}&token={table.token(who)}")
    page.wait_for_selector("#screen[data-decision]")


def decision_shown(page):
    return page.get_attribute("#screen", "data-decision")


def until_answered(page, decision):
    """Wait until the page has gone on from that decision."""
    page.wait_for_selector(f"#screen:not([data-decision='{decision}']), #replay:not([hidden])")


def played_until(name, players, is_wanted, seeds=range(40), **options):
    """A game between bots, at the first point that is as wanted."""
    game_id, expansions = RULESETS[name]
    bot = create_bot("heuristic", game_id, expansions)
    for seed in seeds:
        game, rng = (
            civcore.new_game(
                game_id, players=players, seed=seed, expansions=expansions, options=options
            ),
            Random(seed),
        )
        while not is_wanted(game) and not game.is_over:
            game.apply(seat := game.to_act[-1], bot.choose(game.seat(seat), rng))
        if is_wanted(game):
            return game
    raise AssertionError("no game came to such a point")


def asked(kind, since_round=0):
    """Wants seat 0 to be asked that kind of question, with a real choice."""
    return lambda game: (
        game.state.round >= since_round
        and len(game.legal_actions(0)) > 1
        and game.view(0).question.kind == kind
    )


def before_an_attack_on_a_front(game):
    return asked("battle-turn")(game) and any(
        ref.startswith("front:") for choice in game.menu(0) for ref in choice.concerns
    )
