from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.table.page.browsing import DESKTOP, MARKUP, chromium
from tests.table.serving import connect, running


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    pack = folder / "names.toml"
    pack.write_text(f"game = 'civ2010'\n[[civilization]]\nid = 'rome'\nname = '{MARKUP}'")
    with running(folder / "table.sqlite", f"--pack={pack}") as (_, address):
        yield address


@pytest.fixture
def api(address):
    with connect(address) as client:
        yield client


@pytest.fixture
def new_page(browser):
    """Opens a browser of its own. A script error or a request to another host fails the test."""
    faults = []

    def new_page(viewport=DESKTOP, **settings):
        context = opened.enter_context(browser.new_context(viewport=viewport, **settings))
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        context.on("request", lambda it: "//127.0.0.1:" in it.url or faults.append(it.url))
        return context.new_page()

    expect.set_options(timeout=30_000)
    with ExitStack() as opened:
        yield new_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
