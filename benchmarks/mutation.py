"""Plant faults in a game's rules, one at a time, and report those that its tests let through.

Cosmic Ray supplies the faults. They go into a copy of the source, so the working tree is safe.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
from difflib import unified_diff
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).parents[1]
GAMES = {
    "civ2010": ("civcore/civ2010", "civ2010"),
    "fame-and-fortune": ("civ_expansions/fame_and_fortune", "fame_and_fortune"),
    "path": ("civ_expansions/path_of_civilization", "path_of_civilization"),
    "civ2002": ("civ_expansions/civ2002", "civ2002"),
}
RULES = ("general", "rules", "outcomes")
# Most other swaps of an operator, such as + for <<, are no slip that a person makes.
OPERATORS = """
    AddNot NumberReplacer ZeroIterationForLoop ReplaceAndWithOr ReplaceOrWithAnd
    ReplaceTrueWithFalse ReplaceFalseWithTrue ReplaceBreakWithContinue ReplaceContinueWithBreak
    Delete_Not Add_Sub Sub_Add Mul_Add FloorDiv_Mul
    Eq_NotEq NotEq_Eq Lt_LtE LtE_Lt Gt_GtE GtE_Gt Is_IsNot IsNot_Is
"""
SECONDS = 180


def lines_in_functions(code):
    return {
        line
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.FunctionDef)
        for line in range(node.body[0].lineno, node.end_lineno + 1)
    }


def possible_faults(package):
    """Each fault as (file, operator, occurrence)."""
    wanted = OPERATORS.split()
    names = [n for n in operator_names() if any(n.endswith((f"/{w}", f"_{w}")) for w in wanted)]
    for path in sorted(package.rglob("*.py")):
        if path.relative_to(package).with_suffix("").parts[0] in RULES:
            code = path.read_text("utf-8")
            nodes, lines = list(ast_nodes(get_ast(code))), lines_in_functions(code)
            for operator in (get_operator(name)() for name in sorted(names)):
                places = [start for node in nodes for start, _ in operator.mutation_positions(node)]
                yield from ((path, operator, n) for n, at in enumerate(places) if at[0] in lines)


def tests_pass(copy, tests):
    """Run the tests that take their values from the rulebook: no snapshot, bot or picture."""
    folder = Path("tests", tests)
    ignored = [f"--ignore={folder / each}" for each in ("bot", "picture")]
    try:
        run = subprocess.run(
            [sys.executable, "-m", "pytest", "-xq", "-p", "no:cacheprovider", folder, *ignored],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": str(copy / "src")},
            capture_output=True,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def write(path, code):
    path.write_text(code, "utf-8")
    # Bytecode is known by its source's size and whole seconds, which a fault may leave alike.
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
        compiled.unlink()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--faults", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    package, tests = GAMES[args.game]
    with TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for name in ("src", "tests"):
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        if not tests_pass(copy, tests):
            sys.exit("The tests fail with no fault planted.")
        possible, caught = list(possible_faults(copy / "src" / package)), 0
        for path, operator, occurrence in Random(args.seed).sample(possible, args.faults):
            code = path.read_text("utf-8")
            faulty = mutate_code(code, operator, occurrence)
            write(path, faulty)
            if tests_pass(copy, tests):
                name = str(path.relative_to(copy))
                diff = unified_diff(code.splitlines(), faulty.splitlines(), name, n=2, lineterm="")
                print(*diff, sep="\n", flush=True)
            else:
                caught += 1
            write(path, code)
    print(f"{args.game}: {caught} of {args.faults} caught, drawn from {len(possible)} possible")


if __name__ == "__main__":
    main()
