"""``serve`` and ``table``: running a table, and looking after its database."""

import atexit
import gc
import re
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from civcore.engine import unknown

from ..common import Mistake, Packs, say, say_columns

if TYPE_CHECKING:
    from civcore.table.upkeep import Listed

_DATABASE = Path("civcore-table.sqlite")
_SECONDS_IN = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 7 * 86_400, "": 86_400}

Database = Annotated[
    Path, typer.Option("--database", "--db", metavar="FILE", help="Where the games are kept.")
]

table = typer.Typer(
    name="table", help="Look after a table's games, even while it runs.", no_args_is_help=True
)


def _require_the_extra() -> None:
    try:
        import_module("civcore.table")
    except ImportError as error:
        raise Mistake(str(error)) from None


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: Database = _DATABASE,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[:PORT]", help="How players reach this host. Repeatable."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="Another site whose pages may call it. Repeatable."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that links are to use.")
    ] = None,
    packs: Packs = None,
    max_games: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many games may be kept.")
    ] = 200,
    bot_processes: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="By default one a core, from 2 to 4.")
    ] = None,
    bot_seconds: Annotated[
        float, typer.Option(metavar="N", help="How long a bot may think about one decision.")
    ] = 20,
) -> None:
    """Open a table to play at in a browser, with its HTTP API."""
    _require_the_extra()
    from civcore.table import serve

    atexit.register(gc.freeze)  # Or Python spends seconds of a Ctrl-C on collecting the games.
    behind = f"{public_url} and listens on " if public_url else ""
    serve(
        database,
        host=host,
        port=port,
        hosts=allow_host or (),
        origins=allow_origin or (),
        public_url=public_url,
        packs=packs or (),
        max_games=max_games,
        bot_processes=bot_processes,
        bot_seconds=bot_seconds,
        ready=lambda address: say(f"The table is open at {behind}{address}"),
    )


table.callback()(_require_the_extra)


@table.command("list")
def list_games(database: Database = _DATABASE) -> None:
    """List the games, the longest unchanged first."""
    from civcore.table import upkeep

    _show(upkeep.listed(database))


@table.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that does not exist yet.")],
    database: Database = _DATABASE,
) -> None:
    """Copy the database, whole, as it is at one moment."""
    from civcore.table import upkeep

    upkeep.back_up(database, file)
    say(f"Backed up {_games(len(upkeep.listed(file)))} to {file}.")


@table.command()
def delete(
    id: Annotated[str, typer.Argument(metavar="ID", help="A game's id, as `list` shows it.")],
    database: Database = _DATABASE,
) -> None:
    """Delete one game."""
    from civcore.table import upkeep

    if id not in (known := [game.id for game in upkeep.listed(database)]):
        raise Mistake(unknown("game", id, known))
    upkeep.delete(database, id)
    say(f"Deleted {id}.")


@table.command()
def prune(
    older_than: Annotated[
        str, typer.Option(metavar="AGE", help="Unchanged for so long, such as 30d or 12h.")
    ],
    finished: Annotated[bool, typer.Option("--finished", help="Games that are over.")] = False,
    abandoned: Annotated[bool, typer.Option("--abandoned", help="Games that are not.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    database: Database = _DATABASE,
) -> None:
    """Delete old games, after listing them."""
    from civcore.table import upkeep

    if not (finished or abandoned):
        raise Mistake("say which games to prune: --finished, --abandoned, or both")
    before = time.time() - _seconds(older_than)
    games = [game for game in upkeep.listed(database) if game.changed <= before]
    games = [game for game in games if (finished if game.is_over else abandoned)]
    _show(games)
    if games and (yes or _agrees(f"Delete {_games(len(games))}? Type yes or no.")):
        say(f"Deleted {_games(upkeep.delete_unchanged(database, games))}.")
    elif games:
        say("Nothing was deleted. --yes deletes without asking.")


def _seconds(age: str) -> float:
    if found := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw]?)", age.strip().lower()):
        return float(found[1]) * _SECONDS_IN[found[2]]
    raise Mistake(f"--older-than takes days, or an age such as 30d, 12h or 2w, not {age!r:.40}")


def _agrees(question: str) -> bool:
    say(question)
    return sys.stdin.readline().strip().lower() in ("yes", "y")


def _games(count: int) -> str:
    return f"{count} game{'s' * (count != 1)}"


def _show(games: Sequence["Listed"]) -> None:
    if not games:
        say("No games.")
    say_columns(
        (
            game.id,
            game.game,
            f"{'finished' if game.is_over else 'unfinished'}, round {game.round}",
            time.strftime("%Y-%m-%d %H:%M", time.localtime(game.changed)),
            ", ".join(f"{p.bot} bot" if p.bot else p.name or "a person" for p in game.places),
        )
        for game in games
    )
