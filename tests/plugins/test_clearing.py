"""A pack clears an optional field, and an export says which are clear."""

import pytest

from civcore import Pack, PackError
from civcore.civ2010 import Tech
from civcore.engine import Effect
from civcore.plugins import export_pack
from tests.plugins.making import assembled, expansion


def pack(text):
    return Pack("mine", f'game = "civ2010"\n{text}')


def wonder(fields):
    return pack(f'wonder = [{{ id = "oracle", {fields} }}]')


def test_a_cleared_field_is_none_and_no_longer_as_printed():
    assert assembled().wonders["oracle"].discount_tech
    oracle = assembled(packs=[wonder('clear = ["discount_tech"]')]).wonders["oracle"]
    assert (oracle.discount_tech, oracle.source) == (None, "reconstructed")
    assert "discount_tech" in oracle.reconstructed


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('clear = ["discount_teck"]', "did you mean 'discount_tech'"),
        ('clear = ["cost"]', "field cost: it is not optional"),
        ('clear = "discount_tech"', "clear takes a list"),
        ("clear = [1]", "clear takes a list"),
        ('clear = ["discount_tech"], discount_tech = "writing"', "take it out of clear"),
    ],
)
def test_a_faulty_clear_is_named(fields, fault):
    with pytest.raises(PackError, match=f"mine: wonder 'oracle'.*{fault}"):
        assembled(packs=[wonder(fields)])


def test_an_export_loads_back_a_none_over_a_value():
    rules = assembled(packs=[wonder('clear = ["discount_tech"]')])
    assert assembled(packs=[Pack("export", export_pack(rules))]).catalogue == rules.catalogue


class Lasts(Effect):
    turns: int | None = 3


class Razes(Effect):
    clear: tuple[str, ...] = ()


def test_an_effect_keeps_its_none_and_its_own_field_called_clear():
    tech = Tech(id="alchemy", level=1, effects=(Lasts(None), Razes(("forest",))))
    mod = expansion("mod", types=lambda: [Lasts, Razes], techs=lambda: [tech])
    export = Pack("export", export_pack(assembled(mod)))
    assert assembled(mod, packs=[export]).techs["alchemy"] == tech
