"""What a spectator is told."""

from civ_expansions.wisdom_and_warfare import events


def test_a_switch_is_told_as_one_policy_set_aside_and_one_adopted(t):
    t.learn(0, "bureaucracy")
    t.start("research")
    t.play(0, "use tech:bureaucracy", "adopt-policy pacifism")
    (dropped,), adopted = t.told(events.PolicyDropped), t.told(events.PolicyAdopted)[-1]
    assert (dropped.policy, adopted.policy) == ("expansionism", "pacifism")


def test_a_program_is_told_as_it_starts_and_as_it_is_used(t):
    t.program()
    assert (t.told(events.ProgramStarted), t.told(events.ProgramUsed)) == (
        [events.ProgramStarted(0, "g3")],
        [],
    )
    t.at("city-management")
    t.play(0, "produce 0 unit-type:infantry")
    assert t.told(events.ProgramUsed) == [events.ProgramUsed(0, "g3")]


def test_a_city_state_is_told_as_it_is_found_and_as_it_is_destroyed(t):
    t.marker("d8", "hut:city-state")
    t.fix("city-state", "city-state-coin")
    t.enter()
    t.figures(0, scouts=["d8"])
    t.at("start-of-turn")
    t.play(0, "found-city d8")
    for cls in (events.CityStateFound, events.CityStateDestroyed):
        assert t.told(cls) == [cls(seat=0, city_state="city-state-coin", square="d8")]


def test_an_encampment_is_told_with_its_square(t):
    t.give(0, "culture-event:barbarian-encampment")
    t.play(0, "use culture-event:barbarian-encampment", "pick-square d8")
    assert t.told(events.VillagePlaced) == [events.VillagePlaced(0, "d8")]
