"""The ``civcore`` program: its commands and its exit statuses."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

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


def _prepare_streams() -> None:
    """Have a closed stream act as an empty one, and spell out what its encoding cannot carry."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            with suppress(io.UnsupportedOperation):  # Our caller has already read from it.
                stream.reconfigure(errors="backslashreplace")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A user's mistake is one line and status 2."""
    _prepare_streams()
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
