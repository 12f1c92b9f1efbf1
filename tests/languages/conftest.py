from tests.embedding.conftest import run

__all__ = ["run"]
