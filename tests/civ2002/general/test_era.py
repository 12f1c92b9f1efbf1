from civ_expansions.civ2002 import Settlement
from tests.civ2002.rules.purchase.shopper import ARMY, shopping


def test_any_one_level_opens_a_type():
    assert shopping("miniaturization", era="modern").refusal(0, "recruit modern-cavalry") is None


def test_early_artillery_serves_two_eras():
    ref = "piece-type:early-artillery"
    assert shopping("mathematics").query.on_sale(0)[ref] == 10
    assert ref not in shopping("mathematics", era="medieval").query.on_sale(0)
    assert shopping("mathematics", "engineering", era="medieval").query.on_sale(0)[ref] == 15


def test_in_a_new_era_only_settlers_are_on_sale_until_a_unit_is_unlocked():
    t = shopping("bronze-working", "mysticism", era="medieval")
    assert [each for each in t.menu(0) if each.startswith("recruit")] == ["recruit settler"]
    assert (
        t.refusal(0, f"recruit {ARMY}") == t.refusal(0, "buy-improvement temple") == "not-on-sale"
    )


def test_technologies_are_on_sale_one_era_ahead_but_their_units_are_not():
    t = shopping("code-of-laws", "construction", "banking", "printing-press")
    t.set(0, settlements=(Settlement("iceland", 2),))
    assert t.refusal(0, "buy-technology nationalism") == "too-far-ahead"
    t.play(0, "buy-technology feudalism")
    assert t.kinds(0) == ["medieval-infantry"] * 2
    assert t.refusal(0, "recruit medieval-infantry") == "not-on-sale"
    assert t.refusal(0, "buy-improvement castle") == "not-on-sale"
