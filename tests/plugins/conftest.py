import sys
from itertools import count
from textwrap import dedent

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a module's source as pip would, under an entry point of that name."""
    numbers, modules = count(), []

    def install(name, source, *, package=None, site=None):
        module = package or f"civ_{name.replace('-', '_')}"
        on_the_path, site = site is not None, site or tmp_path / f"site-{next(numbers)}"
        info = site / f"{module}-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[civcore]\n{name} = {module}\n")
        (site / f"{module}.py").write_text(dedent(source))
        if not on_the_path:
            monkeypatch.syspath_prepend(site)
        modules.append(module)
        return lambda: sys.path.remove(str(site))

    yield install
    for module in modules:
        sys.modules.pop(module, None)
