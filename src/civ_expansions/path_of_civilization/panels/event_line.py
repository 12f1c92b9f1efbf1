"""The challenges and battles, and how each would go as things stand."""

from collections.abc import Iterator

from civcore import Item, Panel, Row
from civcore.engine import Phrase
from civcore.toolkit import itemise
from civcore.toolkit.panels import COMPONENT, components

from ..general.event_line import Bowl, next_battle, next_challenge
from ..general.foresight import supposing
from ..model.components import Battle, Challenge
from ..model.ruleset import Context
from ..rules.battles import Standing, power_terms, standings
from ..rules.challenges import history_reward, history_terms
from .labels import face, filled

_EVENTS = Phrase("panel-event-line", "Challenges and battles")
_NEXT_CHALLENGE = Phrase("row-next-challenge", "{card:name}, the next challenge")
_NEXT_BATTLE = Phrase("row-next-battle", "{card:name}, the next battle")
_IN_FORCE = Phrase("row-destiny-in-force", "{card:name}, in force")
_OVER = Phrase("row-events-over", "Over")
_HISTORY = Phrase("row-history-points", "History points of {seat:seat}")
_POWER = Phrase("row-battle-power", "Power of {seat:seat}")
_AUTOMA_POWER = Phrase("row-automa-power", "Power of the Automa")
_OUTSIDE_FORCE = Phrase("row-outside-force", "Outside force")
_WOULD_GAIN = Phrase("would-gain", "Would gain {gain}")
_RANK = Phrase("battle-rank", "Rank {rank}")


def event_line(g: Context) -> list[Challenge | Battle]:
    """List the eight events, in the order in which they resolve."""
    cards: list[Challenge | Battle] = [g.rules.challenges[each] for each in g.state.challenges]
    cards += [g.rules.battles[each] for each in g.state.battles]
    return sorted(cards, key=lambda each: each.round)


def is_to_come(g: Context, card: Challenge | Battle) -> bool:
    first = next_challenge(g) if isinstance(card, Challenge) else next_battle(g)
    return first is not None and card.round >= first.round


def events_panel(g: Context) -> Panel:
    """Return the events to come, the next of each kind with its outlook, then those past."""
    rows, past = [], []
    labels = {next_challenge(g): _NEXT_CHALLENGE, next_battle(g): _NEXT_BATTLE}
    for card in event_line(g):
        if card in labels:
            rows.append(Row(label=g.say(labels[card], card=card.ref), items=(face(g, card),)))
            rows += outlook(g, card)
        elif is_to_come(g, card):
            rows.append(Row(label=g.say(COMPONENT, component=card.ref), items=(face(g, card),)))
        else:
            past.append(card.ref)
    for card in map(g.rules.challenges.__getitem__, g.state.lasting):
        rows.append(Row(label=g.say(_IN_FORCE, card=card.ref), items=(face(g, card),)))
    rows += filled([components(g, _OVER, past)])
    return Panel(id="events", title=g.say(_EVENTS), rows=tuple(rows))


def outlook(g: Context, card: Challenge | Battle) -> Iterator[Row]:
    """Yield how an event to come would go for each side, a challenge's destiny aside."""
    if isinstance(card, Challenge):
        return _history(g if card == next_challenge(g) else _later(g, "sages", card.round), card)
    return _ranking(g if card == next_battle(g) else _later(g, "units", card.round), card)


def _later(g: Context, agent: Bowl, round: int) -> Context:
    """Return the table at a later event: the bowls are spent, and hold only what waits for it."""
    for seat, player in enumerate(g.state.players):
        waiting = [w.count for w in player.waiting if (w.agent, w.round) == (agent, round)]
        g = supposing(g, seat, **{str(agent): sum(waiting)})
    return g


def _history(g: Context, challenge: Challenge) -> Iterator[Row]:
    for seat in g.rules.seats:
        points = itemise(g, history_terms(g, seat, challenge))
        gain = history_reward(g, challenge, points.total)
        yield Row(
            label=g.say(_HISTORY, seat=seat),
            value=points.total,
            terms=points.terms,
            items=(Item(g.say(_WOULD_GAIN, gain=gain.in_words())),) if gain.size else (),
        )


def _ranking(g: Context, battle: Battle) -> Iterator[Row]:
    for side in sorted(standings(g, battle), key=lambda each: -each.power):
        if side.side == "outside-force":
            label = g.say(_OUTSIDE_FORCE)
        elif side.seat is None:
            label = g.say(_AUTOMA_POWER)
        else:
            label = g.say(_POWER, seat=side.seat)
        terms = () if side.seat is None else itemise(g, power_terms(g, side.seat)).terms
        yield Row(label=label, value=side.power, terms=terms, items=tuple(_due(g, battle, side)))


def _due(g: Context, battle: Battle, side: Standing) -> Iterator[Item]:
    if side.rank is not None:
        yield Item(g.say(_RANK, rank=side.rank))
        if side.seat is not None and side.rank <= len(battle.rewards):
            yield Item(g.say(_WOULD_GAIN, gain=battle.rewards[side.rank - 1]._in_words()))
