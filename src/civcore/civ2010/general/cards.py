"""Drawing, holding and giving up units, culture events and other face-down cards."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from civcore.engine import EVERYONE, Secret
from civcore.toolkit import memoized, require_known

from .. import events
from ..model.components import Card
from ..model.ruleset import Context, Ruleset, face_of
from .tokens import take_resource, without


def draw_card(g: Context, seat: int, deck: str) -> Secret | None:
    """Draw a card that only the seat sees. The caller puts it somewhere."""
    secret = g.deal(deck, seat)
    if secret is not None:
        tell_drawn(g, seat, secret)
    return secret


def tell_drawn(g: Context, seat: int, secret: Secret) -> None:
    """Tell a seat which card it drew, and the others only that it drew one."""
    drawn = events.CardDrawn(seat=seat, deck=secret.deck, card=face_of(g, secret).ref)
    g.emit(drawn, to=(seat,), others=replace(drawn, card=None))


def gain_unit(g: Context, seat: int, unit_type: str) -> None:
    """Draw a unit into the standing forces, if its deck has one."""
    if secret := draw_card(g, seat, unit_type):
        enlist(g, seat, [secret])


def enlist(g: Context, seat: int, units: Iterable[Secret]) -> None:
    """Shuffle units into the standing forces, where only their owner knows which is which."""
    player = g.state.players[seat]
    shuffled = [replace(unit, seen=1 << seat) for unit in units]
    player.forces = tuple(sorted((*player.forces, *shuffled), key=lambda unit: unit.deck))


def _set_pile(g: Context, seat: int, pile: str, secrets: Iterable[Secret]) -> None:
    # The order shows in samples, so it does not rest on the faces.
    ordered = sorted(secrets, key=lambda secret: (secret.deck, secret.back, secret.seen))
    setattr(g.state.players[seat], pile, tuple(ordered))


def hold(g: Context, seat: int, secret: Secret) -> None:
    """Add a face-down card or marker to what a seat holds."""
    pile = face_of(g, secret).held_in
    _set_pile(g, seat, pile, (*getattr(g.state.players[seat], pile), secret))


def release(g: Context, seat: int, secret: Secret) -> None:
    """Take a face-down card or marker away from what a seat holds."""
    pile = face_of(g, secret).held_in
    _set_pile(g, seat, pile, without(getattr(g.state.players[seat], pile), secret))


def release_shown(g: Context, seat: int, secret: Secret) -> None:
    """Release a card face up. Whoever had seen a copy takes it for the one that left."""
    release(g, seat, secret)
    pile = face_of(g, secret).held_in
    accounted_for, rest = secret.seen, []
    for each in getattr(g.state.players[seat], pile):
        if (each.deck, each.face) == (secret.deck, secret.face):
            # Only a seat that had seen two copies still knows of one.
            rest.append(replace(each, seen=each.seen & accounted_for))
            accounted_for |= each.seen
        else:
            rest.append(each)
    _set_pile(g, seat, pile, rest)


def forget_onlookers(g: Context, seat: int | None) -> None:
    """Hide, for a sample, which of an opponent's cards a third seat has seen."""
    for owner, player in enumerate(g.state.players):
        kept = 1 << owner | (0 if seat is None else 1 << seat)
        for pile in ("hand", "markers", "face_down") if owner != seat else ():
            cards = getattr(player, pile)
            if cards and any(card.seen > 0 and card.seen & ~kept for card in cards):
                cards = [c if c.seen == EVERYONE else replace(c, seen=c.seen & kept) for c in cards]
                _set_pile(g, owner, pile, cards)


def held(g: Context, seat: int, ref: str) -> Secret | None:
    """Return a seat's face-down copy of a component, or None: of several, the one most have seen.

    Raises PluginError unless ``ref`` is a component's ``"kind:id"``.
    """
    if ref not in g.rules.cards:
        require_known(g, "component", ref)
    copies = [each for each in g.state.players[seat].secrets if face_of(g, each).ref == ref]
    return max(copies, key=lambda c: (c.seen == EVERYONE, c.seen.bit_count()), default=None)


def release_unseen(g: Context, seat: int, secret: Secret) -> Secret:
    """Release a card so that those who had seen some of its like cannot tell which one left."""
    release(g, seat, secret)
    pile = face_of(g, secret).held_in
    rest: tuple[Secret, ...] = getattr(g.state.players[seat], pile)
    _set_pile(
        g, seat, pile, [replace(s, seen=1 << seat) if s.deck == secret.deck else s for s in rest]
    )
    return replace(secret, seen=1 << seat)


def hand_over(g: Context, giver: int, taker: int, secret: Secret) -> None:
    """Give a released card to another seat, face down."""
    hold(g, taker, g.show(secret, taker))
    passed = events.TokenPassed(seat=giver, to=taker, token=face_of(g, secret).ref)
    g.emit(passed, to=(giver, taker), others=replace(passed, token=None))


def discard_held(g: Context, seat: int, secret: Secret) -> None:
    """Put a face-down card or marker face up on its deck's discards."""
    release_shown(g, seat, secret)
    g.discard(secret.deck, secret.face)


def recover(g: Context, seat: int, token: str) -> None:
    """Take back a token that was spent this turn, if it is still where it went."""
    kind, _, face = token.partition(":")
    if kind == "resource":
        take_resource(g, seat, face)
        return
    for name, deck in g.state.decks.items():
        if deck.kind == kind and face in deck.discards:
            g.state.decks[name] = replace(deck, discards=without(deck.discards, face))
            back = g.rules.cards[token].back
            hold(g, seat, Secret(deck=name, face=face, seen=EVERYONE, back=back))
            g.emit(events.TokenRecovered(seat, token))
            return


def possible_faces(g: Context, secret: Secret) -> list[Card]:
    """Return what a face-down card might be, judging by what is public."""
    if secret.seen == EVERYONE:
        return [face_of(g, secret)]
    return _unaccounted_for(g, secret.deck, secret.back)


_kind_and_discards = attrgetter("kind", "discards")


@memoized(lambda g, name, back: (g.rules, name, back, *_kind_and_discards(g.state.decks[name])))
def _unaccounted_for(
    rules: Ruleset, deck: str, back: str, kind: str, discards: tuple[str, ...]
) -> list[Card]:
    """Return a deck's cards with that back of which some copy is not among the discards."""
    faces, full = rules.components[kind], rules.decks.get(deck)
    cards = [faces[face] for face in (dict.fromkeys(full.pool) if full else faces)]
    return [
        card
        for card in cards
        if isinstance(card, Card) and card.back == back and discards.count(card.id) < card.copies
    ]
