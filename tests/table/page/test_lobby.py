"""Starting a game, inviting people to it, and coming back."""

import json

import httpx2
import pytest
from playwright.sync_api import expect

from tests import rulesets
from tests.table.page.browsing import CHOICES, MARKUP, PHONE, decision_shown, sit, until_answered
from tests.table.serving import Hosted, running

pytestmark = pytest.mark.browser


def test_one_click_starts_the_2010_game_against_a_bot(page, address):
    page.goto(address)
    page.click("#start")
    expect(page.locator("#seats li").nth(1)).to_contain_text("Steady bot")
    expect(page.locator("#prompt")).to_have_text("Place your capital.")
    assert page.title() == "● Your go · civcore"


def test_options_are_described_and_outlive_a_change_of_expansions(page, address):
    page.goto(address)
    page.select_option("[name='civilizations.1']", label="Egypt")
    expect(page.locator(".sitter").nth(1)).to_contain_text("Starts with")
    page.get_by_text("More options").click()
    expect(page.locator("#options")).to_contain_text("Players may negotiate deals.")
    page.get_by_label("Deals").uncheck()
    page.get_by_label("Fame and Fortune").check()
    page.get_by_label("Investments").uncheck()
    page.select_option("#players", "5")
    page.select_option("[name='civilizations.4']", label="Spain")
    page.select_option("#clock", label="5 minutes")
    with page.expect_request("**/api/games") as sent:
        page.click("#start")
    assert sent.value.post_data_json["options"] == {
        "trading": False,
        "civilizations": [None, "egypt", None, None, "spain"],
        "fame-and-fortune": {"investments": False},
    }
    expect(page.locator("#time")).to_have_text("Time left: 4 minutes")


def test_a_refused_set_up_is_explained_in_sight(new_page, address):
    page = new_page(PHONE)
    page.goto(address)
    for seat in (0, 1):
        page.select_option(f"[name='civilizations.{seat}']", label="Egypt")
    page.click("#start")
    expect(page.locator(".fault")).to_contain_text("The game could not be started.")
    expect(page.locator(".fault")).to_be_in_viewport(ratio=1)


def test_a_friend_is_invited_by_a_copied_link_and_names_stay_text(new_page, address):
    page, friend = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page()
    page.goto(address)
    page.get_by_label("Who takes seat 1").select_option(label="A friend, by a link")
    page.get_by_label("Name for seat 1").fill(f"Bo {MARKUP}")
    page.select_option("[name='civilizations.0']", label=MARKUP)
    page.get_by_text("More options").click()
    page.select_option("[name=first_player]", "0")
    page.click("#start")
    page.get_by_label("Copy the link: Bo").click()
    expect(page.locator("#invitations")).to_contain_text("Copied")
    assert page.locator("#invitations a").count() == 0
    link = page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")

    friend.goto(link)
    expect(friend.locator("#prompt")).to_have_text(f"Waiting for {MARKUP}")
    page.locator(CHOICES).first.click()
    expect(friend.locator("#log")).to_contain_text(f"{MARKUP} places the capital")
    assert friend.locator("img").count() == page.locator("img").count() == 0

    listed = friend.context.new_page()
    listed.goto(address)
    expect(listed.locator("#kept")).to_contain_text(f"Bo {MARKUP}")
    expect(listed.locator("#kept")).to_contain_text(f"Waiting for {MARKUP}")

    slip = page.context.new_page()
    slip.goto(link)
    expect(slip.locator("dialog")).to_contain_text("This is the invitation for Bo")
    assert slip.locator("#screen").count() == 0
    slip.get_by_text("Cancel").click()
    expect(slip.locator("#kept .yours")).to_have_text("Your go")

    page.click("#game-menu")
    page.get_by_text("Delete this game").click()
    page.click("dialog [value=confirm]")
    expect(friend.locator("h1")).to_have_text("This game has been deleted, or the link is wrong.")


def test_games_that_the_first_release_kept_are_still_listed(page, address, api):
    table = Hosted(api, "random", None)
    old = {key: table.created[key] for key in ("id", "tokens", "spectator", "host")}
    page.goto(address)
    page.evaluate(
        "([id, it]) => localStorage.setItem(`civcore-game-${id}`, it)",
        [old["id"], json.dumps(old | {"created": 1})],
    )
    page.reload()
    page.click("#kept a")
    expect(page.locator("#seats li").nth(1)).to_contain_text("you")


def test_a_save_is_taken_up_and_what_is_none_is_refused(page, address):
    game = rulesets.start("path")
    rulesets.play(game, 60)
    page.goto(address)
    for data in (b"my notes", game.save()):
        page.set_input_files("#save", {"name": "g.json", "mimeType": "text/plain", "buffer": data})
        expect(page.locator(".fault")).to_have_count(1)
        expect(page.locator(".sitter")).to_have_count(2 if data == b"my notes" else 3)
    page.click("#start")
    expect(page.locator("#screen")).to_have_attribute("data-round", str(game.state.round))


def test_the_language_and_the_theme_can_be_changed_and_are_kept(page, address):
    page.goto(address)
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("#start")).to_have_text("Lancer la partie")
    page.click("#start")
    expect(page.locator("#prompt")).to_have_text("Placez votre capitale.")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 26, 31)")


def test_the_page_goes_on_when_a_killed_server_comes_back(page, database):
    with running(database) as (_, address):
        page.goto(address)
        page.click("#start")
        page.wait_for_selector(CHOICES)
    expect(page.locator("#notice")).to_have_text("The table cannot be reached. Trying again…")
    with running(database, port=httpx2.URL(address).port):
        expect(page.locator("#notice")).to_be_empty()
        decision = decision_shown(page)
        page.locator(CHOICES).first.click()
        until_answered(page, decision)
        assert page.inner_text("#log").count("is the first player") == 1


def test_it_falls_back_on_long_polls_where_no_socket_gets_through(page, api):
    page.route_web_socket("**/follow*", lambda socket: socket.close())
    sit(page, Hosted(api, None, "heuristic", options={"first_player": 0}))
    page.locator(CHOICES).first.click()
    expect(page.locator("#log")).to_contain_text("places the capital")
    page.click("#take-back")
    expect(page.locator("#log")).not_to_contain_text("places the capital")
