"""Going back: to any point of a game's history, or to just before a seat's last action."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from . import loop
from .context import Context
from .errors import IllegalAction, SaveError
from .log import NO_ARCHIVE, NO_SET_UP, Archive, Entry, Record, entries_after
from .secret_walk import secrets_in
from .state import State
from .steps import Sealed
from .validation import first_fault

if TYPE_CHECKING:
    from .game import Game

GameT = TypeVar("GameT", bound="Game")

_SAMPLES = 3


def restored(game: GameT, entry: Entry, archive: Archive) -> GameT:
    """Return a new game as it stood at an entry of a log, replayed from the checkpoint before."""
    start = entry
    while start.checkpoint is None:
        assert start.previous is not None
        start = start.previous
    g: Context = Context(game.rules, game._copy(start.checkpoint.state), game._g._cache.copy())
    past = type(game)(g, start.checkpoint.decisions, archive)
    for later in entries_after(entry, start):
        assert later.record is not None
        _repeat(past, later.record)
    past._log, past.notes = entry, game.notes.copy()
    return past


def _repeat(game: Game, record: Record) -> None:
    assert record.seat is not None
    if record.action is None:
        game.resign(record.seat)
    else:
        game.apply(record.seat, record.action)


class Replay(Struct, frozen=True):
    """A loaded game's history, played again under today's rules."""

    entries: list[Entry]
    """The entry after no record, after one, and so on, as far as the history could be played."""
    archive: Archive
    fault: str = ""


def _replay(game: Game) -> Replay:
    archive = game._archive
    if archive.replay is None:
        archive.replay = _play_again(game, archive)
    replay: Replay = archive.replay
    return replay


def _play_again(game: Game, archive: Archive) -> Replay:
    history, positions = archive.history, archive.positions
    entries: list[Entry] = []
    past: Game | None = None
    for count, record in enumerate([None, *history]):
        try:
            if count in positions:
                past = _arranged(game, archive, count, past)
            elif past is None or record is None:
                g, menus = loop.start(game.rules, game.state.chance.seed)
                past = type(game)(g, (0,) * game.players, menus=menus)
            elif record.seat is None:
                raise SaveError("it is an edit, whose position this save does not hold")
            else:
                _repeat(past, record)
        except Exception as error:  # Whatever a history trips in the rules, the save is at fault.
            what = "the set-up" if record is None else _named(count - 1, record)
            fault = f"{what} cannot be replayed: {error}"
            return Replay(entries, past._archive if past else NO_ARCHIVE, fault)
        entries.append(past._log)
    assert past is not None
    return Replay(entries, past._archive)


def _named(number: int, record: Record) -> str:
    deed = "" if record.action is None else f" (seat {record.seat}: {record.action})"
    return f"record {number} of the history{deed}"


def _arranged(game: Game, archive: Archive, count: int, before: Game | None) -> Game:
    """Return the game at a position that no action led to: an edit's, or a sample's first."""
    state, told = archive.arrangement(count)
    g: Context = Context(game.rules, state, {})
    if fault := first_fault(g):
        raise SaveError(fault)
    if before is None:
        past = type(game)(g, (0,) * game.players, NO_SET_UP)
        past._log = replace(past._log, told=told)
        return past
    menus = loop.advance(g, changed=False)
    g._told = told
    before._record(Record(None, None), g, menus, menus)
    return before


def at(game: GameT, count: int) -> GameT:
    """Return the game after so many records, which must be no more than it has."""
    if 0 < count <= len(game._archive.history) and count >= len(_replay(game).entries):
        raise SaveError(_replay(game).fault)
    return _after(game, count)


def _after(game: GameT, count: int) -> GameT:
    loaded = len(game._archive.history)
    if count >= loaded:
        return restored(game, entries_after(game._log)[count - loaded], game._archive)
    replay = _replay(game)
    if count >= len(replay.entries):
        raise SaveError(replay.fault)
    return restored(game, replay.entries[count], replay.archive)


def taken_back(game: GameT, seat: int) -> GameT | None:
    """Return the game without a seat's last action, or None if that may not be taken back."""
    if game.is_over or seat in game.state.resigned:
        return None
    try:
        return _without_last_action(game, seat)
    except (SaveError, IllegalAction):  # Today's rules may refuse an old save's history.
        return None


def _without_last_action(game: GameT, seat: int) -> GameT | None:
    history = game.history
    count = len(history) - 1
    while count >= 0 and history[count].seat != seat and _may_be_sealed(game, history[count]):
        count -= 1
    if count < 0 or history[count].seat != seat or history[count].action is None:
        return None
    before = _after(game, count)
    own, *others = history[count:]
    after = before.copy()
    _repeat(after, own)
    if _is_unopened(before, after, seat):
        is_fair = _are_unopened(after, others) and _are_unopened(before, others)
    else:
        is_fair = not others and _shows_nothing(before, after, own)
    # An old save's history may also be legal, yet lead elsewhere.
    return before if is_fair and after.state == game.state else None


def _may_be_sealed(game: Game, record: Record) -> bool:
    return record.seat is not None and isinstance(game._question, Sealed)


def _is_unopened(before: Game, after: Game, seat: int) -> bool:
    more = len(after._g.sealed(seat)) > len(before._g.sealed(seat))
    return more and _is_otherwise_equal(before.state, after.state)


def _is_otherwise_equal(before: State, after: State) -> bool:
    return replace(after, sealed=before.sealed, resigned=before.resigned) == before


def _are_unopened(game: Game, records: list[Record]) -> bool:
    """Repeat the others' answers and resignations, and say whether all stays sealed."""
    for record in records:
        assert record.seat is not None
        before = game.copy()
        _repeat(game, record)
        if record.action is None:
            if not _is_otherwise_equal(before.state, game.state):
                return False
        elif not _is_unopened(before, game, record.seat):
            return False
    return True


def _shows_nothing(before: Game, after: Game, record: Record) -> bool:
    """Say whether an action makes no draw, turns up nothing hidden, and goes as its seat knew."""
    seat = record.seat
    if after.state.chance != before.state.chance:
        return False
    if _hidden_from(seat, before.state) != _hidden_from(seat, after.state):
        return False
    # Only a sample shows up the others' sealed answers, and a plugin's own kind of secret.
    for seed in range(_SAMPLES):
        sample = before.sample(seat, seed)
        _repeat(sample, record)
        if sample.view(seat) != after.view(seat):
            return False
    return True


def _hidden_from(seat: int | None, state: State) -> Counter[object]:
    return Counter([secret for secret in secrets_in(state) if not secret.known_to(seat)])
