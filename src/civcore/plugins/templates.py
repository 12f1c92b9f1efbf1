"""The template that a translator starts from, and what a finished catalogue is held to."""

from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO

from civcore.engine.grammar import pieces
from civcore.engine.specs import parse

from .api import ruleset
from .texts import Text, fields_in, texts_of

_HINTS = {
    "name": "A name. Its article and gender may be given, as in [le ]Colosse|m.",
    "word": "An id in words. Its article and gender may be given, as in [la ]recherche|f.",
    "grammar": "Optional.",
}


def message_template(
    game: str, expansions: Iterable[object] = (), *, missing_from: str | None = None
) -> str:
    """A gettext template of all that players read, or of what a language does not have yet."""
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import write_po

    expansions = list(expansions)
    texts = texts_of(game, expansions)
    if missing_from is not None:
        language = ruleset(game, expansions=expansions).words(missing_from)._language
        texts = [each for each in texts if language and not language.find(each.key, each.english)]
    catalogue = Catalog(project=game, header_comment="# A template for translators.", fuzzy=False)
    for text in texts:
        notes = [each for each in (_HINTS.get(text.kind), text.where) if each]
        catalogue.add(text.english, context=text.key, auto_comments=notes)
    written = BytesIO()
    write_po(written, catalogue, width=0)
    return written.getvalue().decode()


def catalogue_faults(game: str, expansions: list[object], lang: str) -> Iterator[str]:
    """Yield what keeps a line-up from being wholly and rightly translated."""
    texts = texts_of(game, expansions)
    language = ruleset(game, expansions=expansions).words(lang)._language
    for key, count in Counter(text.key for text in texts).items():
        if count > 1:
            places = " and ".join(text.where for text in texts if text.key == key)
            yield f"{key!r} has {count} templates, at {places}: give each a code of its own"
    for text in texts if language else ():
        translated = language and language.find(text.key, text.english)
        if not translated and text.kind != "grammar":
            yield f"{text.key!r} is missing from {lang}: {text.english}"
        elif translated and text.kind == "phrase" and (fault := _misfit(text, translated)):
            yield f"{text.key!r} in {lang} {fault}"


def _misfit(text: Text, translated: str) -> str | None:
    try:
        wanted, given = fields_in(text.english), fields_in(translated)
    except ValueError as error:
        return f"is no template: {error}"
    if wanted != given:
        return f"has the placeholders {sorted(given)}, where English has {sorted(wanted)}"
    for kind in ("seat", "player", "described"):
        english, other = (
            {field for _, field, spec in pieces(each) if field and parse(spec).kind == kind}
            for each in (text.english, translated)
        )
        if english != other:
            return f"must give the spec :{kind} to {sorted(english)}, and to no other placeholder"
    return None
