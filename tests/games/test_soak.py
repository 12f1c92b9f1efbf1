"""The soak plays, and each of its checks can fail."""

import pytest
from msgspec.structs import replace

from benchmarks.soak import __main__ as soak
from benchmarks.soak import disturbances, effects, games, invariants, setups
from civcore import Game, Pack
from civcore.civ2010 import Figure, InPlay, PlacedMarker
from civcore.plugins import export_pack
from civcore.testing import check_position
from civcore.testing.civ2010 import Table
from tests.rulesets import every_ruleset, play, start


@pytest.fixture(autouse=True)
def unwatched(monkeypatch):
    """The soak wraps each outcome's ``resolve``, which other tests must find as it was."""
    for cls in (cls for base in effects.OUTCOMES for cls in effects.family(base)):
        if "resolve" in vars(cls):
            monkeypatch.setattr(cls, "resolve", cls.resolve)
    monkeypatch.setattr(games, "watches", type(games.watches)(effects.Watch))


@every_ruleset
def test_a_game_of_the_soak_has_no_error_and_sees_effects_fire(name):
    report = games.play(name, 1)
    assert report.error == ""
    effects_met = [each for each in report.met if "[" in each]
    assert set() < {*effects_met} < {*report.known}


@every_ruleset
def test_a_lost_card_is_noticed(name):
    game = start(name)
    box = invariants.census(game)
    invariants.check_conserved(play(game, 100), box)
    with game.edit() as state:
        deck, cards = next(each for each in reversed(state.decks.items()) if each[1].pool)
        state.decks[deck] = replace(cards, pool=cards.pool[1:])
    with pytest.raises(AssertionError, match=f"lost .*{cards.pool[0]}"):
        invariants.check_conserved(game, box)


def test_a_stack_that_grows_past_its_limit_is_noticed():
    table = Table("rome", "china", expansions=["fame-and-fortune"])
    before, square = table.state, table.state.players[0].figures[0].square
    table.set(0, figures=(Figure(kind="army", square=square),) * 3)
    with pytest.raises(AssertionError, match="stacks 3 figures, not 2"):
        invariants.check_stacking(before, table.game)


@pytest.mark.parametrize(
    ("policies", "fault"),
    [
        (["pacifism", "military-tradition"], "one card twice"),
        (["pacifism", "patronage"], "2 policies, not 1"),
    ],
)
def test_policies_that_break_the_limit_are_noticed(policies, fault):
    game = Table("rome", "china", expansions=["wisdom-and-warfare"]).game
    invariants.check_policies(game)
    game.state.players[0].tableau = tuple(InPlay(ref=f"social-policy:{id}") for id in policies)
    with pytest.raises(AssertionError, match=fault):
        invariants.check_policies(game)


def test_a_second_program_and_a_marker_under_a_city_are_noticed():
    game = Table("rome", "china", expansions=["wisdom-and-warfare"]).game
    state, (city, other) = game.state, game.state.cities
    invariants.check_markers(game)
    state.markers = (PlacedMarker(square=other.centres[0], marker="city-state-trade"),)
    with pytest.raises(AssertionError, match="lies under a city"):
        invariants.check_markers(game)
    state.cities = (replace(city, markers=("marker:building-program",) * 2), other)
    with pytest.raises(AssertionError, match="2 building programs"):
        invariants.check_markers(game)


def test_a_dial_out_of_range_is_noticed():
    game = start("civ2010")
    game.state.players[0].trade = 28
    with pytest.raises(AssertionError, match=r"<= 27 .*players\[0\]\.trade"):
        check_position(game)


@pytest.mark.parametrize("seed", [1, 3])
def test_a_replay_goes_another_way_only_without_effects_that_count(seed):
    name = "civ2010"
    sitting = games.Sitting(name, seed)
    sitting.play_out()
    trace = sitting.trace
    assert any(record.seat is None for record in sitting.game.history) == (seed == 1)
    rules = setups.start(name, seed).rules
    padded = [replace(t, effects=t.effects + effects.INERT[name]) for t in rules.techs.values()]
    assert not games.goes_another_way(name, seed, trace, [Pack("", export_pack(rules, padded))])
    bare = [replace(each, effects=()) for each in rules.techs.values()]
    assert games.goes_another_way(name, seed, trace, [Pack("", export_pack(rules, bare))])


def test_a_take_back_that_unmakes_too_much_is_noticed(monkeypatch):
    game = play(start("civ2002"), 30)
    seat = game.history[-1].seat
    monkeypatch.setattr(Game, "take_back", lambda game, seat: (game.undo(), game.undo()))
    with pytest.raises(AssertionError, match="another action was taken back"):
        disturbances.take_back(game, seat)


def test_a_save_that_is_behind_is_noticed(monkeypatch):
    game = play(start("path"), 10)
    earlier = game.save()
    monkeypatch.setattr(Game, "save", lambda game: earlier)
    with pytest.raises(AssertionError, match="another position"):
        disturbances.reloaded(play(game, 1))


def test_a_run_goes_on_where_its_log_stops_and_fails_if_a_game_did(tmp_path, capsys):
    log = tmp_path / "soak.jsonl"
    arguments = ["path", "--jobs", "1", "--log", str(log), "--games"]
    assert not soak.main([*arguments, "1"])
    log.write_text(log.read_text().replace('"error": ""', '"error": "planted"') + '\n{"code": {}')
    assert soak.main([*arguments, "2"])
    assert log.read_text().count('"seed"') == 2
    assert "FAILED, seed 0: planted" in capsys.readouterr().out
