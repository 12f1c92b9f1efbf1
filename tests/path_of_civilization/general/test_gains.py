"""Free research, synergies and steps along the population track."""

from tests.path_of_civilization.tables import Table, amounts


def test_free_points_are_lost_when_every_track_is_full():
    table = Table().set(0, culture=10, science=10, spiritual=10, military=10, industry=9)
    assert table.buy("angkor-wat").change() == amounts("1 industry")
    assert table.settled


def test_a_synergy_is_optional_and_needs_a_point_to_move():
    table = Table().set(0, science=1, culture=10).buy("borobudur")
    assert table.refusal(0, "shift military science") == "track-empty"
    assert table.refusal(0, "shift science science") == "same-track"
    assert table.refusal(0, "shift science culture") == "track-full"
    table.play(0, "shift science military", "done")
    assert table.change() == amounts("-1 science, 1 military")


def test_research_comes_before_the_synergy_of_the_same_reward():
    table = Table().buy("forbidden-city")
    table.play(0, "shift science industry")
    assert table.change() == amounts("1 industry, 1 units")


def test_every_space_passed_pays_and_moves_past_the_end_are_lost():
    table = Table().set(0, population=4).buy("democracy")
    assert table.change() == amounts("3 population, 3 ambassadors, 2 builders, 1 spiritual")
    assert table.set(0, population=11).buy("alhambra").change() == amounts("1 population")
