import pytest

from tests.wisdom_and_warfare.bot.field import Field


def observed(t, seat=0, part=-1):
    return t.rules.provided("civcore_observation")[part](t.game.view(seat))


def changes(before, after):
    return sorted(round(new - old, 3) for old, new in zip(before, after, strict=True) if new != old)


def test_a_program_shows_as_its_owners_from_each_seat():
    t = Field()
    before = observed(t)
    t.at("city-management")
    t.play(0, "start-program 0")
    assert changes(before, observed(t)) == [1]
    assert changes(observed(t), observed(t, 1)) == [-1, 1]


def test_the_pile_and_a_city_states_holder_show():
    t = Field()
    full = observed(t)
    t.city_state("trade", "e6")
    free = observed(t)
    assert changes(full, free) == [-0.2]
    t.figures(0, scouts=["e6"])
    own = observed(t)
    t.figures(0)
    t.figures(1, scouts=["e6"])
    assert (changes(free, own), changes(own, observed(t))) == ([1], [-1, 1])


def test_health_and_the_barbarians_rank_and_player_show():
    t = Field()
    before = observed(t)
    t.horde_attacks("e6")
    assert changes(before, observed(t)) == pytest.approx([3 / 12, 2 / 4, 1])


def test_the_base_games_part_has_the_policies():
    assert changes(*(observed(Field(each), part=0) for each in ("pacifism", "patronage"))) == [
        -1,
        1,
    ]
