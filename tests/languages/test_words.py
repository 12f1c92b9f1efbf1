"""The grammar of catalogues, on a few entries of our own."""

import pickle
import subprocess
import sys

import msgspec
import pytest

import civcore
from civcore import Message
from civcore.civ2010 import Outcome
from civcore.engine import Fragment, Phrase
from civcore.plugins import export_pack, message_template
from civcore.testing import check_catalogues
from tests.plugins.making import plugin, started

FIRST = {"civilizations": ["egypt", "rome"], "first_player": 0}
NAMES = {
    ("civilization:egypt", "Egypt"): "[l']Égypte|f",
    ("civilization:rome", "Rome"): "Romains|m|the=le peuple romain",
    ("building:barracks", "Barracks"): "[la ]Caserne|f|many=casernes",
    ("building:temple", "Temple"): "[le ]Temple|m",
    ("wonder:hanging-gardens", "Hanging Gardens"): "[les ]Jardins suspendus|mp",
    ("word:tea-time", "tea time"): "[l']heure du thé|f",
}


def catalogue(folder, lang, entries):
    path = folder / f"{lang}.po"
    lines = [
        f'msgctxt "{key}"\nmsgid "{english}"\nmsgstr "{translated}"\n'
        for (key, english), translated in entries.items()
    ]
    path.write_text("\n".join(lines), "utf-8")
    return plugin(f"Mod{lang.title()}".replace("_", ""), catalogues=lambda: [path])


def said(tmp_path, template, lang="fr", names=(), **params):
    game = started(
        catalogue(tmp_path, lang, NAMES | {("test", "English"): template}), options=FIRST
    )
    return game.words(lang, names=names).say(Message(code="test", params=params, text="English"))


@pytest.mark.parametrize(
    ("template", "params", "expected"),
    [
        ("{seat:seat} joue.", {"seat": 0}, "L'Égypte joue."),
        ("Tour de {seat:seat}", {"seat": 0}, "Tour de l'Égypte"),
        ("Tour de {seat:seat}", {"seat": 1}, "Tour du peuple romain"),
        ("À {seat:seat} de jouer", {"seat": 1}, "Au peuple romain de jouer"),
        ("{seat:seat.bare}", {"seat": 1}, "Romains"),
        ("Grâce à {x:name.the}", {"x": "wonder:hanging-gardens"}, "Grâce aux Jardins suspendus"),
        ("Une aide {x:name.the}", {"x": "building:temple"}, "Une aide le Temple"),
        ("{x:name?f=une|un} {x:words}", {"x": "building:barracks"}, "Une caserne"),
        ("Des {x:name.many}", {"x": "building:barracks"}, "Des casernes"),
        ("{x:name?fp=prises|f=prise|pris}", {"x": ("building:barracks",) * 2}, "Prises"),
        ("{x:name?fp=prises|pris}", {"x": ("building:barracks", "building:temple")}, "Pris"),
        ("{x:seat.and}", {"x": (0, 1)}, "L'Égypte et le peuple romain"),
        ("{x:seat.or}", {"x": (0, 1)}, "L'Égypte ou le peuple romain"),
        ("Avant {x:words.the}", {"x": "tea-time"}, "Avant l'heure du thé"),
        ("Part de {square}", {"square": "e5"}, "Part de e5"),
        ("Des {x:name.many=de}", {"x": "building:barracks"}, "Des casernes"),
        ("Aller {x:name.in=à}", {"x": "high-moor"}, "Aller à High Moor"),
        ("{n:+}", {"n": 2}, "+2"),
    ],
)
def test_names_take_their_articles_and_agree(tmp_path, template, params, expected):
    assert said(tmp_path, template, **params) == expected


@pytest.mark.parametrize(
    ("lang", "forms"),
    [("fr", "aaccc"), ("de", "babbb"), ("pl", "cabcb"), ("ja", "aaaaa")],
)
def test_each_language_has_its_own_plurals(tmp_path, lang, forms):
    found = [said(tmp_path, "-{n:a|b|c}", lang, n=n)[1] for n in (0, 1, 2, 5, 22)]
    assert "".join(found) == forms


def test_english_has_plurals_lists_and_fragments():
    coins = Fragment("coins", "{n} {n:coin|coins}")
    assert [coins(n=n).text for n in (0, 1, 2)] == ["0 coins", "1 coin", "2 coins"]
    gain = Phrase("gain", "gain {things:and}.")
    assert gain(things=(coins(n=1), Fragment("card", "a card")(), "x")).text == (
        "Gain 1 coin, a card and x."
    )


def test_players_names_stand_for_seats_and_are_elided(tmp_path):
    assert said(tmp_path, "Tour de {seat:seat}", names=["Ana"], seat=0) == "Tour d'Ana"
    game = started(options=FIRST)
    [event] = game.apply(0, game.legal_actions(0)[0])
    words = game.words(names={0: "{Ana} |[x]"})
    assert words.say(game.describe(event)).startswith("{Ana} |[x] places the capital")
    assert (words.name("seat:0"), words.name("seat:1")) == ("{Ana} |[x]", "Rome")


@pytest.mark.parametrize("names", ["Ana", {2: "Ana"}, [1], 5, ["a", "b", "c"]])
def test_names_that_fit_no_seat_are_refused(names):
    with pytest.raises(civcore.SetupError, match="names"):
        started().words(names=names)


@pytest.mark.parametrize("template", ["{missing}", "{n:name.the", "{n.__class__}", "{n:q}", "{}"])
def test_a_translation_that_does_not_fit_leaves_english(tmp_path, template):
    assert said(tmp_path, template, n=1) == "English"


def test_a_translation_of_other_english_is_passed_over(tmp_path):
    game = started(catalogue(tmp_path, "de", {("mine", "Old words"): "Alte Worte"}))
    with game.rules.naming():
        message = Phrase("mine", "New words")()
    assert game.words("de").say(message) == "New words"


def test_a_country_falls_back_to_its_language_entry_by_entry(tmp_path):
    canadian = catalogue(tmp_path, "fr_CA", {("tech:writing", "Writing"): "Écriture d'ici"})
    french = catalogue(tmp_path, "fr", {("tech:pottery", "Pottery"): "Poterie d'ailleurs"})
    assert started(french).words("fr-CA").lang == "fr"
    words = started(canadian, french).words("FR_ca")
    assert [words.name(f"tech:{each}") for each in ("writing", "pottery")] == [
        "Écriture d'ici",
        "Poterie d'ailleurs",
    ]


@pytest.mark.parametrize("lang", ["xx", "", None, "../fr", "french"])
def test_an_unknown_language_is_refused_with_the_known_ones(lang):
    for call in (started().words, lambda each: started().picture(0, lang=each)):
        with pytest.raises(civcore.SetupError, match=r"unknown language .* \(known: en, fr\)"):
            call(lang)


@pytest.mark.parametrize("ref", ["tech:nope", "seat:2", "writing", 3])
def test_a_ref_that_names_nothing_is_refused(ref):
    with pytest.raises(civcore.IllegalAction, match="names nothing"):
        started().words("fr").name(ref)


def test_a_catalogue_is_read_as_editors_save_it(tmp_path):
    path = tmp_path / "de.po"
    text = 'msgctxt "tech:writing"\r\nmsgid "Writing"\r\nmsgstr "Schrift ü"\r\n\r\n#, fuzzy\r\n'
    path.write_bytes(
        (text + 'msgctxt "tech:pottery"\r\nmsgid "Pottery"\r\nmsgstr "?"').encode("utf-8-sig")
    )
    words = started(plugin("Mod", catalogues=lambda: [path])).words("de")
    assert [words.name(f"tech:{each}") for each in ("writing", "pottery")] == [
        "Schrift ü",
        "Pottery",
    ]


@pytest.mark.parametrize("data", [b"\xff\xfe", b"this is no catalogue", None])
def test_a_catalogue_that_cannot_be_read_is_named(tmp_path, data):
    path = tmp_path / "de.po"
    if data:
        path.write_bytes(data)
    with pytest.raises(civcore.PluginError, match=r"de\.po cannot be read"):
        started(plugin("Mod", catalogues=lambda: [path])).words("de")


def pack(*lines):
    return civcore.Pack("p", "\n".join(['game = "civ2010"', "[[tech]]", *lines]))


def test_a_pack_gives_names_by_language_and_exports_them():
    game = started(packs=[pack('id = "alchemy"', "level = 1", 'names = {fr = "[l\']Alchimie|f"}')])
    exported = started(packs=[civcore.Pack("again", export_pack(game.rules))])
    for each in (game, exported, pickle.loads(pickle.dumps(game))):
        assert [each.words(lang).name("tech:alchemy") for lang in ("en", "fr")] == [
            "Alchemy",
            "Alchimie",
        ]


def test_a_renamed_component_loses_its_old_translation(tmp_path):
    german = catalogue(tmp_path, "de", {("tech:writing", "Writing"): "Schrift"})
    game = started(german, packs=[pack('id = "writing"', 'name = "Runes"')])
    assert game.words("de").name("tech:writing") == "Runes"


@pytest.mark.parametrize("names", ['"Nom"', "{fr = 1}", '{French = "Nom"}', '{fr = ""}'])
def test_a_packs_bad_names_are_refused(names):
    with pytest.raises(civcore.PackError, match="field names"):
        started(packs=[pack('id = "writing"', f"names = {names}")])


class Rest(Outcome):
    text = "Rest for {days} {days:day|days}."
    days: int


class LongRest(Rest):
    def describe(self):
        return super().describe() + " Sleep."


def test_an_override_of_describe_still_speaks_for_an_effect():
    assert Rest(1).in_words().params == {"days": 1}
    assert LongRest(2).describe() == LongRest(2).in_words().text == "Rest for 2 days. Sleep."


class Napped(civcore.engine.Event):
    text = "A nap."
    hours: int

    def in_words(self, say):
        return say(Phrase("test-long-nap", "A long nap.")) if self.hours else super().in_words(say)


class Dreamt(Napped):
    def template(self):
        return super().template() + " {hours} dreams."


def test_an_override_of_template_still_speaks_for_an_event_that_has_in_words():
    assert [str(Napped(0)), str(Napped(2))] == ["A nap.", "A long nap."]
    assert [str(Dreamt(0)), str(Dreamt(2))] == ["A nap. 0 dreams.", "A long nap. 2 dreams."]


def test_a_message_is_translated_from_its_code_and_parameters_alone(tmp_path):
    game = started(
        catalogue(tmp_path, "de", {("round-began", "Round {round} begins."): "Runde {round}"})
    )
    wire = msgspec.json.encode(game.describe(civcore.engine.RoundBegan(3)))
    message = msgspec.json.decode(wire, type=Message)
    assert (
        game.words("de").say(Message(code=message.code, params=message.params, text="?"))
        == "Runde 3"
    )


GREETING = Phrase("test-greeting", "Hello, {seat:seat}!")


def test_the_template_lists_a_plugins_phrases_and_the_check_holds_them(tmp_path):
    class Mod:
        @civcore.hookimpl
        def civcore_catalogues(self):
            return tmp_path.glob("*.po")

    assert 'msgctxt "test-greeting"\nmsgid "Hello, {seat:seat}!"' in message_template(
        "path", [Mod()]
    )
    for translated, fault in [
        ("", "'test-greeting' is missing from fr"),
        ("Salut {x} !", r"has the placeholders \['x'\], where English has \['seat'\]"),
        ("Salut {seat} !", "must give the spec :seat"),
        ("Salut {seat !", "is no template"),
    ]:
        catalogue(tmp_path, "fr", {(GREETING.code, GREETING.template): translated})
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("civcore.testing.catalogues._MOST_SHOWN", 10_000)
            with pytest.raises(AssertionError, match=fault):
                check_catalogues("path", "fr", expansions=[Mod()])


def test_english_play_loads_neither_babel_nor_a_catalogue():
    code = (
        "import sys, civcore; game = civcore.new_game('path'); game.words().name('seat:0');"
        "game.picture(0); assert not {'babel', 'gettext'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_player_is_named_or_numbered_and_never_called_after_a_civilization(tmp_path):
    assert said(tmp_path, "Tour de {seat:player}", names=["Ana"], seat=0) == "Tour d'Ana"
    game, begins = started(options=FIRST), Phrase("test-begins", "{seat:player} begins.")
    with game.rules.naming():
        message = begins.word({"seat": 0}, game._g._name)
    assert message.text == "Seat 0 begins."
    assert game.words(names=["Ana"]).say(message) == "Ana begins."


def test_a_field_that_has_words_of_its_own_becomes_a_message():
    message = Phrase("test-then", "Then: {first} ({last.days})").word(
        {"first": Rest(1), "last": Rest(2)}
    )
    assert message.text == "Then: Rest for 1 day. (2)"
    assert message.params == {"first": Rest(1).in_words()}
