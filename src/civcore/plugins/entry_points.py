"""The plugins that installed packages name in the entry-point group ``civcore``."""

import os
import site
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from importlib import invalidate_caches
from importlib.util import find_spec
from typing import Any

from .plugin import GROUP


def entry_points() -> Mapping[str, Any]:
    """Each by its name, which is followed by its package's where two packages use the same."""
    return _scan(tuple(_folders()))


def _folders() -> Iterator[tuple[str, int]]:
    """Installing or removing a package changes the time of the folder that holds it."""
    for folder in sys.path:
        try:
            yield folder, os.stat(folder or ".").st_mtime_ns
        except OSError:
            continue


@lru_cache(maxsize=1)
def _scan(folders: tuple[tuple[str, int], ...]) -> dict[str, Any]:
    from importlib import metadata  # Slow to import, and only needed from here on.

    invalidate_caches()
    points: dict[tuple[str, str], Any] = {
        (point.name, point.value): point for point in metadata.entry_points(group=GROUP)
    }
    uses = Counter(name for name, _ in points)
    return {
        name if uses[name] == 1 else f"{name} ({point.dist.name})": point
        for (name, _), point in sorted(points.items())
    }


def imported(point: Any) -> object:
    """What an entry point names."""
    package = point.module.partition(".")[0]
    # An editable install is a .pth file, and Python reads those only as it starts. Until then the
    # package is not found, or a mere folder of its name, such as its project's, is taken for it.
    unfound = package not in sys.modules and not getattr(find_spec(package), "origin", None)
    if unfound and any(file.suffix == ".pth" for file in point.dist.files or ()):
        site.addsitedir(str(point.dist.locate_file("")))
    return point.load()
