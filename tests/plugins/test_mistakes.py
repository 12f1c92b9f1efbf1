"""An amendment or an offer that could not work is refused at set-up, by name."""

import re
from functools import partial, wraps

import pytest

from civcore import PluginError, SetupError
from civcore.civ2010 import Card, events, toolkit
from civcore.engine import Amendment, Done, GainOrLoss, Offer, Phrase, Step, after, forbid, instead
from civcore.plugins import component_hook
from civcore.testing import check_game
from civcore.testing.civ2010 import Table
from tests.engine import toy
from tests.plugins.making import assembled, plugin, tech

STRENGTH = toolkit.unit_strength
MISTAKES = {
    "unit_strength.wrap(...) needs a function of (inner, g, seat, unit), not of (g, seat, unit)": (
        STRENGTH.wrap(lambda g, seat, unit: 1)
    ),
    "not of (g, inner, seat, unit)": STRENGTH.wrap(lambda g, inner, seat, unit: 1),
    "not of (inner, g, unit, seat)": STRENGTH.wrap(lambda inner, g, unit, seat: 1),
    "not of (inner, g, seat, unit, x)": STRENGTH.wrap(lambda inner, g, seat, unit, *, x: 1),
    "not of (f, g)": Amendment(STRENGTH, lambda f, g: 1),
    "unit_strength.replace(...) needs a function of (g, seat, unit), not of (inner, g,": (
        STRENGTH.replace(lambda inner, g, seat, unit: 1)
    ),
    "needs a function of (g, seat, unit), not 10": STRENGTH.replace(10),
    "after(ArtsDevoted, ...) needs a function of (g, event)": after(
        events.ArtsDevoted, lambda event: None
    ),
    "instead(GainArts, ...) needs a function of (g, step)": instead(
        toolkit.GainArts, lambda g, seat, step: True
    ),
    "forbid(Done, ...) needs a function of (g, seat, action)": forbid(Done, lambda g, action: None),
    "instead(Trading, ...) cannot take the place of a question": instead(
        toolkit.Trading, lambda g, step: True
    ),
    "instead(Auction, ...) cannot take": Amendment(toy.Auction, lambda g, step: True),
    "after(GainArts, ...) needs a subclass of Event": after(toolkit.GainArts, print),
    "after('battle-won', ...) needs a subclass of Event": after("battle-won", print),
    "instead(Done, ...) needs a subclass of Step": instead(Done, print),
    "instead(unit_strength, ...) needs a subclass of Step": instead(STRENGTH, print),
    "forbid(Trading, ...) needs a subclass of Action": forbid(toolkit.Trading, print),
}


@pytest.mark.parametrize("fault", MISTAKES)
def test_a_faulty_amendment_names_its_plugin_and_its_target(fault):
    with pytest.raises(PluginError, match=f"plugin 'mod': .*{re.escape(fault)}"):
        assembled(plugin("Mod", rules=lambda: [MISTAKES[fault]]))


def plus(amount, inner, context, player, card, spare=None):
    return inner(context, player, card) + amount


@wraps(plus)
def plus_one(*arguments):
    return plus(1, *arguments)


@pytest.mark.parametrize("wrapper", [partial(plus, 1), plus_one])
def test_any_function_that_can_be_called_is_taken(wrapper):
    mod = plugin("Mod", rules=lambda: [STRENGTH.wrap(wrapper)])
    with Table("germany", "china", expansions=[mod]).arrange() as g:
        assert STRENGTH(g, 0, "infantry-2") == 3


def test_an_abstract_class_stands_for_its_subclasses():
    met = set()
    meet = [
        f(cls, lambda g, each: met.add(type(each)))
        for f, cls in ((after, GainOrLoss), (instead, Step))
    ]
    table = Table("germany", "china", expansions=[plugin("Mod", rules=lambda: meet)])
    table.start("city-management")
    table.play(0, "devote-to-arts 0")
    assert toolkit.GainArts in met
    assert any(issubclass(cls, GainOrLoss) for cls in met)


@pytest.mark.parametrize(
    ("named", "fault"),
    [
        ((toy.Auction,), "'Auction', which is sealed"),
        ((toolkit.Trading, toolkit.GainArts), "'GainArts': it must be a tuple of question"),
        (("trading",), "'trading': it must be"),
        ([toolkit.Trading], "it must be a tuple"),
    ],
)
def test_an_offer_joins_only_questions_to_one_seat(named, fault):
    class Pray(Offer):
        questions = named

    with pytest.raises(PluginError, match=f"plugin 'mod': Pray.questions names .*{fault}"):
        assembled(plugin("Mod", types=lambda: [Pray]))


def test_a_wrapper_that_forgets_to_return_is_named():
    mod = plugin("Mod", rules=lambda: [STRENGTH.wrap(lambda inner, g, seat, unit: None)])
    table = Table("germany", "china", expansions=[mod])
    fault = "unit_strength gave None: a return is missing in plugin 'mod'"
    with pytest.raises(PluginError, match=fault), table.arrange() as g:
        STRENGTH(g, 0, "infantry-2")


def test_none_still_means_no_from_a_rule_that_says_whether():
    mod = plugin("Mod", rules=lambda: [toolkit.is_idle.replace(lambda g, seat, city: None)])
    with Table("germany", "china", expansions=[mod]).arrange() as g:
        assert not toolkit.is_idle(g, 0, 0)


def test_a_misspelt_field_of_a_text_gives_the_nearest():
    with pytest.raises(PluginError, match=r"Pray in \{center\}.*did you mean 'centre'"):
        Phrase("pray", "Pray in {center}")(centre="f3")


def test_a_component_hook_needs_a_kind():
    class Omen(Card, frozen=True, kw_only=True):
        pass

    with pytest.raises(PluginError, match="Omen needs a kind"):
        component_hook(Omen)


def test_an_undeclared_hook_is_told_how_to_be_declared():
    with pytest.raises(PluginError, match=r"Expansion\(hooks=...\).*optionalhook=True"):
        assembled(plugin("Mod", investments=lambda: [tech("coinage")]))


def test_check_game_takes_a_bots_name():
    with pytest.raises(SetupError, match="did you mean 'heuristic'"):
        check_game("civ2010", bot="heurstic")
    check_game("civ2010", players=2, seeds=[0], rounds=1, bot="heuristic")
