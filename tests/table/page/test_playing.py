"""Reading the game and acting in it."""

import json
import re

import pytest
from playwright.sync_api import expect

import civcore
from civcore.testing.civ2010 import Table
from tests.table.page.browsing import (
    CHOICES,
    PHONE,
    asked,
    before_an_attack_on_a_front,
    decision_shown,
    played_until,
    sit,
    until_answered,
)
from tests.table.serving import Hosted, before_a_window, uploaded

pytestmark = pytest.mark.browser

FIRST = {"first_player": 0, "civilizations": ["egypt", "china"]}


def square(page, name):
    return page.locator(f'#map [data-ref="square:{name}"]')


def about_to_place_an_army(game):
    return 0 in game.to_act and str(game.view(0).question.prompt).startswith("Place your army")


def test_a_square_is_inspected_then_played_then_taken_back(page, api):
    sit(page, Hosted(api, None, None, options=FIRST))
    expect(page.locator("#map .marks .open")).to_have_count(4)
    square(page, "e1").click()
    expect(page.locator("#inspector")).to_contain_text("The capital goes on a central square")
    square(page, "f2").click()
    expect(page.locator("#inspector .choice")).to_have_count(1)
    assert decision_shown(page) == "1"
    square(page, "f2").click()
    expect(page.locator("#log")).to_contain_text("Egypt places the capital on f2.")
    expect(page.locator("#map .marks .changed").first).to_be_attached()
    page.click("#take-back")
    expect(page.locator("#prompt")).to_have_text("Place your capital.")
    expect(page.locator("#log")).not_to_contain_text("capital")


def test_the_map_is_panned_and_zoomed_by_mouse_and_keys_and_played_by_keys(page, api):
    sit(page, Hosted(api, None, None, options=FIRST))
    first = square(page, "f2").bounding_box()
    page.mouse.move(first["x"] + 9, first["y"] + 9)
    page.mouse.wheel(0, -300)
    page.wait_for_timeout(100)
    zoomed = square(page, "f2").bounding_box()
    assert zoomed["width"] > 1.2 * first["width"]
    page.mouse.down()
    page.mouse.move(first["x"] + 9, first["y"] - 60, steps=4)
    page.mouse.up()
    assert square(page, "f2").bounding_box()["y"] < zoomed["y"] - 40
    expect(page.locator("#inspector")).to_be_hidden()

    page.keyboard.press("0")
    expect(square(page, "a16")).to_be_in_viewport()
    square(page, "e3").click()
    page.focus("#map")
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#inspector .choice")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Egypt places the capital on f2.")


def test_two_fingers_zoom_the_map(new_page, api):
    page = new_page(has_touch=True)
    sit(page, Hosted(api, None, None, options=FIRST))
    before, device = square(page, "f2").bounding_box(), page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 640 + side * apart, "y": 400, "id": side + 1} for side in (-1, 1)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(100)
    assert square(page, "f2").bounding_box()["width"] == pytest.approx(2 * before["width"], rel=0.1)


def test_a_choice_that_destroys_something_asks_first(page, api):
    def has_a_warned_choice(game):
        return any(c.warnings and str(c.action) != "done" for c in game.menu(0)[:8])

    sit(page, table := uploaded(api, played_until("civ2010", 2, has_a_warned_choice)))
    before = table.get(0)
    page.locator(CHOICES, has=page.locator(".warning")).first.click()
    expect(page.locator("dialog .warning").first).to_be_visible()
    page.keyboard.press("Enter")  # Which is Cancel.
    expect(page.locator("dialog")).to_have_count(0)
    assert table.get(0) == before


def test_a_front_is_clicked_and_the_battles_result_stays_until_dismissed(page, api):
    sit(
        page,
        uploaded(api, played_until("civ2010", 2, before_an_attack_on_a_front), None, "heuristic"),
    )
    page.locator("[data-panel=battle] .item.open[value^='front:']").first.click()
    decision = decision_shown(page)
    page.locator("#inspector .choice", has_text="attacks front").first.click()
    until_answered(page, decision)
    report = page.locator("#battle-report")
    while True:
        ready = (
            "#battle-report:not([hidden]), #menu[aria-busy=false] .choice[value=play-unit]:enabled"
        )
        page.wait_for_selector(ready)
        if report.is_visible():
            break
        decision = decision_shown(page)
        page.locator(f"{CHOICES}[value=play-unit]").first.click()
        until_answered(page, decision)
    expect(report).to_contain_text("The battle goes to")
    page.click("#dismiss")
    expect(report).to_be_hidden()


def test_a_deals_menu_holds_still_and_each_pick_shows(page, api):
    table = Table("rome", "china", options={"trading": True})
    table.set(0, trade=12)
    table.set(1, trade=12)
    table.start("trade")
    table.play(0, "propose-deal 1")
    sit(page, uploaded(api, table.game))
    more = page.locator(".choice", has_text="Ask 1 more trade")
    place = more.bounding_box()
    for count in (1, 2, 3):
        decision = decision_shown(page)
        page.mouse.click(place["x"] + 9, place["y"] + 9, click_count=1)
        until_answered(page, decision)
        expect(page.locator("[data-panel=deal]")).to_contain_text(str(count))
        assert more.bounding_box() == pytest.approx(place, abs=1)
    expect(page.locator("#last")).to_have_text(
        "You chose: Ask 1 more trade \N{MULTIPLICATION SIGN}3"
    )
    page.click("#take-back")
    expect(page.locator("#prompt")).to_contain_text("2 trade")
    expect(page.locator("#pass")).to_contain_text("Make the offer")


def test_one_answer_to_two_questions_is_not_counted_as_a_repeat(page, api):
    game = played_until("civ2010", 2, about_to_place_an_army, **FIRST)
    sit(page, uploaded(api, game, None, "heuristic"))
    for _ in ("army", "scout"):
        decision = decision_shown(page)
        page.locator(CHOICES).first.click()
        until_answered(page, decision)
    expect(page.locator("#last")).to_have_text(re.compile(r"You chose: Square \w+$"))


def test_the_second_click_of_a_double_click_answers_no_other_question(page, api):
    sit(page, table := Hosted(api, None, "heuristic", options=FIRST))
    page.locator(CHOICES).first.click()
    until_answered(page, 1)
    page.locator(CHOICES).first.dispatch_event("click", {"detail": 2})
    assert page.get_attribute("#menu", "aria-busy") == "false"
    assert table.get(0)["view"]["decision"] == 2


def in_a_window(marker):
    game = before_a_window(marker)
    game.apply(0, next(a for a in game.legal_actions(0) if str(a).startswith("devote")))
    return game


def test_among_people_a_lone_pass_waits_for_a_click_or_a_standing_order(page, api):
    sit(page, table := uploaded(api, in_a_window("hut:iron")), 1)
    before = table.get(0)
    assert table.get(0, after=before["version"], wait=1) == before
    page.get_by_label("Pass my chances to interrupt").click()
    table.until(0, lambda now: now["records"] > before["records"])


def test_against_bots_alone_a_lone_pass_is_played_unasked(page, api):
    table = uploaded(api, in_a_window("hut:iron"), "heuristic", None)
    before = table.get(1)
    sit(page, table, 1)
    table.until(1, lambda now: now["records"] > before["records"])


def test_a_pass_that_was_played_unasked_is_not_offered_to_take_back(page, api):
    def after_a_lone_pass(game):
        if [str(action) for action in game.legal_actions(0)] != ["done"] or game.can_take_back(0):
            return False
        (after := game.copy()).apply(0, game.legal_actions(0)[0])
        return after.can_take_back(0) and after.to_act == (0,) and len(after.legal_actions(0)) > 1

    game = played_until("civ2010", 2, after_a_lone_pass)
    sit(page, table := uploaded(api, game, None, "heuristic"))
    page.wait_for_selector(CHOICES)
    assert table.get(0)["can_take_back"]
    expect(page.locator("#take-back")).to_be_disabled()


@pytest.mark.parametrize("marker", ["hut:spy", "hut:iron"])
def test_a_hot_seat_is_handed_over_with_or_without_a_card_to_play(page, address, marker):
    page.goto(address)
    file = {"name": "g.json", "mimeType": "text/plain", "buffer": before_a_window(marker).save()}
    page.set_input_files("#save", file)
    page.get_by_text("Going on from g.json").wait_for()
    page.get_by_label("Who takes seat 1").select_option(label="A person at this screen")
    page.click("#start")
    page.get_by_text("I am Rome").click()
    page.locator(f"{CHOICES}[value=devote-to-arts]").click()
    expect(page.locator("h1")).to_have_text("Pass the screen to China")
    assert page.locator("#screen").count() == 0
    page.click("#ready")
    expect(page.locator("#prompt")).to_contain_text("Respond to the city action")


def test_paths_cards_are_whole_and_a_sealed_choice_is_shown(page, api):
    sit(page, uploaded(api, played_until("path", 2, asked("buy-technology", 3))))
    expect(page.locator("#board")).to_be_hidden()
    card = page.locator("#cards .spread .row", has=page.locator(".open")).first
    expect(card).to_be_in_viewport()
    expect(page.locator(f"{CHOICES} .cost").first).to_contain_text("research")
    card.locator("button").click()
    page.click("#inspector .choice")
    expect(page.locator("[data-panel='seat:0']")).to_contain_text("Your sealed choice")


def test_only_the_copy_of_a_card_that_can_be_played_is_marked(page, api):
    game = civcore.new_game("path", players=2, seed=1)
    while game.state.round < 2:
        game.apply(seat := game.to_act[0], game.legal_actions(seat)[0])
    sit(page, uploaded(api, game))
    expect(page.locator("[data-panel='seat:0'] .item.open")).to_have_count(5)
    expect(page.locator(".item.open")).to_have_count(5)


def test_the_log_follows_a_burst_of_events_unless_it_is_being_read(page, api):
    sit(page, table := uploaded(api, played_until("path", 2, asked("buy-technology", 3))))
    log, last = page.locator("#log"), page.locator("#log li").last

    def play_a_round():
        round = table.get(0)["view"]["round"]
        while table.get(0)["view"]["round"] == round:
            table.play(table.get(0)["to_act"][0])
        expect(log).to_contain_text(f"Round {round + 1}")

    # In a burst, the event of the log's own last scroll comes after the next lines.
    log.evaluate("""(log) => new MutationObserver(() => log.dispatchEvent(new Event("scroll")))
        .observe(log, { childList: true, subtree: true })""")
    play_a_round()
    expect(last).to_be_in_viewport()
    log.hover()
    page.mouse.wheel(0, -9999)
    expect(last).not_to_be_in_viewport()
    play_a_round()
    expect(last).not_to_be_in_viewport()


def test_on_a_phone_the_choices_can_have_the_whole_screen(new_page, api):
    sit(page := new_page(PHONE), uploaded(api, civcore.new_game("path", players=2, seed=1)))
    expect(page.locator("#cards .open").first).to_be_in_viewport()
    expect(page.locator(CHOICES).last).not_to_be_in_viewport()
    page.get_by_role("button", name="Choices", exact=True).click()
    expect(page.locator(CHOICES).last).to_be_in_viewport()


def test_a_number_gives_its_sources_and_the_reference_finds_a_card(page, api):
    sit(page, uploaded(api, played_until("civ2010", 2, asked("city-management", 3))))
    page.get_by_label("Trade each turn").first.click()
    expect(page.locator("#inspector h2")).to_contain_text("Trade each turn")
    expect(page.locator("#inspector .row").first).to_be_visible()
    page.click("#reference")
    page.keyboard.type("space flig")
    page.locator("dialog .entry button").first.click()
    expect(page.locator("#inspector h2")).to_have_text("Space Flight")


def test_a_seat_goes_to_a_bot_and_back(page, api):
    sit(page, table := Hosted(api, None, None, options=FIRST))
    page.click("#game-menu")
    page.get_by_role("button", name="Let a bot play for me").click()
    table.until(1, lambda now: now["menu"])
    page.get_by_text("Take my seat back").click()
    expect(page.locator("#seats li").first).not_to_contain_text("bot")


def test_after_resigning_the_game_is_replayed_and_its_save_downloaded(page, api):
    game = played_until("civ2010", 2, asked("city-management", 3))
    sit(page, uploaded(api, game))
    page.click("#game-menu")
    page.get_by_role("button", name="Resign").click()
    page.click("dialog [value=confirm]")
    expect(page.locator("[data-panel=result]")).to_contain_text("ended by resignation")
    page.get_by_label("Point in the game").fill("0")
    expect(page.locator("#log")).not_to_contain_text("Round 1")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#log")).to_contain_text("places the capital")
    with page.expect_download() as download:
        page.click("#download")
    saved = civcore.load(download.value.path().read_bytes())
    assert (saved.result.reason, saved.history[:-1]) == ("resignation", game.history)


def test_coming_back_marks_what_has_changed_meanwhile(page, api):
    sit(page, table := Hosted(api, None, None, options=FIRST))
    page.locator(CHOICES).first.click()
    until_answered(page, 1)
    page.goto("about:blank")
    while table.get(0)["menu"]:
        table.play(0)
    table.play(1)
    sit(page, table)
    expect(page.locator("#changed")).to_be_visible()


def test_a_loss_to_the_automa_says_so(page, api):
    game = civcore.new_game("path", players=1, seed=1, options={"difficulty": 5})
    while not game.is_over:
        game.apply(0, game.default_action(0))
    sit(page, uploaded(api, game))
    expect(page.locator("[data-panel=result]")).to_contain_text("The Automa")
    assert "no winner" not in json.dumps(page.inner_text("body"))
