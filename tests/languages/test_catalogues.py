"""The French that we ship is whole, and no English escapes the catalogues."""

import pytest
from babel.messages.pofile import read_po

import civcore
from civcore.testing import check_catalogues
from tests.languages.owners import OWNERS, catalogue_of, texts_owned_by
from tests.languages.pseudo import untranslated
from tests.rulesets import RULESETS, every_ruleset


@every_ruleset
def test_french_has_every_text_with_its_placeholders(name):
    game, expansions = RULESETS[name]
    check_catalogues(game, "fr", expansions=expansions)


@pytest.mark.parametrize("owner", OWNERS)
def test_a_catalogue_holds_its_own_packages_texts_and_no_others(owner):
    lines = catalogue_of(owner).read_text("utf-8").splitlines()
    entries = {(each.context, each.id) for each in read_po(lines) if each.id}
    assert entries == {(text.key, text.english) for text in texts_owned_by(owner)}


@every_ruleset
def test_games_in_a_pseudo_language_show_no_english(name, tmp_path):
    assert untranslated(name, range(4), tmp_path) == {}


def test_french_and_english_are_the_languages():
    assert civcore.languages() == ("en", "fr")
