"""A table to play at: an HTTP API for any game, and a page that uses it."""

try:
    import starlette  # noqa: F401
    import uvicorn  # noqa: F401
except ImportError as error:
    raise ImportError(
        f"the table needs {error.name}: pip install 'civcore[table]'", name=error.name
    ) from error

from .app import create_app
from .server import serve

__all__ = ["create_app", "serve"]
