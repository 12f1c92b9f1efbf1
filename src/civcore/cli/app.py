"""The ``civcore`` program: its commands and its exit statuses."""

import io
import sys
from collections.abc import Callable, Sequence

import typer

from civcore import CivError

from .batch import simulate
from .common import say
from .embedding import COMMANDS
from .embedding.hosting import table
from .listings import components, games, messages, plugins
from .new_plugin import new_plugin

app = typer.Typer(
    help="A rules engine for three civilization board games.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_commands: list[Callable[..., None]] = [
    games,
    plugins,
    components,
    messages,
    new_plugin,
    simulate,
    *COMMANDS,
]
for command in _commands:
    app.command()(command)
app.add_typer(table)


@app.callback(invoke_without_command=True)
def _help_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A user's mistake is one line and status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For a terminal that lacks a letter.
    try:
        return app(arguments, prog_name="civcore", standalone_mode=False) or 0
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        fault = error.format_message()
    except CivError as error:
        fault = str(error)
    except OSError as error:
        fault = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    say(f"civcore: {fault}", err=True)
    return 2
