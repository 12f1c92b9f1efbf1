"""A save of version 1 goes on under the figures and the claims rule that it began with."""

from importlib.resources import files
from typing import Any


def from_version_1(save: dict[str, Any]) -> None:
    """Put that version's figures and its sealed claims into a decoded save's set-up."""
    setup = save["setup"]
    figures = files(__package__).joinpath("version-1.toml").read_text("utf-8")
    setup["packs"].insert(0, {"name": "former box", "text": figures})
    setup["options"]["sealed_claims"] = True
