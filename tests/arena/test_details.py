"""Offered, taken and used mean what the manual says, in a scripted game and in the real ones."""

import pickle
from collections import defaultdict

import pytest

import civcore
from civcore.arena import Comparison, Summary, html_report, match, simulate
from civcore.engine import tag_of
from tests.arena import fair, nim
from tests.arena.pages import Page

PASSES = ("done",) * 3
BUYER = ("buy apple", "play apple", "play apple")


def played(first, second=PASSES, **more):
    bots = [fair.Script(first, second)]
    [outcome] = simulate(
        "fair", games=1, seed=0, expansions=[fair], bots=bots, details=True, **more
    )
    assert outcome.failure is None
    return outcome


def firsts(outcome, seat):
    return {ref.removeprefix("card:"): tuple(v) for ref, v in outcome.details.seats[seat].items()}


def test_each_word_has_its_first_round():
    assert firsts(played(BUYER), 0) == {
        "apple": (1, 1, 2),
        "pear": (1, None, None),
        "plum": (2, None, None),
        "heirloom": (None, 0, None),
    }


def test_buying_again_and_discarding_are_no_use():
    assert firsts(played(("buy pear", "buy pear", "discard pear")), 0)["pear"] == (1, 1, None)


def test_aiming_at_a_rivals_card_is_no_offer_and_no_use():
    seen = firsts(played(BUYER, ("buy apple", "mock apple", "mock heirloom")), 1)
    assert seen["apple"] == (1, 1, None)
    assert "heirloom" not in seen


def test_the_report_has_a_row_for_each_component_and_lists_those_never_taken():
    late = ("done", "buy apple", "play apple")
    games = [played(BUYER), played(BUYER, late), played(late, BUYER), played(PASSES, late)]
    page = Page(html_report(Summary(games)))
    # Of 8 seats, 6 bought it: 3 in round 1 and 3 in round 2. Four of those won.
    assert page.row("Apple") == ["8", "1.0", "6", "1.5", "75%", "6", "2.5", "67%", "30% to 90%"]
    assert page.row("Unicorn") == ["-", "-", "-"]
    assert {"Pear [8], Plum [8]", "Unicorn", "Holders won (a correlation)"} <= set(page.texts)


def test_progress_is_the_mean_by_round_and_a_finished_game_keeps_its_figures():
    short = played(BUYER, options={"max_rounds": 2})
    summary = Summary([played(BUYER), short])
    [(measure, progress)] = summary._details.progress.items()
    assert measure.title == "Score"
    assert progress.by_seat[0].means(3) == [0, 0, 1, 1.5]
    assert progress.winners.means(3) == [0, 0, 1, 2]
    lines = [a["class"] for tag, a in Page(html_report(summary)).elements if tag == "polyline"]
    assert lines == ["seat0", "seat1", "winners"]


def pack(tmp_path, lines):
    path = tmp_path / "change.toml"
    path.write_text(f'game = "fair"\n[[card]]\n{lines}')
    return [path]


def test_a_comparison_leads_with_the_component_that_changed(tmp_path):
    eager = ("buy apple", "buy apple", "play apple")
    later = pack(tmp_path, 'id = "apple"\nfrom_round = 2')
    page = Page(html_report(Comparison([(played(eager), played(eager, packs=later))] * 3)))
    assert page.row("Apple (card): seats that took it")[:4] == ["3", "50.0%", "50.0%", "+0.0%"]
    assert page.row("Apple (card): round first taken *")[:4] == ["3", "1.0", "2.0", "+1.00"]
    assert page.row("Apple (card): holders won (a correlation)")[1:3] == ["100.0%", "100.0%"]


def test_a_packs_names_stay_text(tmp_path):
    odd = "<img src=x>&amp;"
    renamed = played(BUYER, packs=pack(tmp_path, f'id = "pear"\nname = "{odd}"'))
    page = Page(html_report(Comparison([(played(BUYER), renamed)])))
    assert {odd, f"{odd} [2], Plum [2]", f"{odd} (card): seats that took it"} <= set(page.texts)
    assert not any("src" in attributes for _, attributes in page.elements)


def test_totals_do_not_grow_with_the_games():
    def size(games):
        return len(pickle.dumps(Comparison([(played(BUYER), played(PASSES))] * games)))

    assert size(1000) < 1.1 * size(10)


def test_nothing_is_gathered_unless_asked_for(monkeypatch):
    monkeypatch.delattr(match, "details_of")
    [outcome] = simulate("nim", games=1, expansions=[nim])
    assert (outcome.failure, outcome.details, outcome.save) == (None, None, None)


def test_workers_give_the_same_details_and_saves():
    def batch(jobs):
        more = {"expansions": [fair], "bots": ["random"], "keep": True, "details": True}
        return [*simulate("fair", games=6, seed=0, jobs=jobs, **more)]

    assert batch(2) == batch(1)


@pytest.mark.parametrize("name", ["keep", "details"])
def test_a_folder_is_not_taken_for_a_flag(name):
    with pytest.raises(civcore.SetupError, match=f"{name} must be True or False"):
        simulate("nim", games=1, expansions=[nim], **{name: "saves"})


# The real games, against what each one's own events and worded menus say

REAL = {
    "civ2010": (
        "tech",
        {"research", "pick-tech"},
        {"tech-researched": "tech", "tech-learned": "tech"},
    ),
    "path": ("leader", {"buy"}, {"card-obtained": "card"}),
    "civ2002": (
        "technology",
        {"buy-technology", "pick-technology"},
        {"technology-acquired": "technology"},
    ),
}


class Dabbler:
    """Plays at random, but accepts no deal, so that all it has came from the box."""

    def choose(self, seat, rng):
        return rng.choice([a for a in seat.legal_actions() if a != civcore.Accept()])


@pytest.fixture(scope="module")
def real():
    def play(game):
        options = {"max_rounds": 14}
        [outcome] = simulate(
            game,
            games=1,
            players=2,
            seed=1,
            bots=[Dabbler],
            options=options,
            keep=True,
            details=True,
        )
        return outcome.details, civcore.load(outcome.save)

    return {game: play(game) for game in REAL}


def told(game, seat, fields, kind):
    """The first round in which one of those events named each component of a kind for the seat."""
    rounds, round = {}, 0
    if "tech-learned" in fields:  # The log does not tell a starting tech.
        sheet = game.rules.components["civilization"][game.state.players[seat].civilization]
        rounds[f"tech:{sheet.starting_tech}"] = 0
    for event in game.events(seat):
        round = getattr(event, "round", round) if tag_of(type(event)) == "round-began" else round
        if (field := fields.get(tag_of(type(event)))) and event.seat == seat:
            value = getattr(event, field)
            rounds.setdefault(value if ":" in value else f"{kind}:{value}", round)
    return {ref: round for ref, round in rounds.items() if ref.startswith(f"{kind}:")}


def column(details, seat, kind, word):
    found = {ref: getattr(each, word) for ref, each in details.seats[seat].items()}
    return {r: n for r, n in found.items() if r.startswith(f"{kind}:") and n is not None}


@pytest.mark.parametrize("name", REAL)
def test_taken_is_what_the_log_tells(real, name):
    (details, game), (kind, _, gains) = real[name], REAL[name]
    for seat in range(2):
        assert column(details, seat, kind, "taken") == told(game, seat, gains, kind) != {}


@pytest.mark.parametrize("name", REAL)
def test_offered_is_what_the_menus_held(real, name):
    (details, finished), (kind, tags, gains) = real[name], REAL[name]
    game, offered = finished.at(0), defaultdict(dict)
    for record in finished.history:
        seat = record.seat
        if any(tag_of(type(action)) in tags for action in game.legal_actions(seat)):
            held = told(game, seat, gains, kind)
            for choice in game.menu(seat):
                for ref in choice.concerns if tag_of(type(choice.action)) in tags else ():
                    if ref.startswith(f"{kind}:") and ref not in held:
                        offered[seat].setdefault(ref, game.state.round)
        game.apply(seat, record.action)
    for seat in range(2):
        assert column(details, seat, kind, "offered") == offered[seat] != {}


def test_putting_a_technology_into_a_deal_is_no_use_of_it(real):
    details, game = real["civ2002"]
    dealt = {str(r.action).split()[-1] for r in game.history if "add-title give" in str(r.action)}
    causes = {event.cause.what for event in game.events(None) if getattr(event, "cause", None)}
    used = {ref for seat in range(2) for ref in column(details, seat, "technology", "used")}
    assert dealt - causes
    assert used == {ref for ref in causes if ref.startswith("technology:")}


def test_a_kind_that_no_panel_lists_goes_by_the_log(real):
    details, game = real["civ2010"]
    gains = {"piece-placed": "item", "building-upgraded": "item"}
    for seat in range(2):
        assert column(details, seat, "building", "taken") == told(game, seat, gains, "building")
    assert any(column(details, seat, "building", "taken") for seat in range(2))


def test_an_ability_that_the_log_announces_is_used(real):
    details, game = real["civ2010"]
    announced = [told(game, seat, {"ability-used": "source"}, "tech") for seat in range(2)]
    assert any(announced)
    for seat in range(2):
        assert announced[seat].items() <= column(details, seat, "tech", "used").items()


def test_the_plots_are_of_each_games_own_standings(real):
    measures = {name: {tuple(s.measure) for s in real[name][0].standings} for name in REAL}
    assert {("Coins", 15), ("Culture track", 21), ("Tech pyramid", 15)} <= measures["civ2010"]
    assert measures["civ2002"] == {("Points", None)}
    details, game = real["path"]
    assert [(s.round, s.value) for s in details.standings[-2:]] == [
        (9, score) for score in game.result.scores
    ]
