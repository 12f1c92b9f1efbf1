"""``simulate``: bots play a batch of games."""

import json
import sys
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from civcore import CivError, arena

from . import common
from .common import Mistake, say

_JSON_FIELDS = ("seed", "bots", "winners", "scores", "reason", "rounds", "decisions")
_CONNECT_SECONDS = 10


def simulate(
    game: common.GameArgument,
    players: common.Players = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 10,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The first game's seed; by default random.")
    ] = None,
    expansion: common.Expansions = None,
    pack: common.Packs = None,
    option: common.Options = None,
    bots: common.Bots = "heuristic",
    jobs: Annotated[int, typer.Option(metavar="N", min=1, help="Processes to play in.")] = 1,
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a game.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print only the summary.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Draw the summary as a page.")
    ] = None,
    failures: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the saves of failed games go.")
    ] = Path("civcore-failures"),
) -> None:
    """Have bots play games, and sum up who won and how.

    Seats rotate. The exit status is 1 if a game failed, and 130 after Ctrl-C.
    """
    if dask is not None and jobs != 1:
        raise Mistake("give --jobs or --dask, not both")
    if as_json and quiet:
        raise Mistake("give --json or --quiet, not both")
    setup = common.setup_arguments(players, expansion, pack, option)
    names = common.parse_bots(bots)
    summary, status = arena.Summary(), 0
    seeds: list[int] = []  # The first and the latest.
    with ExitStack() as stack:
        executor = None
        if dask is not None:
            executor, jobs = stack.enter_context(_cluster(dask))
        outcomes = arena.simulate(
            game, games=games, seed=seed, bots=names, jobs=jobs, executor=executor, **setup
        )
        if report:
            report.open("a").close()  # Fail now, not after an hour's play.
        try:
            for outcome in _with_progress(stack.enter_context(closing(outcomes)), games):
                summary.add(outcome)
                seeds[1:] = [outcome.seed]
                _show(outcome, failures / game, as_json=as_json, quiet=quiet)
        except KeyboardInterrupt:
            say("Interrupted.", err=True)
            status = 130
        except CivError as error:
            say(f"civcore: {error}", err=True)
            status = 1
    if report:
        given = {"Expansions": expansion, "Packs": pack, "Options": option, "Bots": names}
        notes = [f"{key}: {', '.join(map(str, each))}." for key, each in given.items() if each]
        if summary.games:
            notes.append(f"Seats: {len(summary.by_seat)}. Seeds {seeds[0]} to {seeds[-1]}.")
        page = arena.html_report(summary, f"Simulation of {game}", [" ".join(notes)])
        report.write_text(page, encoding="utf-8", errors="replace")
    for line in [""] * (not quiet and not as_json) + str(summary).split("\n"):
        say(line, err=as_json)
    raise typer.Exit(status or int(summary.failures > 0))


def _show(outcome: arena.GameOutcome, stem: Path, *, as_json: bool, quiet: bool) -> None:
    line = {name: getattr(outcome, name) for name in _JSON_FIELDS}
    if failure := outcome.failure:
        save = _keep(failure, f"{stem}-{outcome.seed}")
        line |= {"error": failure.error, "seat": failure.seat, "action": failure.action}
        line["save"] = save
        say(f"{outcome}{f' (saved as {save})' if save else ''}", err=True)
    if as_json:
        say(json.dumps(line))
    elif not quiet and not failure:
        say(outcome)


def _keep(failure: arena.Failure, stem: str) -> str | None:
    """Write the traceback and the save, and return the save's path. The batch goes on anyway."""
    # The checksum keeps another batch's failure at the same seed from being overwritten.
    path = Path(f"{stem}-{zlib.crc32(failure.save or b''):08x}.json")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".txt").write_text(failure.traceback, encoding="utf-8", errors="replace")
        if failure.save is None:
            return None
        path.write_bytes(failure.save)
    except OSError as error:
        say(f"civcore: cannot write {path}: {error.strerror}", err=True)
        return None
    return str(path)


def _with_progress(
    outcomes: Iterable[arena.GameOutcome], total: int
) -> Iterator[arena.GameOutcome]:
    """On a terminal, show a bar while waiting for each game, and lift it for what is printed."""
    if not sys.stderr.isatty():
        yield from outcomes
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,  # No thread, for the process pool may fork.
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = progress.add_task("Playing", total=total)
    with progress:
        for outcome in outcomes:
            progress.stop()
            yield outcome
            progress.advance(task)
            progress.start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """A Dask cluster as an executor, with its number of threads."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise Mistake("--dask needs Dask: pip install 'civcore[cluster]'") from None
    if not address.strip():
        raise Mistake("--dask takes a scheduler's address, such as tcp://HOST:8786")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Mistake(f"no Dask scheduler at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            say("The cluster has no workers yet: waiting for one.", err=True)
        yield client.get_executor(pure=False), min(max(threads, 1), 1024)
