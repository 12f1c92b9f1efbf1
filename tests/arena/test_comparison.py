from math import inf

import pytest

from civcore import SetupError
from civcore.arena import Comparison, Failure, GameOutcome, html_report, intervals, simulate
from tests.arena import nim
from tests.arena.pages import Page


def outcome(winners=(0,), **fields):
    defaults = {"seed": 1, "bots": ("a", "b"), "reason": "culture", "rounds": 9, "decisions": 9}
    return GameOutcome(winners=winners, **defaults | fields)


def lines(comparison):
    return [" ".join(line.split()) for line in str(comparison).splitlines()]


@pytest.mark.parametrize(
    ("freedom", "point"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (5, 2.571), (10, 2.228), (30, 2.042), (120, 1.980)],
)
def test_students_t_is_as_the_tables_print_it(freedom, point):
    assert intervals.student(freedom) == pytest.approx(point, rel=0.0012)


def test_a_mean_has_the_paired_t_interval():
    """Student's sleep data, in tenths of an hour: 1.58 hours more, from 0.700 to 2.460."""
    first = (7, -16, -2, -12, -1, 34, 37, 8, 0, 20)
    second = (19, 8, 11, 1, -1, 44, 55, 16, 46, 34)
    pairs = [
        (outcome(rounds=20 + a), outcome(rounds=20 + b)) for a, b in zip(first, second, strict=True)
    ]
    found = Comparison(pairs).differences()["mean", "rounds"]
    assert found == pytest.approx((15.8, 7.001, 24.599), abs=0.001)


def test_a_rate_has_bonett_and_prices_interval():
    """Of 21 pairs 1 falls and 7 rise: 6/23 ± 1.96 x √((10/23 - (6/23)²) / 23)."""
    won, lost = outcome((0,)), outcome((1,))
    pairs = [(won, won), (won, lost), *[(lost, won)] * 7, *[(lost, lost)] * 12]
    comparison = Comparison(pairs)
    found = comparison.differences()
    assert (
        found["seat", "0"] == found["bot", "a"] == pytest.approx((6 / 21, 0.013, 0.508), abs=5e-4)
    )
    assert "a * 21 9.5% 38.1% +28.6% +1.3% to +50.8%" in lines(comparison)
    assert Page(html_report(comparison)).row("b *")[-1] == "-50.8% to -1.3%"


def test_few_pairs_prove_nothing():
    found = Comparison([(outcome((0,)), outcome((1,), rounds=20))]).differences()
    assert found["mean", "rounds"] == (11, -inf, inf)
    assert found["seat", "1"][1] < 0


def test_an_ending_counts_over_the_pairs_before_it_was_seen():
    pairs = [(outcome(), outcome())] * 3 + [(outcome(), outcome(reason="military"))]
    text = lines(Comparison(pairs))
    assert (
        text[0] == "4 pairs of games finished. In 3, both had the same result, scores and length."
    )
    assert any(line.startswith("military 4 0.0% 25.0% +25.0%") for line in text)
    assert any(line.startswith("culture 4 100.0% 75.0% -25.0%") for line in text)


def test_a_civilization_is_paired_only_where_both_games_dealt_it():
    pair = outcome(civilizations=("rome", "china")), outcome(civilizations=("carthage", "rome"))
    comparison = Comparison([pair])
    assert comparison.differences()["civilization", "rome"][0] == -1
    assert {"carthage 0 - 100.0% of 1 - -", "china 0 0.0% of 1 - - -"} <= set(lines(comparison))


def test_a_failure_takes_its_whole_pair_out():
    failure = Failure(error="ValueError", traceback="", seat=0, action=None, save=None)
    comparison = Comparison([(outcome(), outcome((), reason="error", failure=failure))])
    assert (comparison.failures, comparison.before.games, comparison.differences()) == (1, 0, {})
    assert str(comparison) == "0 pairs of games finished, and 1 failed."
    assert str(comparison) in Page(html_report(comparison)).texts


def test_games_of_two_seeds_are_no_pair():
    with pytest.raises(SetupError, match="one seed, not 1 and 2"):
        Comparison().add(outcome(), outcome(seed=2))


@pytest.mark.parametrize("jobs", [1, 2])
def test_two_batches_zip_into_a_comparison(jobs):
    """Timid players take one stone each, so one more stone changes the winner."""
    batches = (
        simulate("nim", games=4, players=2, seed=0, expansions=[nim], options=each, jobs=jobs)
        for each in ({"stones": 5}, {"stones": 6})
    )
    found = Comparison(zip(*batches, strict=True)).differences()
    assert (found["seat", "1"][0], found["mean", "decisions"]) == (1, (1, 1, 1))
