"""A pseudo-language with no Latin letter, so that any English that is left stands out.

``python -m tests.languages.pseudo RULESET [GAMES]`` lists what is left, and with ``--read`` tells
one game in French.
"""

import re
import sys
from pathlib import Path
from random import Random
from string import ascii_letters
from tempfile import mkdtemp
from xml.etree import ElementTree

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from msgspec import Struct
from msgspec.structs import astuple

import civcore
from civcore import Message
from civcore.bots import create_bot
from civcore.engine.grammar import pieces
from civcore.plugins.texts import texts_of
from tests.plugins.making import plugin
from tests.rulesets import RULESETS

LANG = "el"
_GREEK = str.maketrans(ascii_letters, "αβγδεζηθικλμνξοπρστυφχψωϊϋ" * 2)
# A square, a die roll, a Roman numeral, or a letter that stands for a piece on a map.
_NEUTRAL = re.compile(r"\b([a-z]{1,2}\d+|\d*d\d+|[IVX]+|\d*[A-Z]\d*)\b")


def _mangled(text):
    if text.kind != "phrase":
        return text.english.translate(_GREEK)
    template = ""
    for words, field, spec in pieces(text.english):
        template += words.translate(_GREEK).replace("{", "{{").replace("}", "}}")
        if field is not None:
            template += "{" + f"{field}:{spec.translate(_GREEK) if '|' in spec else spec}" + "}"
    return template


def pseudo_plugin(name, folder):
    """A plugin that brings the pseudo-language for all that a ruleset's template lists."""
    catalogue, path = Catalog(fuzzy=False), Path(folder) / f"{LANG}.po"
    for text in texts_of(*RULESETS[name]):
        if text.kind != "grammar":
            catalogue.add(text.english, _mangled(text), context=text.key)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return plugin("Pseudo", catalogues=lambda: [path])


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple | Struct):
        for each in value if isinstance(value, tuple) else astuple(value):
            yield from messages_in(each)


def _lettering(svg):
    for element in ElementTree.fromstring(svg).iter():
        yield from filter(None, (element.text, element.get("aria-label")))


def _refs(panels, menu):
    items = [item for panel in panels for row in panel.rows for item in row.items]
    return sorted({*filter(None, (i.ref for i in items)), *(r for c in menu for r in c.concerns)})


def shown(game, words, seed, every=25):
    """Play a game, and yield (where, text) for all that a player is shown."""
    rng, name = Random(seed), game.rules.setup.game.id
    bot = create_bot(
        "heuristic", name, [e.id for e in game.rules.setup.expansions if e.id != "pseudo"]
    )

    def said(value):
        return [
            (each.params.get("form_code", each.code), words.say(each))
            for each in messages_in(value)
        ]

    while not game.is_over:
        seat = rng.choice(game.to_act)
        menu = game.menu(seat)
        yield from said((game.view(seat).question, menu))
        yield from said(game.why_not(seat, rng.choice(game.rules.actions.all)))
        if rng.randrange(every) == 0 or (game.view(seat).question.kind, seed) not in _asked:
            _asked.add((game.view(seat).question.kind, seed))
            panels = game.panels(seat)
            refs = _refs(panels, menu)
            yield from said((panels, tuple(game.inspect(seat, r) for r in rng.sample(refs, 8))))
        if rng.randrange(every * 10) == 0:
            yield from (("picture", each) for each in _lettering(game.picture(seat, lang=words)))
        at_random = rng.random() < (0.1, 0.6)[seed % 2]
        game.apply(seat, rng.choice(menu).action if at_random else bot.choose(game.seat(seat), rng))
    yield from said((game.panels(0), tuple(map(game.describe, game.events(0)))))
    yield from (("picture", each) for each in _lettering(game.picture(0, lang=words)))


_asked = set()


def untranslated(name, seeds, folder, rounds=12):
    """Return, by where it was met, a text that still holds English."""
    game_id, expansions = RULESETS[name]
    expansions, left = [*expansions, pseudo_plugin(name, folder)], {}
    for seed in seeds:
        players = 1 + seed % 4 if game_id == "path" else 2 + seed % 3
        options = {"max_rounds": rounds}
        game = civcore.new_game(
            game_id, players=players, seed=seed, expansions=expansions, options=options
        )
        words = game.words(LANG)
        box = [(ref, f"{words.name(ref)}: {words.describe(ref)}") for ref in game.rules.catalogue]
        inspected = [game.inspect(0, ref) for ref in game.rules.catalogue]
        box += [(each.code, words.say(each)) for each in messages_in(tuple(inspected))]
        for where, text in (*box, *shown(game, words, seed)):
            if re.search("[A-Za-z]", _NEUTRAL.sub("", text)):
                left.setdefault(where if where != "picture" else text, text)
    return left


def read(name, seed):
    """Print each different text of one game in French, in the order that it is met."""
    game_id, expansions = RULESETS[name]
    game = civcore.new_game(game_id, players=3, seed=seed, expansions=expansions)
    seen = set()
    for where, text in shown(game, game.words("fr"), seed):
        if (shape := re.sub(r"\b[a-z]?(?!1\b)\d+", "#", text)) not in seen and where != "picture":
            seen.add(shape)
            print(text)


if __name__ == "__main__":
    ruleset, *more = [each for each in sys.argv[1:] if each != "--read"]
    if "--read" in sys.argv:
        read(ruleset, int(more[0]) if more else 0)
    else:
        found = untranslated(ruleset, range(int(more[0]) if more else 2), mkdtemp(), rounds=40)
        print(
            *(f"{where}: {text}" for where, text in found.items()), f"{len(found)} left", sep="\n"
        )
