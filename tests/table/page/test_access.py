"""axe-core finds no serious fault, no text is small or cut off, and Firefox plays too."""

import json
import subprocess
from itertools import count
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.table.page.browsing import (
    DESKTOP,
    PHONE,
    asked,
    before_an_attack_on_a_front,
    played_until,
    sit,
)
from tests.table.serving import Hosted, eventually, uploaded

pytestmark = pytest.mark.browser

AXE = Path(__file__).parents[3] / ".venv/node/node_modules/axe-core/axe.min.js"
ILLEGIBLE = """() => [...document.body.querySelectorAll("*")].filter((it) => {
  const hasText = [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!hasText || !it.checkVisibility() || it.closest(".unseen, option, .settings")) return false;
  const isCutOff = it.clientWidth && it.scrollWidth > it.clientWidth + 1;
  return isCutOff || parseFloat(getComputedStyle(it).fontSize) < 12;
}).map((it) => it.outerHTML.slice(0, 120))"""
SCREENS = [
    pytest.param({"viewport": DESKTOP}, id="desktop"),
    pytest.param(
        {"viewport": PHONE, "color_scheme": "dark", "locale": "fr"}, id="dark-french-phone"
    ),
]
POSITIONS = {
    "both-expansions": asked("city-management", 5),
    "civ2010": before_an_attack_on_a_front,
    "path": asked("buy-technology", 4),
    "civ2002": lambda game: game.is_over,
}


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"]) for each in serious] + page.evaluate(ILLEGIBLE)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_first_page(new_page, address, api, screen):
    page = new_page(**screen)
    sit(page, Hosted(api, None, "random"))
    page.goto(address)
    page.wait_for_selector("#kept a")
    page.locator("#setup > details > summary").click()
    page.wait_for_selector("#options .option")
    assert faults(page) == []


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("name", POSITIONS)
def test_a_game_with_its_tabs_and_dialogs(new_page, api, name, screen):
    page = new_page(**screen)
    sit(page, uploaded(api, played_until(name, 3, POSITIONS[name])))
    page.locator("#seats button").first.click()
    page.wait_for_selector("#inspector:not([hidden])")
    assert faults(page) == []
    for opener in ["#tabs [value=details]"] * (screen["viewport"] == PHONE) + ["#game-menu"]:
        page.click(opener)
        assert faults(page) == []


def test_firefox_starts_a_game_and_plays_a_move(address, tmp_path):
    def call(method, **params):
        driver.send(json.dumps({"id": (id := next(ids)), "method": method, "params": params}))
        while (answer := json.loads(driver.recv(timeout=60))).get("id") != id:
            pass
        return answer.get("result", {})

    def value_of(expression):
        answer = call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        return answer.get("result", {}).get("value")

    def click(selector):
        eventually(lambda: value_of(f"!!document.querySelector({selector!r})"))
        value_of(f"document.querySelector({selector!r}).click()")

    # Offline, it still reaches loopback, and makes no request of its own to anywhere else.
    flags = ["--headless", "--offline", "--remote-debugging-port", "0"]
    port_file = tmp_path / "WebDriverBiDiServer.json"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["firefox-esr", "--profile", tmp_path, *flags], **quiet) as firefox:
        try:
            port = json.loads(eventually(lambda: port_file.exists() and port_file.read_text()))
            with connect(f"ws://127.0.0.1:{port['ws_port']}/session", proxy=None) as driver:
                ids = count(1)
                call("session.new", capabilities={})
                target = {"context": call("browsingContext.create", type="tab")["context"]}
                call("browsingContext.navigate", url=address, wait="complete", **target)
                click("#start")
                click("#menu[aria-busy=false] .choice")
                eventually(
                    lambda: value_of("document.querySelector('#screen').dataset.decision > 1")
                )
                assert "places the capital" in value_of("document.querySelector('#log').innerText")
                outlines = (
                    "document.querySelector('#map').shadowRoot.querySelectorAll('.open').length"
                )
                assert value_of(outlines) > 0
                assert value_of("document.querySelector('#notice').textContent") == ""
        finally:
            firefox.kill()
