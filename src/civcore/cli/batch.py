"""``simulate``: bots play a batch of games."""

import json
import sys
import zlib
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from civcore import CivError, arena
from civcore.arena.batch import simulate_pairs

from . import common
from .common import Mistake, say

T = TypeVar("T")

_SIDES = ("without", "with")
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
        Path | None,
        typer.Option(
            metavar="FILE.html", help="Draw the summary as a page, with components and plots."
        ),
    ] = None,
    failures: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the saves of failed games go.")
    ] = Path("civcore-failures"),
    compare: Annotated[
        Path | None,
        typer.Option(metavar="PACK", help="Play each seed without this pack and with it."),
    ] = None,
    keep: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep every game's save in this folder.")
    ] = None,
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
    setup |= {"games": games, "seed": seed, "bots": names}
    setup |= {"keep": keep is not None, "details": report is not None}
    totals = arena.Summary() if compare is None else arena.Comparison()
    output, status = _Output(game, failures, keep, as_json=as_json, quiet=quiet), 0
    seeds: list[int] = []  # The first and the latest.
    with ExitStack() as stack:
        executor = None
        if dask is not None:
            executor, jobs = stack.enter_context(_cluster(dask))
        setup |= {"jobs": jobs, "executor": executor}
        batch: Generator[arena.GameOutcome | tuple[arena.GameOutcome, ...], None, None]
        if compare is None:
            batch = arena.simulate(game, **setup)
        else:
            batch = simulate_pairs(game, compare, **setup)
        stack.enter_context(closing(batch))
        if report:
            report.open("a").close()  # Fail now, not after an hour's play.
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
        try:
            for played in _with_progress(batch, games):
                outcomes = played if isinstance(played, tuple) else (played,)
                totals.add(*outcomes)
                seeds[1:] = [outcomes[0].seed]
                for outcome, side in zip(outcomes, _SIDES if compare else [""], strict=True):
                    output.show(outcome, side)
        except KeyboardInterrupt:
            say("Interrupted.", err=True)
            status = 130
        except CivError as error:
            say(f"civcore: {error}", err=True)
            status = 1
    if report:
        given = {"Expansions": expansion, "Packs": pack, "Options": option, "Bots": names}
        notes = [f"{key}: {', '.join(map(str, each))}." for key, each in given.items() if each]
        summary = totals if isinstance(totals, arena.Summary) else totals.before
        if summary.games:
            notes.append(f"Seats: {len(summary.by_seat)}. Seeds {seeds[0]} to {seeds[-1]}.")
        title = f"{game} without and with {compare.name}" if compare else f"Simulation of {game}"
        page = arena.html_report(totals, title, [" ".join(notes)])
        report.write_text(page, encoding="utf-8", errors="replace")
    for line in [""] * (not quiet and not as_json) + str(totals).split("\n"):
        say(line, err=as_json)
    raise typer.Exit(status or int(totals.failures > 0 or output.lost_a_save))


@dataclass
class _Output:
    """Prints each game's line, and writes its files. The batch goes on if one cannot be written."""

    game: str
    failures: Path
    keep: Path | None
    as_json: bool
    quiet: bool
    lost_a_save: bool = False

    def show(self, outcome: arena.GameOutcome, side: str) -> None:
        line = {name: getattr(outcome, name) for name in _JSON_FIELDS}
        stem, text = f"{self.game}-{outcome.seed}", str(outcome)
        if side:
            line["changed"] = side == _SIDES[1]
            stem, text = f"{stem}-{side}", f"{side.capitalize() + ':':8} {text}"
        if failure := outcome.failure:
            line |= {"error": failure.error, "seat": failure.seat, "action": failure.action}
            line["save"] = self._write(self.failures / stem, failure.save, failure.traceback)
        elif self.keep:
            line["save"] = self._write(self.keep / stem, outcome.save)
        if line.get("save"):
            text += f" (saved as {line['save']})"
        if failure:
            say(text, err=True)
        if self.as_json:
            say(json.dumps(line))
        elif not self.quiet and not failure:
            say(text)

    def _write(self, stem: Path, save: bytes | None, traceback: str | None = None) -> str | None:
        """Write a save and any traceback, and return the save's path."""
        # The checksum keeps another batch's game of the same seed from being overwritten.
        path = Path(f"{stem}-{zlib.crc32(save or b''):08x}.json")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if traceback is not None:
                path.with_suffix(".txt").write_text(traceback, encoding="utf-8", errors="replace")
            if save is None:
                return None
            path.write_bytes(save)
        except OSError as error:
            say(f"civcore: cannot write {path}: {error.strerror}", err=True)
            self.lost_a_save = True
            return None
        return str(path)


def _with_progress(outcomes: Iterable[T], total: int) -> Iterator[T]:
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
