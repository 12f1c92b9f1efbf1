"""For the tests that need what Windows lacks."""

import os

import pytest

IS_POSIX = os.name == "posix"
posix_only = pytest.mark.skipif(not IS_POSIX, reason="it needs signals, a pty or a POSIX shell")
