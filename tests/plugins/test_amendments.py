"""Wrapping and replacing named rules, listening to events, and taking the place of steps."""

import pytest

from civcore.civ2010 import events, toolkit
from civcore.engine import after, instead
from civcore.testing.civ2010 import Table
from tests.plugins.making import plugin


def amending(name, *amendments):
    return plugin(name, rules=lambda: amendments)


def table_with(*plugins):
    return Table("germany", "china", expansions=plugins)


def strength(*plugins):
    """The strength of a unit printed with 2."""
    with table_with(*plugins).arrange() as g:
        return toolkit.unit_strength(g, 0, "infantry-2")


PLUS_ONE = amending("PlusOne", toolkit.unit_strength.wrap(lambda inner, *a: inner(*a) + 1))
DOUBLED = amending("Doubled", toolkit.unit_strength.wrap(lambda inner, *a: inner(*a) * 2))
TEN = amending("Ten", toolkit.unit_strength.replace(lambda g, seat, unit: 10))


def test_a_later_wrapper_goes_around_an_earlier_one():
    assert (strength(), strength(PLUS_ONE, DOUBLED), strength(DOUBLED, PLUS_ONE)) == (2, 6, 5)


def test_a_replacement_drops_the_earlier_wrappers_but_not_the_later():
    assert (strength(PLUS_ONE, TEN), strength(TEN, PLUS_ONE)) == (10, 11)


def test_one_wrapped_rule_serves_the_query_the_menu_and_the_refusal():
    dear = toolkit.item_cost.wrap(lambda inner, *a: [*inner(*a), ("tech:writing", 20)])
    table = table_with(amending("Dear", dear))
    table.start("city-management")
    assert str(table.query.price(0, "figure:army")) == "24: Base 4, Writing 20"
    assert not [action for action in table.menu(0) if action.startswith("produce")]
    assert table.refusal(0, "produce 0 figure:army") == "not-enough-production"


def devote(*plugins):
    table = table_with(*plugins)
    table.start("city-management")
    table.play(0, "devote-to-arts 0")
    return table.state.players[0].culture


def test_listeners_hear_an_event_in_loading_order():
    def double(g, event):
        toolkit.change_culture(g, event.seat, g.state.players[event.seat].culture)

    def add_five(g, event):
        toolkit.change_culture(g, event.seat, 5)

    doubling, adding = (
        amending(f.__name__, after(events.CityActionDeclared, f)) for f in (double, add_five)
    )
    assert (devote(), devote(doubling, adding), devote(adding, doubling)) == (1, 6, 11)


def standing_in(culture, *, takes):
    def replacement(g, step):
        if takes:
            toolkit.change_culture(g, step.seat, culture)
        return takes

    return amending(f"Gives{culture}", instead(toolkit.GainArts, replacement))


def test_the_last_plugin_willing_takes_the_place_of_a_step():
    seven, eight = standing_in(7, takes=True), standing_in(8, takes=True)
    unwilling = standing_in(9, takes=False)
    assert (devote(unwilling), devote(seven, eight), devote(seven, unwilling)) == (1, 8, 7)


def test_a_listener_that_raises_changes_nothing():
    table = table_with(amending("Faulty", after(events.ArtsDevoted, lambda g, event: 1 / 0)))
    table.start("city-management")
    saved = table.game.save()
    with pytest.raises(ZeroDivisionError):
        table.play(0, "devote-to-arts 0")
    assert table.game.save() == saved
