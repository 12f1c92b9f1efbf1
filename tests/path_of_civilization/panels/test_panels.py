"""What the panels say of the table."""

import pytest

import civcore
from civ_expansions import path_of_civilization as path
from civcore import Message
from tests.path_of_civilization.tables import Table, items, labels, panel, positions, row, terms

LIBRARY = [f"library:{t}" for t in ("culture", "science", "spiritual", "military", "industry")]


def test_the_panels_come_in_order_and_begin_with_the_round():
    game = Table().game
    assert [each.id for each in game.panels(None)] == [
        *("standings", "seat:0", "seat:1", "market", *LIBRARY),
        *("events", "philosophy", "priority"),
    ]
    assert labels(panel(game, "standings"))[0] == "Round 1 of 9. Phase A: project"


def test_the_score_pad_has_all_seven_lines():
    table = Table().set(0, vp=5, builders=3, ambassadors=2, philosophy=3, population=11)
    table.own(0, "aviation", "cleopatra", "pyramids")
    pad = row(panel(table.game, "standings", seat=1), "Egypt")
    assert list(terms(pad).items()) == [
        ("Technologies", 3),
        ("Philosophy", 10),
        ("Population", 3),
        ("Leaders", 4),
        ("Wonders", 4),
        ("Victory point tokens", 5),
        ("Remaining agents", 2),
    ]
    assert pad.value == 31


def test_a_price_is_the_viewers_own():
    game = Table().own(0, "euclid").game
    own, rival, printed = (row(panel(game, LIBRARY[3], s), "Aviation") for s in (0, 1, None))
    assert (own.value, terms(own)) == (6, {"Printed cost": 7, "Euclid": -1})
    assert (rival.value, rival.terms) == (printed.value, printed.terms) == (7, ())
    assert "Left: 1 builder + 2 units. Right: 2 spiritual" in own.items[-1].label.text


def test_wonders_and_leaders_name_their_currency():
    table = Table().set(0, leader="dalai-lama").lay(wonders=("petra",), leaders=("moses",))
    market = panel(table.game, "market")
    assert [(each.label.text, each.value) for each in market.rows] == [
        ("Petra, in builders", 3),
        ("Moses, in ambassadors", 1),
    ]
    assert labels(panel(Table().game, "market")) == [
        "No wonder is on sale.",
        "No leader is on sale.",
    ]


def test_the_market_shows_claims_and_who_lacks_priority():
    table = Table().set(0, builders=3).set(1, builders=3).market("jericho", "pyramids")
    table.play(0, "buy wonder:jericho")
    table.play(1, "buy wonder:jericho")
    market = panel(table.game, "market", seat=1)
    assert items(market, "Jericho, in builders")[:2] == [
        "Claimed by Egypt",
        "You lack the priority",
    ]
    assert items(market, "Changes of claim left") == ["Egypt 3", "Maya 3"]


def test_priority_is_as_in_the_rulebooks_example():
    priority = panel(Table(4).game, "priority")
    science, spiritual = items(priority, "Science"), items(priority, "Spiritual")
    assert science.index("Egypt") < science.index("Maya")
    assert (spiritual[0], spiritual[-1]) == ("Maya", "China")


def test_the_next_battle_is_ranked_with_its_reward_lines():
    table = Table().lay(battles=("thermopylae", "roncevaux", "sekigahara", "verdun"))
    events = panel(table.set(0, units=2, legacy=1).set(1, legacy=6).game, "events")
    assert terms(row(events, "Power of Egypt")) == {"Legacy": 1, "Units": 4}
    assert items(events, "Power of Maya") == [
        "Rank 1",
        "Would gain 1 ambassador + 1 sage + 3 victory points",
    ]
    assert items(events, "Outside force") == ["Rank 2"]
    assert items(events, "Power of Egypt") == [
        "Rank 2",
        "Would gain 1 victory point, and either 1 sage or 1 ambassador",
    ]


def test_the_next_challenge_counts_cards_and_sages():
    table = Table().lay(
        challenges=("cuneiform", "distillation", "missionaries", "military-tradition")
    )
    events = panel(table.own(0, "tyranny").set(0, sages=2).game, "events")
    assert labels(events)[0] == "Cuneiform, the next challenge"
    assert terms(row(events, "History points of Egypt")) == {"Cards": 1, "Sages": 2}
    assert items(events, "History points of Egypt") == ["Would gain 1 sage + 3 victory points"]


def test_a_lasting_destiny_stays_in_sight():
    events = panel(Table().challenge("foundry").game, "events")
    assert items(events, "Over") == ["Foundry"]
    assert "You pay 1 less" in items(events, "Foundry, in force")[0]


def test_a_sealed_project_lies_on_its_owners_board_alone():
    table = Table().set(0, hand=("fire", "tools", "tribe", "aviation", "writing"))
    before = table.game.panels(1)
    table.play(0, "place-left aviation", "place-left writing", "place-right fire")
    own = panel(table.game, "seat:0")
    assert [item.ref for item in row(own, "Left").items] == [
        "technology:aviation",
        "technology:writing",
    ]
    assert items(own, "Right") == ["Fire (left: nothing; right: 1 science research)"]
    assert items(own, "Deployment (limit 4)") == ["1 builder + 1 sage + 2 units"]
    assert [item.ref for item in row(own, "Hand").items] == ["technology:tools", "technology:tribe"]
    assert table.game.panels(1) == before


def test_sealed_research_shows_on_its_owners_tracks():
    table = Table().buy("angkor-wat")
    table.play(0, "assign science")
    own, seen = panel(table.game, "seat:0"), panel(table.game, "seat:0", seat=1)
    assert (items(own, "Research")[1], items(own, "To use")) == (
        "1 science research",
        ["1 free research"],
    )
    assert (items(seen, "Research")[1], items(seen, "To use")) == (
        "0 science research",
        ["2 free research"],
    )


def test_a_board_shows_what_waits_and_what_is_marked():
    table = Table().buy("mary-the-jewess").challenge("archimedes-principle")
    table.play(0, "pick-pile robotics")
    table.play(1, "pick-pile internet")
    board = panel(table.game, "seat:0")
    assert items(board, "Waiting") == ["3 sages for round 9 (Mary the Jewess)"]
    assert items(board, "Marked") == ["Robotics costs 1 less"]
    # The arena counts each ref on a board as taken.
    assert "technology:robotics" not in [item.ref for each in board.rows for item in each.items]


def test_a_benefit_is_multiplied_for_the_viewer():
    table = Table(1, automa="automa-maya", expert=True).set(0, philosophy=3)
    table.lay(benefits=((), (), ("benefit-legacy",), (), ()))
    levels = [panel(table.game, "philosophy", seat) for seat in (0, None)]
    own, printed = (items(each, "Level 3, in philosophers")[1:] for each in levels)
    assert (own, printed) == (["Benefit: 1 legacy", "Egypt"], ["Benefit: 2 legacy", "Egypt"])


def test_the_automa_shows_its_claim_and_its_score():
    table = Table(1, automa="automa-rome", automa_actions=("automa-wonder-strong",))
    game = table.lay(wonders=("pyramids", "colossus")).game
    automa = panel(game, "automa")
    assert items(automa, "Will claim this round") == ["Colossus of Rhodes"]
    assert "The Automa will claim it" in items(
        panel(game, "market"), "Colossus of Rhodes, in builders"
    )
    score = row(automa, "Score to beat")
    assert (score.value, len(score.terms)) == (game.view(0).automa_score, 4)
    assert row(panel(game, "standings"), "Automa").value == score.value


def why(table):
    return labels(panel(table.game, "result", seat=None))


def test_the_result_says_by_how_much_the_winner_won():
    table = Table(3).set(0, vp=7).set(1, vp=9)
    table.end()
    assert why(table) == [
        "Won by",
        "Maya has the most victory points, 9 to the next player's 7.",
        "Egypt",
        "Maya",
        "Rome",
    ]


def test_a_tie_shares_the_win():
    table = Table(3).set(0, vp=7).set(2, vp=7)
    table.end()
    assert why(table)[1] == "Egypt and Rome tie on 7 victory points, and share the win."


def test_the_result_explains_a_best_score_that_did_not_win():
    table = Table(3).set(0, vp=20).set(1, vp=9).set(2, vp=4)
    table.game.resign(0)
    assert table.end().winners == (1,)
    assert "Maya has the most victory points, 9 to the next player's 4." in why(table)
    assert "Egypt has 20 victory points, but resigned and cannot win." in why(table)


@pytest.mark.parametrize(
    ("vp", "winner", "sentence"),
    [
        (111, "Automa", "The Automa beats Egypt, by 112 victory points to 111."),
        (112, "Automa", "Both have 112 victory points, and the Automa wins a tie."),
        (113, "Egypt", "Egypt beats the Automa, by 113 victory points to 112."),
    ],
)
def test_a_solo_game_always_has_a_winner(vp, winner, sentence):
    table = Table(1, difficulty=5).set(0, vp=vp)
    table.end()
    assert items(panel(table.game, "result"), "Won by") == [winner]
    assert why(table) == ["Won by", sentence, "Egypt", "Automa"]


def test_the_round_limit_gives_the_automa_no_win():
    game = path.new_game(players=1, seed=1, options=path.Options(max_rounds=1)).playout(0)
    assert "Won by" not in labels(panel(game, "result"))


def test_a_plugins_wrap_shows():
    class Fortress:
        @civcore.hookimpl
        def civcore_rules(self):
            walls = civcore.engine.Phrase("test-walls", "walls")
            yield path.toolkit.power_terms.wrap(lambda rule, g, seat: [*rule(g, seat), (walls, 3)])

    events = panel(Table(expansions=[Fortress()]).game, "events")
    assert terms(row(events, "Power of Egypt")) == {"Walls": 3}


def _leaves(value):
    if isinstance(value, Message):
        value = tuple(value.params.values())
    if isinstance(value, tuple):
        return [leaf for each in value for leaf in _leaves(each)]
    return [value]


@pytest.mark.parametrize("players", [1, 4])
def test_every_ref_can_be_inspected_and_no_parameter_is_a_sentence(players):
    for game in [*(each.copy() for each in positions(players, 5))][::-12]:
        rows = [each for shown in game.panels(0) for each in shown.rows]
        for ref in {item.ref for each in rows for item in each.items} - {None}:
            found = game.inspect(0, ref)
            assert found.rows, ref
            rows += found.rows
        said = tuple([m for each in rows for m in (each.label, *(i.label for i in each.items))])
        assert not [leaf for leaf in _leaves(said) if " " in str(leaf)]
        assert not [message.text for message in said if "_" in message.text]
