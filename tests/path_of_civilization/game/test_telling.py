"""What the game tells a player: its log, its prompts and its labels."""

from civ_expansions import path_of_civilization as path
from tests.path_of_civilization.tables import Table


def story(table, last):
    return [str(table.game.describe(event)) for event in table.game.events(None)[-last:]]


def prompt(table):
    return str(table.game.view(0).question.prompt)


def labels(table):
    return [str(choice.label) for choice in table.game.menu(0)]


def test_giving_up_counts_down_what_is_still_over_the_limit():
    table = Table().set(0, left=("monarchy", "monotheism")).deploy()
    assert prompt(table).endswith("2 ambassadors + 2 philosophers + 1 sage + 1 unit. Give up 2.")
    assert labels(table)[0] == "Give up 1 ambassador"
    table.play(0, "forgo units")
    assert prompt(table).endswith(
        "only 4 of these: 2 ambassadors + 2 philosophers + 1 sage. Give up 1."
    )


def test_a_payment_names_what_is_paid():
    table = Table().set(0, military=2).challenge("xuanzang-translation")
    assert labels(table) == ["Pay 1 military research", "Done"]


def test_free_research_is_told_as_gained_once():
    table = Table().buy("angkor-wat")
    assert prompt(table) == "Assign your free research: 2 left."
    table.play(0, "assign science")
    assert prompt(table) == "Assign your free research: 1 left."
    table.play(0, "assign science")
    assert story(table, 2) == [
        "Egypt gains 2 free research from Angkor Wat.",
        "Egypt takes the free research as 2 science research.",
    ]


def test_a_synergy_is_told_as_a_move():
    table = Table().set(0, culture=1).buy("borobudur")
    table.play(0, "shift culture science")
    assert prompt(table) == "You may move a research point. Synergies left: 2."
    table.play(0, "done")
    assert story(table, 1) == ["Egypt moves a research point from culture to science (synergy)."]


def test_the_log_says_why_a_player_bought_no_technology():
    table = Table().set(0, culture=1).library()
    told = [e.seat for e in table.game.events(None) if type(e) is path.events.NoTechnologyBought]
    assert told == [1]


def test_a_population_bonus_names_its_space_and_not_a_level():
    table = Table().buy("moses")
    assert story(table, 1) == ["Egypt gains 1 ambassador from Population Space 1."]


def test_boudica_says_that_more_than_the_outside_force_will_do():
    assert "at least the outside force" in Table().card("boudica").describe()


def test_a_lost_solo_game_names_its_winner():
    table = Table(1)
    table.end()
    assert "The Automa beats Egypt" in table.game.picture()
    assert story(table, 1) == ["The game is over (Automa)."]


def test_a_battle_is_no_longer_the_next_while_its_rewards_are_picked():
    table = Table().set(0, units=1).battle("thermopylae")
    assert table.game.view(0).question.kind == "choose-gain"
    assert table.game.view(0).next_battle == "roncevaux"
    assert table.query.standings()[0].power == table.card("roncevaux").outside_force
