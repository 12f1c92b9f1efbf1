"""The command line, in French."""

import json
import re

import pytest

import civcore
from tests.languages import pseudo
from tests.rulesets import RULESETS, every_ruleset

EGYPT = "civ2010 --players 2 --seed 7 --option civilizations=egypt,rome --option first_player=0"


def test_a_game_is_played_in_french_with_french_commands(run):
    typed = ["info ecriture", "1", "retour", "n'importe quoi", "abandonner", "non", "QUITTER"]
    status, output, errors = run(f"play {EGYPT} --lang fr-CA", *typed)
    assert (status, errors) == (0, "")
    for words in (
        "Écriture (technologie) : Niveau 1.",
        "L'Égypte place sa capitale en ",
        "Action reprise.",
        "Ce n'est ni un choix ni une commande.",
        "Faire abandonner l'Égypte ? ",
        "Vous continuez la partie.",
        "civcore play --resume civ2010-1.json --lang fr\n",
    ):
        assert words in output


def test_a_save_is_told_drawn_and_listed_in_french(run):
    run(f"play {EGYPT}", "1", "resign", "yes")
    assert "L'Égypte abandonne." in run("replay civ2010-1.json --lang fr")[1]
    assert "Résultat" in run("render civ2010-1.json --lang fr")[1]
    techs = json.loads(run("components civ2010 --kind tech --json --lang fr")[1])
    assert {each["id"]: each["name"] for each in techs}["writing"] == "Écriture"


@pytest.mark.parametrize("command", ["play path", "components path"])
def test_an_unknown_language_lists_the_known_ones_and_leaves_no_file(run, tmp_path, command):
    status, _, errors = run(f"{command} --lang xx")
    assert (status, errors) == (2, "civcore: unknown language 'xx' (known: en, fr)\n")
    assert not [*tmp_path.iterdir()]


A_LANGUAGE_ALONE = """
    from pathlib import Path
    from civcore import hookimpl

    @hookimpl
    def civcore_catalogues():
        return Path({folder!r}).glob("*.po")
"""


@every_ruleset
def test_the_terminal_game_shows_no_english_in_a_pseudo_language(run, install, tmp_path, name):
    game, expansions = RULESETS[name]
    flags = "".join(f" --expansion {each}" for each in expansions)
    command = f"play {game} --players 2 --seed 1 --option max_rounds=2 --save 1{flags}"
    assert run(f"{command} --lang {pseudo.LANG}")[0] == 2
    pseudo.pseudo_plugin(name, tmp_path)
    install(f"pseudo-{name}", A_LANGUAGE_ALONE.format(folder=str(tmp_path)))
    assert pseudo.LANG in civcore.languages()
    command += f" --lang {pseudo.LANG}"
    status, output, errors = run(command, "?", "99", "undo", "back", *["info 1", "1"] * 400)
    assert (status, errors) == (0, "")
    # The text map has a letter for each column, terrain and piece, and these run together in twos.
    assert set(re.findall("[A-Za-z]{3,}", output)) <= {"III"}
