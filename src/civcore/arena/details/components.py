"""Offered, taken and used, read from what any game gives: menus, panels and events.

The manual's page on balancing defines the three words. Panels are slow to build, so a seat's are
read only when a round ends, or when a menu or an event names something new to it.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from civcore import Action, Event, Game, Panel
from civcore.engine import GainOrLoss, RoundBegan

from .model import Firsts
from .refs import components, in_event, kind_of, on_menu

Way = tuple[type[Action], str]
"""A class of action, and a kind of component that it concerns."""


class Moment(NamedTuple):
    decision: int
    round: int


class Trail:
    """When each thing first happened between one seat and each component."""

    def __init__(self) -> None:
        self.on_menu: dict[tuple[Way, str], Moment] = {}
        self.in_panel: dict[str, Moment] = {}
        self.gained: dict[str, Moment] = {}
        """Or lost, which the log does not tell apart; but a loss comes after a gain."""
        self.chosen: dict[str, Moment] = {}
        self.caused: dict[str, Moment] = {}
        self.played: dict[tuple[Way, str], Moment] = {}
        self.looked_into: set[tuple[object, ...]] = set()
        self.events = 0
        self.round = 0

    def has_had(self, ref: str) -> bool:
        return ref in self.in_panel or ref in self.gained

    def is_new(self, *occasion: object) -> bool:
        known = occasion in self.looked_into
        self.looked_into.add(occasion)
        return not known


class Table:
    """Plays a game's actions, and follows each seat's trail."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._trails = [Trail() for _ in range(game.players)]
        self._decision = 0
        self._reaching_out: set[Way] = set()
        """The ways that have named what the seat had not. The others use what it has."""
        self._offering: set[Way] = set()
        """Those that have named what no seat had. The others aim at what a rival has."""
        self._questions_of_deals: set[type] = set()
        self._is_public: dict[str, bool] = {}
        """By the code of a row's label."""
        for seat in range(game.players):
            self._hear(seat, look=True)

    def play(self, seat: int, action: Action) -> None:
        game, trail = self._game, self._trails[seat]
        menu, question = on_menu(game, seat), type(game.state.stack[-1])
        now = Moment(self._decision, game.state.round)
        self._read_menu(seat, question, menu, now)
        events = game.apply(seat, action)
        self._decision += 1
        for ref in () if question in self._questions_of_deals else menu[action]:
            way = type(action), kind_of(ref)
            trail.chosen.setdefault(ref, Moment(self._decision, now.round))
            if trail.has_had(ref) and not self._gives_up(ref, events):
                trail.played.setdefault((way, ref), now)
        for each in range(game.players):
            self._hear(each, look=game.is_over or game.state.round > now.round)

    def firsts(self) -> tuple[dict[str, Firsts], ...]:
        # Each kind goes by the best evidence that the game gives of it.
        taken: list[dict[str, Moment]] = [{} for _ in self._trails]
        for evidence in zip(*[(t.in_panel, t.gained, t.chosen) for t in self._trails], strict=True):
            settled = {kind_of(ref) for seat in taken for ref in seat}
            for seat, found in zip(taken, evidence, strict=True):
                seat |= {ref: when for ref, when in found.items() if kind_of(ref) not in settled}
        return tuple(map(self._firsts, self._trails, taken))

    def _firsts(self, trail: Trail, taken: dict[str, Moment]) -> dict[str, Firsts]:
        offered: dict[str, Moment] = {}
        for (way, ref), moment in trail.on_menu.items():
            if way in self._offering and (ref not in taken or moment < taken[ref]):
                offered.setdefault(ref, moment)
        used = dict(trail.caused)
        for (way, ref), moment in trail.played.items():
            if way not in self._reaching_out:
                used[ref] = min(moment, used.get(ref, moment))
        return {
            ref: Firsts(
                *(each[ref].round if ref in each else None for each in (offered, taken, used))
            )
            for ref in offered | taken | used
        }

    def _read_menu(
        self, seat: int, question: type, menu: dict[Action, list[str]], now: Moment
    ) -> None:
        trail = self._trails[seat]
        new = [
            ((type(action), kind_of(ref)), ref)
            for action, refs in menu.items()
            for ref in refs
            if trail.is_new(question, type(action), kind_of(ref) if ref in trail.in_panel else ref)
        ]
        if not new:
            return
        panels = self._game.panels(seat)
        self._read_panels(seat, panels, now, {})
        under_way = {panel.id for panel in panels}
        if "deal" in under_way:  # Its menus name all that either side has.
            self._questions_of_deals.add(question)
        elif "battle" not in under_way:  # A seat may play units that are not its own.
            for way, ref in new:
                if ref not in trail.in_panel:
                    trail.on_menu.setdefault((way, ref), now)
                    self._reaching_out.add(way)
                    if way not in self._offering and self._is_nobodys(ref, now):
                        self._offering.add(way)

    def _is_nobodys(self, ref: str, now: Moment) -> bool:
        if not any(trail.has_had(ref) for trail in self._trails):
            for seat in range(self._game.players):  # One may have got it without a word in the log.
                self._read_panels(seat, self._game.panels(seat), now, {})
        return not any(trail.has_had(ref) for trail in self._trails)

    def _gives_up(self, ref: str, events: Sequence[Event]) -> bool:
        """Whether a choice only paid with the component, or discarded it, for another cause."""
        return any(
            isinstance(event, GainOrLoss) and ref in in_event(self._game.rules, event)
            for event in events[:1]
        )

    def _hear(self, seat: int, *, look: bool) -> None:
        """Follow the events that the seat has seen since it was last asked."""
        trail, named = self._trails[seat], dict[str, Moment]()
        before = Moment(self._decision, trail.round)
        events = self._game.events(seat, trail.events)
        trail.events += len(events)
        for event in events:
            if isinstance(event, RoundBegan):
                trail.round = event.round
            now, is_own = Moment(self._decision, trail.round), getattr(event, "seat", None) == seat
            for ref in in_event(self._game.rules, event) if is_own else ():
                if ref not in trail.in_panel and trail.is_new(type(event), ref, now.round):
                    named.setdefault(ref, now)
                if isinstance(event, GainOrLoss):
                    trail.gained.setdefault(ref, now)
            if isinstance(event, GainOrLoss) and (cause := event.cause):
                for ref in components(self._game.rules, [cause.what]):
                    if cause.by == seat or (cause.by is None and is_own):
                        trail.caused.setdefault(ref, now)
        if look or named:
            self._read_panels(seat, self._game.panels(seat), before, named)

    def _read_panels(
        self, seat: int, panels: Iterable[Panel], now: Moment, named: dict[str, Moment]
    ) -> None:
        for row in (row for panel in panels if panel.id == f"seat:{seat}" for row in panel.rows):
            refs = components(self._game.rules, (item.ref for item in row.items))
            if refs and self._shows_to_all(seat, row.label.code):
                for ref in refs:
                    self._trails[seat].in_panel.setdefault(ref, named.get(ref, now))

    def _shows_to_all(self, seat: int, code: str) -> bool:
        """What a seat holds lies on the table, if face down. A row for it alone is a reminder."""
        if code not in self._is_public:
            panels = (panel for panel in self._game.panels(None) if panel.id == f"seat:{seat}")
            self._is_public[code] = any(r.label.code == code for p in panels for r in p.rows)
        return self._is_public[code]
