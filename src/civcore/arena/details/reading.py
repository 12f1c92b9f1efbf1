"""Going through a finished game again for its details, so that play itself pays nothing."""

import re
from collections.abc import Iterator
from zlib import crc32

import msgspec

from civcore import Game
from civcore.engine import Context

from .components import Table
from .model import Details, Listing, Measure, Standing

_ANYONE = "a seat"
_NAME_OF_SEAT = re.compile(f"^{_ANYONE}(: |$)| of {_ANYONE}$", re.IGNORECASE)
_SCORE = "Score"


def details_of(finished: Game) -> Details:
    game = finished.at(0)
    table, standings = Table(game), [*_standings(game, 0)]
    for record in finished.history:
        assert record.seat is not None
        assert record.action is not None
        was = game.state.round
        table.play(record.seat, record.action)
        if game.state.round > was or game.is_over:
            standings += _standings(game, game.state.round - (not game.is_over))
    seats = table.firsts()
    box = {
        ref: Listing(component.name, crc32(msgspec.json.encode(component)))
        for ref, component in game.rules.catalogue.items()
        if component.copies or any(ref in seat for seat in seats)
    }
    return Details(box=box, seats=seats, standings=tuple(standings))


def _standings(game: Game, round: int) -> Iterator[Standing]:
    """The numbers that the panel ``standings`` gives for each seat, or else the scores."""
    rows = [
        (row, seat, row.value)
        for panel in game.panels(None)
        if panel.id == "standings"
        for row in panel.rows
        if isinstance(seat := row.label.params.get("seat"), int) and row.value is not None
    ]
    words = game.words(names=[_ANYONE] * game.players)
    for row, seat, value in rows:
        title = _NAME_OF_SEAT.sub("", words.say(row.label)) or _SCORE
        yield Standing(Measure(title[0].upper() + title[1:], row.limit), seat, round, value)
    if not rows:
        for seat, score in enumerate(game.rules.scores(Context(game.rules, game.state, {}))):
            yield Standing(Measure(_SCORE, None), seat, round, score)
