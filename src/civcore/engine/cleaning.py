"""A stranger's words, made fit to stand inside a sentence, a picture or a terminal."""

import re

# Embeddings, overrides and isolates would reorder whatever follows them.
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def plain_text(text: str) -> str:
    """The text with a space for each control character, and without any that reorder text."""
    return _CONTROLS.sub(" ", _REORDERING.sub("", text))
