from civcore.testing.civ2010 import Table
from tests.civ2010.rules.world import attack, world


def test_a_sample_keeps_a_payment_pending_whatever_it_redraws():
    table = Table("rome", "china")
    table.learn(0, "pottery")
    table.give(0, "resource:silk", "culture-event:a-generous-gift")
    table.start("city-management")
    table.play(0, "use tech:pottery")
    samples = [table.game.sample(1, seed) for seed in range(30)]
    assert {sample.view(0).question.kind for sample in samples} == {"pay"}

    stuck = next(s for s in samples if list(map(str, s.legal_actions(0))) == ["done"])
    stuck.apply(0, stuck.legal_actions(0)[0])
    assert stuck.view(0).question.kind == "city-management"
    assert (stuck.view(0).players[0].resources, stuck.view(0).players[0].coin_tokens) == (
        ("silk",),
        (),
    )


def test_a_sample_draws_an_opponents_battle_hand_again():
    table = world()
    attack(table, ["infantry-2", "infantry-2", "mounted-2", "mounted-2"], ["artillery-2"])
    hands = [table.game.sample(1, seed).state.battle.sides[0].hand for seed in range(30)]
    types_drawn = {tuple(sorted(unit.deck for unit in hand)) for hand in hands}
    assert types_drawn == {("infantry", "infantry", "mounted"), ("infantry", "mounted", "mounted")}
