"""The public surface is closed, and the same idea has the same name in every game."""

import inspect
import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from msgspec import Struct

import civcore
from civ_expansions import civ2002, path_of_civilization
from civcore import civ2010, engine
from tests.games import surface
from tests.rulesets import PACKAGES

IMPORT = re.compile(r"from (civ(?:core|_expansions)[\w.]*) import (\([^)]*\)|.*)")
every_package = pytest.mark.parametrize(
    "package", [civ2010, path_of_civilization, civ2002], ids=["civ2010", "path", "civ2002"]
)


def test_no_public_signature_names_a_private_class():
    assert list(surface.leaks()) == []


def test_a_public_struct_takes_two_positional_fields_at_most():
    """An action is the exception: its fields keep the order of its text form."""
    for cls in surface.public_classes():
        exempt = issubclass(cls, civcore.Action) or cls.__name__ in surface.OPAQUE
        if issubclass(cls, Struct | tuple) and not exempt:
            parameters = inspect.signature(cls).parameters.values()
            assert sum(each.kind != each.KEYWORD_ONLY for each in parameters) <= 2, cls


@every_package
def test_a_game_exports_the_common_names(package):
    names = "Game Seat Options Outcome Player Query Ruleset State View load new_game"
    modules = ["actions", "events", "hooks", "outcomes", "toolkit"]
    assert {*names.split(), *modules} <= set(package.__all__)
    assert {f"{package.__name__}.{each}" for each in modules} <= set(surface.MODULES)
    assert {"Context", "in_force"} <= set(package.toolkit.__all__)
    for name in ("Done", "Accept", "Decline"):
        assert getattr(package.actions, name) is getattr(civcore, name)


@every_package
def test_the_typed_way_in_is_the_plain_one(package):
    game = package.new_game(seed=3, options={"max_rounds": 5})
    plain = civcore.new_game(game.rules.setup.game.id, seed=3, options={"max_rounds": 5})
    assert game.save() == plain.save() == package.load(plain.save()).save()
    assert isinstance(game.rules, package.Ruleset)


@every_package
def test_scores_and_prices_are_asked_alike(package):
    game = package.new_game(players=2, seed=3, options={"max_rounds": 2})
    while not game.is_over:
        game.apply(game.to_act[0], game.legal_actions(game.to_act[0])[-1])
    scores = tuple(game.query.score(seat=seat).total for seat in range(2))
    assert scores == game.view(None).scores == game.result.scores
    price = inspect.signature(package.Query.price)
    assert ([*price.parameters], price.return_annotation) == (
        ["self", "seat", "item"],
        engine.Itemised,
    )


@pytest.mark.parametrize("folder", ["README.md", "docs", "examples", "src/civ_expansions"])
def test_the_manual_and_the_plugins_import_public_names_only(folder):
    public = {name for name, _ in surface.exported()} | {*surface.MODULES}
    root = Path(__file__).parents[2] / folder
    texts = [root] if root.is_file() else [*root.rglob("*.md"), *root.rglob("*.py")]
    imported = {
        f"{module}.{name}"
        for path in texts
        for module, names in IMPORT.findall(path.read_text("utf-8"))
        for name in re.findall(r"(\w+)(?: as \w+)?", names)
    }
    assert imported <= public


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ways", "Routes"),
        ("could_be", "possible_faces"),
        ("fold", "apply_modifiers"),
        ("footing", "figure_placement_refusal"),
        ("land", "explored_squares"),
        ("make", "gain_item"),
        ("standing", "unblockaded_pieces"),
        ("unfinished", "end_phase_refusal"),
        ("watch", "check_victory_and_hand_limits"),
        ("ways", "routes"),
        ("welcome", "receive_great_person"),
    ],
)
def test_a_renamed_function_keeps_its_old_name(old, new):
    assert getattr(civ2010.toolkit, old) is getattr(civ2010.toolkit, new)


@every_package
def test_isinstance_tells_the_games_apart(package):
    game = package.new_game(seed=1)
    for other in (civ2010, path_of_civilization, civ2002):
        assert isinstance(game, other.Game) == (other is package)
        assert isinstance(game.seat(0), other.Seat) == (other is package)
        assert not isinstance(game.seat(0), other.Game)
    assert isinstance(game, civcore.Game)
    assert get_args(package.Game | None) == (package.Game, type(None))
    assert get_args(package.Game)[0] is package.State


def test_importing_a_game_loads_no_bot_and_no_picture():
    code = f"import sys, {', '.join(f'{each}.plugin' for each in PACKAGES)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if {"bot", "picture"} & {*name.split(".")}] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_no_folder_of_a_game_holds_more_than_fifteen_modules(package):
    root = Path(import_module(package).__file__).parent
    sizes = Counter(path.parent for path in root.rglob("*.py") if path.name != "__init__.py")
    assert max(sizes.values()) <= 15
