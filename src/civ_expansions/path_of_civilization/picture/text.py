"""The table as plain text, for a terminal."""

from collections.abc import Iterator

from ..game.view import View
from ..model.ids import AGENTS, MARKETS, TYPES
from ..model.ruleset import Ruleset
from . import facts


def write(rules: Ruleset, view: View) -> str:
    """Write a view as lines of text."""
    lines = [*_table(rules, view), *(line for s in rules.seats for line in _board(rules, view, s))]
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _table(rules: Ruleset, view: View) -> Iterator[str]:
    yield facts.headline(rules, view)
    yield "Events"
    for event in facts.event_line(rules, view):
        over = event.ref in view.resolved
        if not over or event.powers:
            yield f"  {event.name}{' (over)' if over else ''}: {event.describe()}"
    for kind in MARKETS:
        on_sale = facts.market(rules, view, kind)
        yield f"{kind.capitalize()}s on sale{'' if on_sale else ': none'}"
        for card in on_sale:
            said = [facts.effects(card), *facts.claimants(rules, view, card)]
            yield f"  {card.name} ({facts.figures(card)}) {' '.join(said)}".rstrip()
    yield "Library (cost, cards left)"
    for track in TYPES:
        piles = [
            f"{p.name} ({p.cost}, {view.library[p.id]})" for p in rules.piles if p.type == track
        ]
        yield f"  {track}: {', '.join(piles)}"
    yield "Philosophy"
    for level, tokens in zip(rules.philosophy, view.benefits, strict=True):
        face_up = " or ".join(str(rules.benefits[each].gain) for each in tokens)
        yield f"  {level.level}: {level.describe()} {face_up}".rstrip()
    if automa := view.automa:
        side = rules.automas[automa.card]
        yield f"{side.name}, score {view.automa_score}: philosophy {automa.philosophy}"
        yield f"  Desires: {', '.join(automa.desires)}. {' '.join(side.figures())}"
        if rules.options.expert:
            yield f"  {facts.effects(side)}"
        yield from (f"  {rules.automa_actions[each].describe()}" for each in automa.actions)


def _board(rules: Ruleset, view: View, seat: int) -> Iterator[str]:
    player, name = view.players[seat], facts.seat_name(rules, view, seat)
    yield f"{name} (seat {seat}), score {view.scores[seat]}: {facts.tracks(rules, player)}"
    yield f"  Priority: {', '.join(rules.civilizations[player.civilization].priority)}"
    for title, stock in (("Agents", AGENTS), ("Research", TYPES)):
        yield f"  {title}: {', '.join(f'{each} {getattr(player, each)}' for each in stock)}"
    for place, technology in facts.zones(view, seat):
        card = rules.technologies[technology]
        yield f"  {place}: {card.name} ({card.deployment} | {card.research})"
    if leader := rules.leaders.get(player.leader or ""):
        yield f"  Leader: {leader.name}. {facts.effects(leader)}".rstrip()
    for zone, kind in (("graveyard", "leader"), ("wonders", "wonder"), ("retired", "technology")):
        if cards := getattr(player, zone):
            yield f"  {zone.capitalize()}: {facts.names(rules, kind, cards)}"
    yield from (f"  {note}" for note in facts.notes(rules, player))
