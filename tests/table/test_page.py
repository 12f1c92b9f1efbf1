"""The page, in headless Chromium."""

import shutil
from random import Random

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.table.serving import LINEUPS, Hosted, lineup_id, running

pytestmark = pytest.mark.browser

MARKUP = '<img src=x onerror="alert(1)">&amp;'
QUIET = "gpu quic background-networking component-update sync"
# While an action is on its way, a lone pass included, the menu is busy.
CHOICES = "#menu[aria-busy=false] button"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "the browser tests need chromium on PATH"
    flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET.split())]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    pack = folder / "names.toml"
    pack.write_text(f"game = 'civ2010'\n[[civilization]]\nid = 'rome'\nname = '{MARKUP}'")
    with running(folder / "table.sqlite", f"--pack={pack}") as (_, address):
        yield address


@pytest.fixture
def api(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=20) as client:
        yield client


@pytest.fixture
def page(browser):
    """A page that fails the test on a script error or a request to another host."""
    faults = []
    with browser.new_context(viewport={"width": 1100, "height": 700}) as context:
        context.set_default_timeout(20_000)
        expect.set_options(timeout=20_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        context.on("request", lambda it: "//127.0.0.1:" in it.url or faults.append(it.url))
        yield context.new_page()
    assert not faults


def sit(page, address, table, who):
    page.goto(f"{address}#game={table.created['id']}&token={table.token(who)}")


def round_shown(page):
    return int(page.get_attribute("#table", "data-round"))


def click_something(page, rng):
    """Click one of the menu's buttons, with a leaning to those that end a go."""
    page.wait_for_selector(f"{CHOICES}, #result:not([hidden])", state="attached")
    buttons = page.locator(CHOICES)
    types = buttons.evaluate_all("all => all.map(button => button.value)")
    if types:
        ends = [n for n, type in enumerate(types) if type in ("done", "withdraw", "decline")]
        button = buttons.nth(rng.choice(ends if ends and rng.random() < 0.6 else range(len(types))))
        if not button.is_visible():
            button.locator("xpath=../summary").click()
        button.click()


@pytest.mark.parametrize(("game", "expansions"), LINEUPS, ids=lineup_id)
def test_play_a_round_by_clicking_reload_and_go_on(page, address, game, expansions):
    def seeded(route):
        route.continue_(post_data={**route.request.post_data_json, "seed": 3})

    page.goto(address)
    page.route("**/api/games", seeded, times=1)
    page.select_option("#game", game)
    for expansion in expansions:
        page.check(f"#expansions [value={expansion}]")
    page.click("#start")
    expect(page.locator("#board svg").first).to_be_visible()
    expect(page.locator("#seats li").nth(1)).to_contain_text("heuristic bot")
    assert round_shown(page) <= 1

    rng = Random(1)
    while round_shown(page) < 2:
        click_something(page, rng)
    page.wait_for_selector(CHOICES, state="attached")
    story, decision = page.inner_text("#log"), page.get_attribute("#menu", "data-decision")
    assert "Round 2 begins." in story

    page.reload()
    expect(page.locator("#menu")).to_have_attribute("data-decision", decision)
    assert page.inner_text("#log").startswith(story)
    click_something(page, rng)
    expect(page.locator("#menu")).not_to_have_attribute("data-decision", decision)
    expect(page.locator("#notice")).to_be_hidden()


def test_a_click_on_the_board_narrows_the_menu_and_a_second_plays(page, address, api):
    table = Hosted(api, None, "heuristic")
    sit(page, address, table, 0)
    menu = table.until(0, lambda snapshot: snapshot["menu"])["menu"]
    expect(page.locator(CHOICES)).to_have_count(len(menu))
    expect(page.locator("#board .outlines .open")).to_have_count(len(menu))
    (ref,) = menu[1]["concerns"]
    page.click(f'#board [data-ref="{ref}"]')
    expect(page.locator(CHOICES)).to_have_text([menu[1]["label"]["text"]])
    page.click("#clear")
    expect(page.locator(CHOICES)).to_have_count(len(menu))
    page.dblclick(f'#board [data-ref="{ref}"]')
    cities = table.until(0, lambda it: any(c["seat"] == 0 for c in it["view"]["cities"]))
    assert [ref.removeprefix("square:")] in [c["centres"] for c in cities["view"]["cities"]]


def test_a_slow_double_click_plays_once(page, address, api):
    table = Hosted(api, None, "heuristic")
    sit(page, address, table, 0)
    page.locator(CHOICES).first.click()
    expect(page.locator("#menu[aria-busy=false]")).to_have_attribute("data-decision", "2")
    page.locator(CHOICES).first.dispatch_event("click", {"detail": 2})
    assert page.get_attribute("#menu", "aria-busy") == "false"
    assert table.get(0)["view"]["decision"] == 2


def test_a_lone_pass_is_played_by_the_page(page, address, api):
    table, rng = Hosted(api, None, None, options={"trading": False}), Random(2)
    while True:
        seat = table.get("host")["to_act"][0]
        snapshot = table.get(seat)
        if [choice["action"] for choice in snapshot["menu"]] == [{"type": "done"}]:
            break
        table.play(seat, rng.randrange(len(snapshot["menu"])))
    sit(page, address, table, seat)
    table.until(seat, lambda now: now["version"] != snapshot["version"])


def test_friends_share_links_and_names_stay_text(page, address):
    page.goto(address)
    page.select_option("#game", "civ2010")
    page.get_by_label("Who takes seat 1").select_option("A person")
    page.get_by_label("Name of seat 1").fill(MARKUP)
    page.get_by_text("Options").click()
    page.fill("[name=civilizations]", "rome, china")
    page.fill("[name=first_player]", "0")
    page.click("#start")

    friend = page.context.new_page()
    friend.goto(page.locator("#links input").nth(1).input_value())
    expect(friend.locator("#seats li")).to_have_text([MARKUP, f"China ({MARKUP}, you)"])
    expect(friend.locator("#prompt")).to_have_text(f"Waiting for {MARKUP}.")
    before = friend.locator("#log li").count()
    page.locator(CHOICES).first.click()
    expect(friend.locator("#log li").nth(before)).to_contain_text(MARKUP)
    assert friend.locator("img").count() == page.locator("img").count() == 0

    page.goto(address)
    page.once("dialog", lambda dialog: dialog.accept())
    expect(page.locator("#kept")).to_contain_text(MARKUP)
    page.get_by_text("Delete").click()
    expect(friend.locator("#notice")).to_contain_text("no such game")


def test_the_final_score_is_shown(page, address, api):
    table = Hosted(api, "random", "random", options={"max_rounds": 1})
    sit(page, address, table, "spectator")
    scores = table.until("host", lambda it: it["view"]["result"])["view"]["result"]["scores"]
    expect(page.locator("#result h2")).to_have_text("Game over: Round limit")
    expect(page.locator("#result td:nth-child(2)")).to_have_text([str(each) for each in scores])


def test_the_page_goes_on_when_a_killed_server_comes_back(page, database):
    with running(database) as (_, address):
        page.goto(address)
        page.select_option("#game", "civ2010")
        page.click("#start")
        page.wait_for_selector(CHOICES)
    expect(page.locator("#notice")).to_contain_text("does not answer")
    with running(database, port=httpx.URL(address).port):
        expect(page.locator("#notice")).to_be_hidden()
        page.locator(CHOICES).first.click()
        expect(page.locator("#menu")).to_have_attribute("data-decision", "2")
