"""Which of our catalogues each text belongs in: that of the first plugin that shows it."""

from functools import cache
from pathlib import Path

from civcore.plugins.texts import own_texts, texts_of

_ROOT = Path(__file__).parents[2]
_FAME, _WISDOM = "fame-and-fortune", "wisdom-and-warfare"

# For each: its package, the line-ups that show its texts, and the catalogues that it builds on.
OWNERS = {
    "core": ("src/civcore", [], []),
    "civ2010": ("src/civcore/civ2010", [("civ2010", [])], ["core"]),
    "relics": ("src/civ_expansions/relics", [("civ2010", ["civ2010-relics"])], ["civ2010"]),
    _FAME: ("src/civ_expansions/fame_and_fortune", [("civ2010", [_FAME])], ["relics"]),
    _WISDOM: ("src/civ_expansions/wisdom_and_warfare", [("civ2010", [_WISDOM])], ["relics"]),
    "path": ("src/civ_expansions/path_of_civilization", [("path", [])], ["core"]),
    "civ2002": ("src/civ_expansions/civ2002", [("civ2002", [])], ["core"]),
    "example": (
        "examples/civ-example/src/civ_example",
        [("civ2010", ["example"]), ("path", ["example-path"])],
        [_FAME, "path"],
    ),
}


def catalogue_of(owner):
    return _ROOT / OWNERS[owner][0] / "locale" / "fr.po"


@cache
def _shown(owner):
    """Its own texts and those that it builds on, by key and English."""
    _, lineups, bases = OWNERS[owner]
    texts = [text for each in lineups for text in texts_of(*each)] or own_texts()
    below = {key: text for base in bases for key, text in _shown(base).items()}
    return below | {(text.key, text.english): text for text in texts}


def texts_owned_by(owner):
    below = {key for base in OWNERS[owner][2] for key in _shown(base)}
    return [text for key, text in _shown(owner).items() if key not in below]
