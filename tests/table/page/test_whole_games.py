"""Each game, from the first page to its result: by mouse, by touch and by keyboard alone."""

from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tests.table.page.browsing import DESKTOP, PHONE, until_answered

pytestmark = pytest.mark.browser

# The answers to the present question, once the page is ready for one; or none at the end.
ANSWERS = """() => {
  if (!document.querySelector("#replay").hidden) return { answers: [] };
  const buttons = [...document.querySelectorAll("#pass:enabled, #choices .choice:enabled")];
  const isReady = document.querySelector("#menu").ariaBusy === "false" && buttons.length;
  return isReady && {
    decision: document.querySelector("#screen").dataset.decision,
    answers: buttons.map((button) => ({
      ends: button.id === "pass" || button.value === "withdraw",
      warns: button.textContent.includes("⚠") || Boolean(button.querySelector(".warning")),
      isFolded: Boolean(button.closest("details:not([open])")),
    })),
  };
}"""


def by_keyboard(page, target):
    """Tab to it, which is in one direction or the other, and press its key."""
    lies = """(it) => it === document.activeElement ? "here"
        : document.activeElement.compareDocumentPosition(it) & 4 ? "Tab" : "Shift+Tab\""""
    for _ in range(400):
        if (key := target.evaluate(lies)) == "here":
            return page.keyboard.press("Enter")
        page.keyboard.press(key)
    raise AssertionError("it cannot be reached by keyboard")


ACROSS = cycle([0.1, 0.9])


def by_touch(page, target):
    """Tap at one end and then the other, since two quick taps on one spot are a double tap."""
    target.tap(position={"x": target.bounding_box()["width"] * next(ACROSS), "y": 9})


HANDS = {
    "mouse": (lambda page, target: target.click(), {"viewport": DESKTOP}),
    "touch": (
        by_touch,
        {"viewport": PHONE, "has_touch": True, "locale": "fr"},
    ),
    "keyboard": (by_keyboard, {"viewport": DESKTOP}),
}


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("game", ["civ2010", "path", "civ2002"])
def test_a_game_is_played_to_its_end(new_page, address, game, hand):
    def seeded(route):
        body = route.request.post_data_json
        short = {"length": "short"} if game == "civ2002" else {}
        route.continue_(post_data=body | {"seed": 3, "options": body["options"] | short})

    (press, settings), rng = HANDS[hand], Random(1)
    page = new_page(**settings)
    page.goto(address)
    page.route("**/api/games", seeded, times=1)
    if hand == "keyboard":
        page.wait_for_selector("#setup")
        while not page.evaluate("document.activeElement.name === 'game'"):
            page.keyboard.press("Tab")
        while not page.is_checked(f"[value={game}]"):
            page.keyboard.press("ArrowDown")
    else:
        press(page, page.locator(f"[value={game}]"))
    press(page, page.locator("#start"))
    page.wait_for_selector("#screen[data-decision]")

    buttons = page.locator("#pass:enabled, #choices .choice:enabled")
    while (now := page.wait_for_function(ANSWERS).json_value())["answers"]:
        answers = now["answers"]
        ends = [n for n, each in enumerate(answers) if each["ends"]]
        n = rng.choice(ends if ends and rng.random() < 0.7 else range(min(len(answers), 6)))
        if answers[n]["isFolded"]:
            press(page, buttons.nth(n).locator("xpath=ancestor::details/summary"))
        press(page, buttons.nth(n))
        if answers[n]["warns"]:
            press(page, page.locator("dialog [value=confirm]"))
        until_answered(page, now["decision"])

    result = page.locator("[data-panel=result]")
    expect(result).to_be_in_viewport()
    expect(result.locator(".item .emblem").first).to_be_visible()  # Somebody has really won.
    expect(page.locator("#notice")).to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") == settings["viewport"]["width"]
