"""An added card is refused if the game could not do what it says."""

import pytest

import civcore
from civ_expansions import path_of_civilization as path


def with_pack(tmp_path, kind, name, field):
    pack = tmp_path / "pack.toml"
    pack.write_text(f'game = "path"\n[[{kind}]]\nid = "{name}"\n{field}\n')
    return path.new_game(players=2, seed=1, packs=[pack])


INCOME = '{ type = "income", gain = { vp = 1 } }'
RESERVE = '{ type = "reserve", agent = "sages", count = 1, rounds = [4] }'
IF = '{ type = "if", condition = { type = "philosophy-reached", level = 1 }, then = [X] }'


@pytest.mark.parametrize(
    ("kind", "name", "field", "fault"),
    [
        ("leader", "sappho", f"effects = [{INCOME}]", "only agents and research"),
        ("leader", "sappho", f"graveyard = [{INCOME}]", "only agents and research"),
        ("wonder", "jericho", f"effects = [{RESERVE}]", "only for rounds 3, 5, 7, 9"),
        ("wonder", "jericho", f"effects = [{IF.replace('X', RESERVE)}]", "only for rounds"),
        ("technology", "fire", "bonus = { vp = 1 }", "never obtained"),
        ("technology", "fire", 'effects = [{ type = "disarm" }]', "never obtained"),
    ],
)
def test_an_effect_that_would_do_nothing_is_refused(tmp_path, kind, name, field, fault):
    with pytest.raises(civcore.CivError, match=fault):
        with_pack(tmp_path, kind, name, field)


def test_a_starting_technology_with_no_copies_is_not_dealt(tmp_path):
    game = with_pack(tmp_path, "technology", "fire", "copies = 0")
    assert set(game.state.players[0].hand) == {"tribe", "rites", "hunting", "tools"}


def test_fewer_starting_technologies_than_slots_are_refused():
    text = "".join(f'[[technology]]\nid = "{name}"\ncopies = 0\n' for name in ("fire", "tools"))
    with pytest.raises(civcore.SetupError, match="needs 4 starting technologies"):
        path.new_game(packs=[civcore.Pack("short.toml", f'game = "path"\n{text}')])
