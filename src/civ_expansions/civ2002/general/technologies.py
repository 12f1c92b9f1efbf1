"""Gaining technologies, wonders and improvements, and what their cards then do."""

from collections.abc import Iterable, Iterator

from civcore.engine import Cause, Component, Effect, Message, Open, Phrase, SeatNumber, Step
from civcore.toolkit import require_known

from .. import events
from ..model.components import Wonder
from ..model.effects import Gift, Outcome
from ..model.ids import Ref, SpaceId, WonderId
from ..model.ruleset import Context
from .era import is_past

_ONLY_SCORES = Phrase("wonder-only-scores", "{component:name} is of a past era, and only scores.")


class Resolve(Step):
    """One outcome, in its turn: an earlier one may have had a question to ask."""

    known_as = "bonus"
    seat: SeatNumber
    outcome: Open[Effect]
    region: SpaceId | None = None
    source: Ref | None = None

    def caused_by(self) -> Cause:
        # What a marker does befalls the players, and is not its finder's doing.
        return Cause(self.source or self.known_as, None if self.region else self.seat)

    def run(self, g: Context) -> None:
        if isinstance(self.outcome, Outcome):
            self.outcome.resolve(g, self.seat, self.region)


def resolve_outcomes(g: Context, seat: int, card: Component, region: str | None = None) -> None:
    """Queue what a card or a marker does once, in its printed order."""
    outcomes = [each for each in card.effects if isinstance(each, Outcome)]
    g.then(*[Resolve(seat, each, region, card.ref) for each in outcomes])


class GainWonder(Step):
    """A player receives a wonder. One of a past era scores, and does nothing."""

    known_as = "purchase"
    seat: SeatNumber
    wonder: WonderId

    def run(self, g: Context) -> None:
        g.state.players[self.seat].wonders += (self.wonder,)
        card = g.rules.wonders[self.wonder]
        source = f"technology:{card.technology}" if card.cost is None else self.known_as
        g.emit(events.WonderAcquired(self.seat, self.wonder, cause=Cause(source, self.seat)))
        if not is_past(card.era, g.state.era):
            resolve_outcomes(g, self.seat, card)


def gain_technology(g: Context, seat: int, technology: str) -> None:
    """Put a technology into play for a player, who gets its bonus and its wonders."""
    require_known(g, "technology", technology)
    g.state.in_play += (technology,)
    g.state.players[seat].technologies += (technology,)
    g.emit(events.TechnologyAcquired(seat, technology))
    resolve_outcomes(g, seat, g.rules.technologies[technology])
    for wonder in _wonders_with(g, technology):
        g.then(GainWonder(seat, wonder.id))


def _wonders_with(g: Context, technology: str) -> list[Wonder]:
    wonders = g.rules.wonders.values()
    return [each for each in wonders if each.technology == technology and each.cost is None]


def technology_warnings(g: Context, seat: int, technology: str) -> Iterator[Message]:
    """Warn of what a technology's bonus and wonders would waste or end."""
    cards = [g.rules.technologies[technology], *_wonders_with(g, technology)]
    return card_warnings(g, seat, cards, (*g.state.in_play, technology))


def card_warnings(
    g: Context, seat: int, cards: Iterable[Component], in_play: tuple[str, ...]
) -> Iterator[Message]:
    """Warn of what cards that are acquired together would waste or end."""
    earlier: tuple[Outcome, ...] = ()
    for card in cards:
        if isinstance(card, Wonder) and is_past(card.era, g.state.era):
            yield g.say(_ONLY_SCORES, component=card.ref)
            continue
        for outcome in (each for each in card.effects if isinstance(each, Outcome)):
            yield from outcome._warnings(g, seat, Gift(card.ref, in_play, earlier))
            earlier += (outcome,)


def gain_improvement(g: Context, seat: int, improvement: str) -> None:
    """Give a player an improvement, unless they have it or its era is past."""
    require_known(g, "improvement", improvement)
    player = g.state.players[seat]
    obsolete = is_past(g.rules.improvements[improvement].era, g.state.era)
    if not obsolete and improvement not in player.improvements:
        player.improvements += (improvement,)
        g.emit(events.ImprovementAcquired(seat, improvement))
