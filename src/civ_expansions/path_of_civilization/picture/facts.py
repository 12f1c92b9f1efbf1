"""Wording that the picture and the text share."""

from collections.abc import Iterable

from ..game.view import View
from ..model.answers import PlaceLeft, PlaceRight
from ..model.components import Battle, Card, Challenge, Component
from ..model.ids import NUMERALS, PHASES, ROUNDS
from ..model.ruleset import Ruleset
from ..model.state import Player


def headline(rules: Ruleset, view: View) -> str:
    if view.result is None:
        letter = "ABCDEF"[PHASES.index(view.phase)]
        return f"Round {view.round} of {ROUNDS}, phase {letter}: {view.phase}"
    winners = ", ".join(seat_name(rules, view, seat) for seat in view.result.winners)
    winners = "the Automa" if view.result.reason == "automa" else winners
    return f"Game over ({view.result.reason}): {f'won by {winners}' if winners else 'no winner'}"


def seat_name(rules: Ruleset, view: View, seat: int | None) -> str:
    return "Automa" if seat is None else rules.civilizations[view.players[seat].civilization].name


def names(rules: Ruleset, kind: str, ids: Iterable[str]) -> str:
    return ", ".join(rules.components[kind][each].name for each in ids) or "none"


def event_line(rules: Ruleset, view: View) -> list[Challenge | Battle]:
    """List the eight events, in the order in which they resolve."""
    events: list[Challenge | Battle] = [rules.challenges[each] for each in view.challenges]
    events += [rules.battles[each] for each in view.battles]
    return sorted(events, key=lambda each: each.round)


def market(rules: Ruleset, view: View, kind: str) -> list[Card]:
    return [rules.cards[f"{kind}:{each}"] for each in getattr(view, f"{kind}s")]


def figures(card: Card) -> str:
    return f"{card.type} {NUMERALS[card.level]}, cost {card.cost}, {card.vp} VP"


def effects(component: Component) -> str:
    """Return its description, without the figures."""
    return component.describe().removeprefix(" ".join(component.figures())).strip()


def claimants(rules: Ruleset, view: View, card: Card) -> list[str]:
    held = [seat_name(rules, view, each.seat) for each in view.claims if each.card == card.ref]
    return [f"Claimed by {', '.join(held)}"] if held else []


def zones(view: View, seat: int) -> list[tuple[str, str]]:
    """List a seat's cards in use, each after its place, with the viewer's sealed placements."""
    player = view.players[seat]
    left, right, hand = [*player.left], [*player.right], [*player.hand]
    for answer in view.sealed if seat == view.seat else ():
        if isinstance(answer, PlaceLeft | PlaceRight):
            hand.remove(answer.technology)
            (left if isinstance(answer, PlaceLeft) else right).append(answer.technology)
    places = {"left": left, "right": right, "hand" if view.phase == "project" else "new": hand}
    return [(place, each) for place, cards in places.items() for each in cards]


def tracks(rules: Ruleset, player: Player) -> str:
    level = rules.population[player.population].level
    return (
        f"population {level} (space {player.population}), philosophy {player.philosophy},"
        f" legacy {player.legacy}, {player.vp} VP in tokens"
    )


def notes(rules: Ruleset, player: Player) -> list[str]:
    """Word what a player has to assign, has waiting, and has marked."""
    owed = {"free research": player.free_research, "synergies": player.synergies}
    return [
        *(f"To use: {amount} {name}" for name, amount in owed.items() if amount),
        *(f"Waiting for round {w.round}: {w.agent} {w.count}" for w in player.waiting),
        *(f"Marked: {rules.technologies[mark.technology].name}" for mark in player.marks),
    ]
