"""The ways in which a player can pay for a resource."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from civcore.toolkit import OncePerTurn

from ...general.cards import possible_faces
from ...general.effects_in_force import effects_in_force
from ...model.components import Card, Reward
from ...model.effects import Cost, Play, Substitute
from ...model.ruleset import Context, face_of
from .targets import possible

Owed = tuple[str | None, ...]
"""The resources still to pay, the named ones first. None stands for any resource."""
SUBSTITUTED = OncePerTurn("substituted")


class Means(NamedTuple):
    """A token that pays for one of ``resources``, once so many of any kind are paid too."""

    token: str
    resources: Sequence[str]
    extra: int = 0
    """The fewest that it needs besides."""
    reusable: bool = False
    extras: Sequence[int] = ()
    """What it needs for each of ``resources``, if it can pay in several ways."""

    def extra_for(self, resource: str | None) -> int:
        if not self.extras or resource is None:
            return self.extra
        return min(
            n for each, n in zip(self.resources, self.extras, strict=True) if each == resource
        )


def _one_of(ways: Sequence[Means]) -> Means:
    """Join the ways in which one token can pay, since it pays only once."""
    if len(ways) == 1:
        return ways[0]
    resources = [resource for way in ways for resource in way.resources]
    extras = [way.extra for way in ways for _ in way.resources]
    least, reusable = min(way.extra for way in ways), all(way.reusable for way in ways)
    return Means(ways[0].token, resources, least, reusable, extras)


def owed_for(cost: Cost) -> Owed:
    """Return the resources that a cost asks for."""
    return (*cost.resources, *[None] * cost.any_resources)


def _can_substitute(g: Context, seat: int, source: str, substitute: Substitute) -> bool:
    return not substitute.do or possible(g, substitute.do[0], Play(seat=seat, source=source))


def _means_of(g: Context, seat: int, card: Card) -> Iterable[Means]:
    """Yield the ways in which a face-down marker or card can pay."""
    if isinstance(card, Reward) and card.resource:
        yield Means(card.ref, (card.resource,))
    for effect in card.effects:
        if (
            isinstance(effect, Substitute)
            and card.refusal(g, seat) is None
            and _can_substitute(g, seat, card.ref, effect)
        ):
            yield Means(card.ref, effect.resources, effect.pay)


def means_of_payment(g: Context, seat: int, *, public: bool = False) -> list[Means]:
    """Return what a seat can pay with or, with ``public``, the most that others must allow for."""
    player = g.state.players[seat]
    means = [Means(f"resource:{resource}", (resource,)) for resource in player.resources]
    in_force: dict[str, list[Means]] = {}
    for source, each in effects_in_force(g, seat).substitutes:
        if not SUBSTITUTED.is_used(g, seat, source) and _can_substitute(g, seat, source, each):
            way = Means(source, each.resources, each.pay, reusable=not each.once_a_turn)
            in_force.setdefault(source, []).append(way)
    means += map(_one_of, in_force.values())
    for secret in player.secrets:
        cards = possible_faces(g, secret) if public else [face_of(g, secret)]
        cards = [card for card in cards if card.ref in g.rules._pays_for]
        if ways := [way for card in cards for way in _means_of(g, seat, card)]:
            means.append(_one_of(ways))
    return means


def ways_to_pay(owed: Owed, means: Sequence[Means]) -> Iterable[Means]:
    """Yield the means that can pay the first resource owed and leave the rest payable."""
    first, rest = owed[0], owed[1:]
    tried = []
    for index, each in enumerate(means):
        fits = not each.extra if first is None else first in each.resources
        if fits and each not in tried:
            tried.append(each)
            left = means if each.reusable else [*means[:index], *means[index + 1 :]]
            if can_pay((*rest, *[None] * each.extra_for(first)), left):
                yield each


def can_pay(owed: Owed, means: Sequence[Means]) -> bool:
    """Say whether all that is owed can be paid."""
    if not owed or owed[0] is None:
        return sum([not each.extra for each in means]) >= len(owed)
    return any(ways_to_pay(owed, means))


def can_afford(g: Context, seat: int, owed: Owed, *, public: bool = False) -> bool:
    """Say whether a seat can pay or, with ``public``, might be able to."""
    if len(owed) == 1 and _holds_resource(g, seat, owed[0], public):
        return True
    return can_pay(owed, means_of_payment(g, seat, public=public))


def _holds_resource(g: Context, seat: int, resource: str | None, public: bool) -> bool:
    """Say whether a token or a marker shows the resource, which settles most costs at a glance."""
    player = g.state.players[seat]
    if player.resources and (resource is None or resource in player.resources):
        return True
    for secret in player.markers:
        for card in possible_faces(g, secret) if public else (face_of(g, secret),):
            if isinstance(card, Reward) and card.resource and resource in (None, card.resource):
                return True
    return False
