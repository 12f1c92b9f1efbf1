"""The commands that play, show and serve games."""

from collections.abc import Callable

from .commands import render, replay, schema
from .hosting import serve
from .terminal import play

COMMANDS: list[Callable[..., None]] = [play, replay, render, schema, serve]
