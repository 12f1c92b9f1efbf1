"""Saves on disk."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

import civcore

from ..common import Mistake


def read_game(path: Path) -> civcore.Game:
    try:
        return civcore.load(path.read_bytes())
    except civcore.SaveError as error:
        raise Mistake(f"{path}: {error}") from None


def replace_file(path: Path, data: bytes) -> None:
    """Whenever the program stops, the file holds either all it held or all of ``data``."""
    target = path.resolve()
    try:
        with NamedTemporaryFile(dir=target.parent, prefix=".civcore-", delete=False) as draft:
            try:
                with draft.file:  # Windows neither renames nor deletes a file that is open.
                    draft.write(data)
                    draft.flush()
                    os.fsync(draft.fileno())
                os.replace(draft.name, target)
            finally:
                Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise Mistake(f"cannot save to {path}: {error.strerror}") from None
