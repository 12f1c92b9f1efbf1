from tests.embedding.conftest import run
from tests.plugins.conftest import install

__all__ = ["install", "run"]
