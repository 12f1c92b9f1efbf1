"""The shared SVG elements, observation encoder and itemised sums."""

from xml.etree import ElementTree

from civcore.engine import Phrase
from civcore.testing.civ2010 import Table
from civcore.toolkit import features, itemise, svg, total


def test_a_users_text_stays_text_in_a_picture():
    words = '<script>"&\x00'
    drawn = svg.group(svg.text(words, 1, 2.04, 9), ref=words, tip=words)
    group = ElementTree.fromstring(drawn)
    assert [group.get("data-ref"), *(each.text for each in group)] == ['<script>"& '] * 3
    assert group[1].attrib == {"x": "1", "y": "2", "font-size": "9"}


def test_an_encoder_scales_adds_and_bounds():
    encoder = features.Encoder(features.each(("gold",), "abc", 4))
    seen = [(("gold", "a"), 1), (("gold", "a"), 2), (("gold", "b"), 9), (("unscaled",), 1)]
    assert encoder.encode(seen) == [0.75, 1.0, 0.0]
    base = [0.5, 0.0, 0.0]
    assert encoder.encode([(("gold", "a"), 1), (("gold", "c"), -1)], base) == [0.75, 0.0, 0.0]
    assert base == [0.5, 0.0, 0.0]


def test_terms_are_totalled_and_worded():
    terms = [(Phrase("base", "Base"), 2), ("tech:writing", 3), ("tech:pottery", 0)]
    with Table("rome", "china").arrange() as g:
        assert (total(terms), str(itemise(g, terms))) == (5, "5: Base 2, Writing 3")
