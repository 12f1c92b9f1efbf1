"""How long a click takes to show its result, late in five-player games, in headless Chromium.

It is timed inside the page, from the click until the frame after the page has changed.
"""

import argparse
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.table.page.browsing import chromium, played_until, sit
from tests.table.serving import connect, running, uploaded

LATE = {"both-expansions": 9, "path": 7, "civ2002": 9}

TIMED_CLICK = """async ([selector, n]) => {
  const root = selector === "[data-ref]" ? document.querySelector("#map").shadowRoot : document;
  const things = root.querySelectorAll(selector);
  const acts = selector.includes("choice");
  const watched = document.querySelector(acts ? "#screen" : "#inspector");
  const options = acts ? { attributeFilter: ["data-records"] } : { childList: true };
  const changed = new Promise((resolve) => new MutationObserver(resolve).observe(watched, options));
  const began = performance.now();
  things[n % things.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""
UNWARNED = "#choices .choice:enabled:not(:has(.warning))"


def clicks(page, table, count):
    """Yield the milliseconds for an inspection and for an action, for whichever seat is due."""
    seated = None
    for number in range(count):
        while True:
            seat = table.get("host", since=2**31)["to_act"][0]
            now = table.get(seat, since=2**31)
            plain = [c for c in now["menu"] if not c["warnings"]]
            if [c for c in plain if c["action"]["type"] not in ("done", "decline")]:
                break
            table.decide(seat, now["default_action"])
        if seat != seated:
            page.goto("about:blank")
            sit(page, table, seated := seat)
        page.wait_for_selector(f"#screen[data-decision='{now['view']['decision']}']")
        page.wait_for_timeout(200)
        thing = "[data-ref]" if page.is_visible("#map") else "#cards button.item"
        inspection = page.evaluate(TIMED_CLICK, [thing, number * 37])
        page.wait_for_timeout(100)
        yield inspection, page.evaluate(TIMED_CLICK, [UNWARNED, number])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=40)
    count = parser.parse_args().clicks
    print(f"{'ms: median (95th)':18}{'inspecting':>14}{'acting':>14}")
    with (
        TemporaryDirectory() as folder,
        running(Path(folder) / "games.sqlite") as (_, address),
        connect(address) as api,
        chromium() as browser,
    ):
        for name, late in LATE.items():
            game = played_until(name, 5, lambda game, late=late: game.state.round == late)
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            columns = zip(*clicks(page, uploaded(api, game), count), strict=True)
            cells = [f"{median(ms):.0f} ({quantiles(ms, n=20)[-1]:.0f})" for ms in columns]
            print(f"{name:18}{cells[0]:>14}{cells[1]:>14}", flush=True)


if __name__ == "__main__":
    main()
