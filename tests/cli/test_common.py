import os
import shlex
import subprocess
import sys

import pytest

from civcore.cli.common import parse_options, printable
from tests.platforms import posix_only


@pytest.mark.parametrize(
    ("pairs", "options"),
    [
        (["max_rounds=40", "trading=false"], {"max_rounds": 40, "trading": False}),
        (["rulings=faq", "rulings = rulebook"], {"rulings": "rulebook"}),
        (["civilizations=null,rome"], {"civilizations": [None, "rome"]}),
        (["civilizations=rome,"], {"civilizations": ["rome"]}),
        (['civilizations=["rome"]'], {"civilizations": ["rome"]}),
        (["a-b.c=false", "a-b.d=x=y"], {"a-b": {"c": False, "d": "x=y"}}),
    ],
)
def test_options(pairs, options):
    assert parse_options(pairs) == options


def test_an_expansions_option_reaches_it(run):
    command = "simulate civ2010 --expansion fame-and-fortune --option civilizations=arabia,"
    status, _, err = run(f"{command} --option fame-and-fortune.investments=false")
    assert status == 2
    assert "investments" in err
    assert "arabia" in err.lower()


def test_control_characters_are_spelt_out():
    assert printable("é [b]\x1b[0m\n\x9b\u202e\udc80") == r"é [b]\x1b[0m\n\x9b\u202e\udc80"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("simulat", "simulate"),
        ("simulate", "GAME"),
        ("simulate civ2001", "did you mean"),
        ("simulate nim --players 7", "1 to 4 players"),
        ("simulate nim --players two", "--players"),
        ("simulate nim --games 0", "--games"),
        ("simulate nim --jobs 99999", "jobs must be"),
        (f"simulate nim --seed {2**200}", "192 bits"),
        ("simulate nim --bots random,,mcts", "--bots"),
        ("simulate nim --bots heuristik", "did you mean 'heuristic'"),
        ("simulate nim --bots mine:Bot", "No module named 'mine'"),
        ("simulate nim --option stones", "KEY=VALUE"),
        ("simulate nim --option stone=3", "did you mean 'stones'"),
        ("simulate nim --option stones=many", "option stones"),
        ("simulate nim --option stones=3 --option stones.x=1", "already given"),
        ("simulate nim --expansion wreck", "failed to import"),
        ("simulate nim --pack \x1b[2J.toml", r"\x1b[2J.toml: "),
        ("simulate nim --report no/such.html", "such.html: No such file"),
        ("simulate nim --jobs 2 --dask nowhere", "not both"),
        ("simulate nim --json --quiet", "not both"),
        ("components nim --json --toml", "not both"),
        ("components civ2010 --kind teck", "did you mean 'tech'"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(run, line, fault):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("civcore: ")
    assert fault in err


def test_with_no_command_it_helps(run):
    status, out, _ = run("")
    assert status == 0
    assert all(name in out for name in ("simulate", "components", "play", "serve"))


def test_the_command_line_needs_no_extra():
    program = "import sys, civcore.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "distributed", "starlette", "uvicorn"} & set(loaded)


PLAY = "play path --players 2 --humans 2 --seed 1"


def shell(command, folder, typed=b""):
    program = f"{shlex.quote(sys.executable)} -m civcore.cli {command}"
    strict = os.environ | {"PYTHONIOENCODING": "utf-8:strict"}
    return subprocess.run(
        program, shell=True, cwd=folder, input=typed, env=strict, capture_output=True
    )


@pytest.mark.parametrize(
    "command", [f"{PLAY} <&-", f"{PLAY} >&-", "schema path >&-", "simulate path --games 1 2>&-"]
)
@posix_only
def test_a_closed_stream_is_no_fault(tmp_path, command):
    done = shell(command, tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
def test_a_line_that_cannot_be_decoded_is_refused_and_play_goes_on(tmp_path):
    done = shell(PLAY, tmp_path, b"\n\xff\xfe\n99\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"That is no action of this game" in done.stdout
    assert b"Choose from 1 to 5." in done.stdout
