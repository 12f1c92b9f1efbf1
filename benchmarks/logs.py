"""A long run's log of JSON lines, from which it can be resumed."""

import json
from contextlib import suppress
from hashlib import blake2b


def read(log):
    """The rows so far. A line that a crash cut short is left out."""
    rows = []
    for line in log.read_text().splitlines() if log.exists() else []:
        with suppress(json.JSONDecodeError):
            rows.append(json.loads(line))
    return rows


def append(log, row):
    with log.open("a") as file:
        file.write("\n" + json.dumps(row))


def digest(files, about=""):
    """A short name for those files' contents, so that a row says which code it came from."""
    contents = sorted(blake2b(path.read_bytes()).digest() for path in files)
    return blake2b(about.encode() + b"".join(contents), digest_size=8).hexdigest()
