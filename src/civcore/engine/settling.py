"""Applying the rules that watch the position, such as a victory, whenever they have work to do.

No rule says when that is. ``rules.settle`` is tried where it can only read, which shows what it
rests on. While it does nothing, it is tried again only once one of those inputs has changed.
"""

from msgspec import Struct
from msgspec.structs import replace

from .context import Context
from .reading import Acted, Reader, Reading, readers
from .shapes import copy_value


class _Quiet(Struct, frozen=True):
    """The inputs with which ``rules.settle`` last did nothing."""

    read: Reader
    seen: object


def is_unsettled(g: Context) -> bool:
    """Say whether ``rules.settle`` has work to do that it has not been given yet."""
    quiet: _Quiet | None = g._cache.get(_Quiet)
    if quiet is not None and quiet.read(g, g.state) == quiet.seen:
        return False
    reading = Reading(g)
    try:
        g.rules.settle(reading)
        reading.check_lent()
    except (Acted, Exception):  # Whatever stopped it is met again when it runs in earnest.
        return _has_changed(g)
    finally:
        reading.close()
    read, keep = readers(reading.bits)
    g._cache[_Quiet] = _Quiet(read, keep(g, g.state))
    return False


def settle(g: Context) -> bool:
    """Run ``rules.settle``, and say whether it changed the position."""
    g.unsettled = False
    g._settled = copy_value(g.state)
    g.rules.settle(g)
    return _has_changed(g)


def _has_changed(g: Context) -> bool:
    """Leave pending work out, so that a rule that only asks a question does not ask for ever."""
    state, last = g.state, g._settled
    if last is None:
        return True
    return bool(replace(last, stack=state.stack, sealed=state.sealed, chance=state.chance) != state)
