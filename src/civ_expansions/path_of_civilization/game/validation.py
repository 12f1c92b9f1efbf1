"""What can be wrong with an edited or loaded position whose types and ids are right."""

from collections.abc import Iterator

from ..general.markets import copies_on_sale, take_off_sale
from ..model.components import Card, Technology
from ..model.ids import BATTLE_ROUNDS, CATEGORIES, CHALLENGE_ROUNDS, MARKETS, ROUNDS, SLOTS, TYPES
from ..model.ruleset import Context


def faults(g: Context) -> Iterator[str]:
    """Yield each reason why the position could not arise in play."""
    state, rules = g.state, g.rules
    if len(state.players) != rules.players:
        yield f"there must be {rules.players} players"
    if state.round > ROUNDS:
        yield f"the game has {ROUNDS} rounds"
    if {n: d.kind for n, d in state.decks.items()} != {n: d.kind for n, d in rules.decks.items()}:
        yield f"the decks must be {', '.join(rules.decks)}"
    if state.library.keys() != {each.id for each in rules.piles}:
        yield "the library must list each pile, and no starting technology"
    if len(state.benefits) != len(rules.philosophy):
        yield f"benefits must have an entry for each of {len(rules.philosophy)} levels"
    if tuple(rules.challenges[each].round for each in state.challenges) != CHALLENGE_ROUNDS:
        yield f"the challenges must be those of rounds {CHALLENGE_ROUNDS}, in order"
    if tuple(rules.battles[each].round for each in state.battles) != BATTLE_ROUNDS:
        yield f"the battles must be those of rounds {BATTLE_ROUNDS}, in order"
    if len({player.civilization for player in state.players}) < len(state.players):
        yield "two seats have the same civilization"
    for seat, player in enumerate(state.players):
        if player.population >= len(rules.population):
            yield f"seat {seat} is past the population track's last space"
        if player.philosophy > len(rules.philosophy):
            yield f"seat {seat} is above the top philosophy level"
        if max(len(player.left), len(player.right)) > SLOTS:
            yield f"seat {seat} has more than {SLOTS} technologies on one side"
        if any(mark.technology not in state.library for mark in player.marks):
            yield f"seat {seat} has marked a technology that has no pile"
    if (state.automa is not None) != rules.solo:
        yield "a solo game has an Automa, and no other game does"
    elif automa := state.automa:
        if set(automa.desires) != set(TYPES):
            yield "the desire track must hold each type once"
        if sorted(rules.automa_actions[a].category for a in automa.actions) != sorted(CATEGORIES):
            yield "the Automa needs one action card of each category"
        if automa.philosophy > len(rules.philosophy):
            yield "the Automa is above the top philosophy level"


def _owned(g: Context) -> Iterator[str]:
    for player in g.state.players:
        yield from (card.ref for card in g.rules.owned(player))
    if g.state.automa:
        yield from g.state.automa.cards


def face_up(g: Context) -> Iterator[str]:
    """Yield each card and token that is owned, on sale or on the philosophy track."""
    state = g.state
    yield from _owned(g)
    for kind in MARKETS:
        yield from (f"{kind}:{name}" for name in state.market(kind))
    yield from (f"technology:{name}" for name, left in state.library.items() for _ in range(left))
    yield from (f"benefit:{name}" for level in state.benefits for name in level)


def take_spare(g: Context, ref: str) -> bool:
    """Take from its pile or its market a card that an edit has given to somebody.

    A starting technology has no pile: one that a player has placed comes from their hand.
    """
    card = g.rules.catalogue[ref]
    if card.id in g.rules.starting and isinstance(card, Technology):
        for player in g.state.players:
            if player.hand.count(card.id) == 1 < player.technologies.count(card.id):
                player.hand = tuple(each for each in player.hand if each != card.id)
                return True
    elif isinstance(card, Card) and ref in _owned(g) and 0 < copies_on_sale(g, card) <= card.copies:
        take_off_sale(g, card)
        return True
    return False
