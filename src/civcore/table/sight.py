"""What one token is shown of a game at one moment."""

import hashlib
from collections.abc import Iterable

import msgspec

from civcore import Action, Event, Game, IllegalAction, Panel, SaveError, SetupError, Words
from civcore.engine import Sealed, Step, plain_text
from civcore.toolkit.sheets.wording import TITLE

from . import catalogue
from .protocol import (
    ComponentInfo,
    Foreseen,
    Refused,
    SeatInfo,
    Show,
    Snapshot,
    Told,
    Verdict,
    WireAction,
    Wording,
)
from .sitting import Place, Sitting


def words_for(game: Game, sitting: Sitting, wording: Wording) -> Words:
    names = [place.name for place in sitting.places] if wording.names else []
    try:
        return game.words(wording.lang, names=names)
    except SetupError as error:
        raise Refused(400, "unknown-language", f"The query names an {error}") from None


def action_of(game: Game, given: WireAction) -> Action:
    if isinstance(given, str):
        return game.parse_action(given)
    return game.decode_action(msgspec.json.encode(given))


class Sight:
    """The seat is None for an onlooker."""

    def __init__(self, game: Game, sitting: Sitting, seat: int | None, wording: Wording) -> None:
        self._game, self._sitting, self._seat, self._wording = game, sitting, seat, wording
        self._words = words_for(game, sitting, wording)

    def snapshot(self, show: Show, *, is_present: bool = True) -> Snapshot:
        game, sitting, seat, words = self._game, self._sitting, self._seat, self._words
        view, story = game.view(seat), game.events(seat)
        menu = () if seat is None else game.menu(seat)
        own = sitting.places[seat] if seat is not None and is_present else Place()
        can_take_back = seat is not None and is_present and not own.bot and game.can_take_back(seat)
        groups = dict.fromkeys(choice.group for choice in menu)
        sitters = [(plain_text(place.name), place.bot) for place in sitting.places]
        is_passing, rewinds = own.passing_since is not None, sitting.rewinds_of(seat)
        # A count of actions would tell how many sealed answers the others have given.
        seen = (view, menu, game.to_act, len(story), rewinds, can_take_back, sitters, is_passing)
        return Snapshot(
            game=game.rules.setup.game.id,
            expansions=tuple(each.id for each in game.rules.setup.expansions),
            version=hashlib.sha256(msgspec.json.encode((seen, own.deadline))).hexdigest()[:20],
            seats=tuple(
                SeatInfo(title=title, name=name, bot=bot)
                for title, (name, bot) in zip(self._titles(), sitters, strict=True)
            ),
            to_act=game.to_act,
            view=words.translate(view),
            menu=words.translate(menu),
            events=self._told(story[show.since :], show.since),
            event_count=len(story),
            picture=self._picture(show),
            panels=words.translate(game.panels(seat)) if show.panels else None,
            default_action=game.default_action(seat) if seat is not None and menu else None,
            can_take_back=can_take_back,
            resigned=view.resigned,
            groups={group: words.say(TITLE, word=group) for group in groups},
            has_windows=any(getattr(cls, "is_window", False) for cls in game.rules.types(Step)),
            pass_windows=is_passing,
            clock=sitting.clock,
            deadline=own.deadline,
            records=_open_records(game),
            rewinds=rewinds,
        )

    def _titles(self) -> list[str]:
        game, seats = self._game, range(self._game.players)
        if self._words.lang == "en":
            return [game.seat_name(seat) for seat in seats]
        nameless = game.words(self._words.lang)
        return [nameless.name(f"seat:{seat}") for seat in seats]

    def _told(self, events: Iterable[Event], first: int) -> tuple[Told, ...]:
        words, describe = self._words, self._game.describe
        return tuple(
            Told(number=number, event=event, message=words.translate(describe(event)))
            for number, event in enumerate(events, first)
        )

    def _picture(self, show: Show) -> str | None:
        game = self._game
        if show.picture == "map" and game.rules.has_map:
            return game.picture(self._seat, part="map", lang=self._words)
        if show.picture is True and game.rules.provided("civcore_picture"):
            return game.picture(self._seat, lang=self._words)
        return None

    def at(self, records: int, show: Show) -> Snapshot:
        if records > (last := _open_records(self._game)):
            raise Refused(404, "bad-record", f"This game can be shown at points 0 to {last}.")
        try:
            past = self._game.at(records)
        except SaveError:  # Its words may quote another seat's action.
            text = "This game cannot be replayed that far under today's rules."
            raise Refused(409, "not-replayable", text) from None
        sight = Sight(past, self._sitting, self._seat, self._wording)
        return sight.snapshot(show, is_present=False)

    def inspect(self, ref: str) -> Panel:
        try:
            return self._words.translate(self._game.inspect(self._seat, ref))
        except IllegalAction as error:
            raise Refused(404, error.reason.code, self._words.say(error.reason)) from None

    def why_not(self, seat: int, action: WireAction) -> Verdict:
        reason = self._game.why_not(seat, action_of(self._game, action))
        return Verdict(reason=self._words.translate(reason))

    def preview(self, seat: int, action: WireAction) -> Foreseen:
        events = self._game.preview(seat, action_of(self._game, action))
        return Foreseen(events=self._told(events, len(self._game.events(seat))))

    def components(self) -> dict[str, ComponentInfo]:
        return catalogue.components(self._game.rules, self._words)

    def save(self) -> msgspec.Raw:
        if not self._game.is_over:
            text = "A save holds every secret, so it is given once the game is over."
            raise Refused(409, "game-not-over", text)
        return msgspec.Raw(self._game.save())


def _open_records(game: Game) -> int:
    """Count the history up to the answers that are still sealed, whose number is a secret."""
    history, state = game.history, game.state
    count = len(history)
    if state.stack and isinstance(state.stack[-1], Sealed):
        unopened = [[*answers] for answers in state.sealed]
        for number in reversed(range(len(history) if unopened else 0)):
            seat, action = history[number].seat, history[number].action
            if seat is not None and action in unopened[seat]:
                unopened[seat].remove(action)
                count = number
            elif seat is None or action is not None:
                break
    return count
