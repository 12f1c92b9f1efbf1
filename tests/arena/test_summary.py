import pytest

from civcore.arena import Failure, GameOutcome, Summary, WinRate, html_report
from tests.arena.pages import Page


def outcome(winners, bots=("a", "b"), **fields):
    defaults = {"seed": 1, "reason": "culture", "rounds": 10, "decisions": 100, "scores": (3, 4)}
    return GameOutcome(winners=winners, bots=bots, **defaults | fields)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (0, 20, (0, 0.1611)),
        (81, 263, (0.2553, 0.3662)),
        (0, 0, (0, 1)),
    ],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert WinRate(games=games, wins=wins).interval == pytest.approx(interval, abs=1e-4)


def test_wins_are_credited_to_bot_seat_and_civilization():
    summary = Summary(
        [
            outcome((0,), civilizations=("rome", "china")),
            outcome((0,), ("b", "a"), civilizations=("egypt", "rome"), rounds=12),
            outcome((0, 1), civilizations=("rome", "egypt"), reason="military"),
            outcome((), civilizations=("rome", "china"), reason="round-limit", rounds=20),
        ]
    )
    assert summary.by_bot["a"] == WinRate(games=4, wins=1.5, fair_wins=1.5)
    assert summary.by_seat[0] == WinRate(games=4, wins=2.5, fair_wins=1.5)
    assert summary.by_civilization["egypt"] == WinRate(games=2, wins=1.5, fair_wins=1)
    assert summary.reasons == {"culture": 2, "military": 1, "round-limit": 1}
    lines = [" ".join(line.split()) for line in str(summary).splitlines()]
    assert "china 2 0 0.0% 0.0% to 65.8% 25.0%" in lines
    assert "culture 2 50.0%" in lines
    assert "A game lasts 13.0 rounds (10 to 20) and 100 decisions on average." in lines


def test_a_bot_in_several_seats_has_one_game_and_a_greater_fair_share():
    rate = Summary([outcome((2,), ("a", "b", "a", "a"))]).by_bot["a"]
    assert (rate.games, rate.rate, rate.fair_rate) == (1, 1, 0.75)


def test_a_failed_game_counts_in_no_rate():
    failure = Failure(error="ValueError", traceback="", seat=0, action=None, save=None)
    summary = Summary([outcome((), reason="error", failure=failure)])
    assert (summary.games, summary.failures, summary.by_bot) == (0, 1, {})
    assert str(summary) == "0 games finished, and 1 failed."
    assert str(summary) in Page(html_report(summary)).texts


def test_an_outcome_says_who_won_and_how():
    assert str(outcome((1,), civilizations=("rome", "china"))) == (
        "Seed 1: China (seat 1, b) won in round 10 (culture). Final scores: 3, 4."
    )


def test_the_report_draws_rates_and_flags_only_clear_differences():
    even = [outcome((n % 2,), ("a", "b") if n % 2 == 0 else ("b", "a")) for n in range(100)]
    page = Page(html_report(Summary(even)))
    assert {"a ▲", "b ▼", "0", "1", "40.4% to 59.6%"} <= set(page.texts)
    assert ("line", {"x1": "40.4%", "x2": "59.6%", "y1": "10", "y2": "10"}) in page.elements


def test_the_histogram_keeps_every_game_in_few_bars():
    page = Page(html_report(Summary(outcome((0,), rounds=n) for n in range(1, 101))))
    assert (
        len([tag for tag, attributes in page.elements if tag == "rect" and "x" in attributes]) == 25
    )
    assert page.texts.count("4") == 25


def test_the_report_is_self_contained_and_keeps_text_as_text():
    odd = '<img src="x">&amp;'
    summary = Summary([outcome((0,), (odd, "b"), civilizations=(odd, "c"), reason=odd)])
    page = Page(html_report(summary, odd, [odd]))
    assert page.texts.count(odd) == 6
    assert not any(tag == "script" or {"src", "href"} & set(a) for tag, a in page.elements)
