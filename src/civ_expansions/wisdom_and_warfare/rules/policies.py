"""Social policies: adopting them up to the limit, and their suspension under Anarchy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from civcore.civ2010 import InPlay, Ruleset, toolkit
from civcore.civ2010.toolkit import (
    Context,
    FoundCapital,
    PermissionName,
    permitted,
    prohibited,
    quantity,
    turn_order,
)
from civcore.engine import Action, Amendment, Message, Phrase, Question, Refusal, in_a_row
from civcore.toolkit import memoized

from .. import events
from ..model.components import PolicyId, SocialPolicy
from ..model.keys import WisdomProhibition, WisdomQuantity

CARD_IN_USE = Phrase("policy-card-in-use", "You have adopted a face of that card already.")
NOT_ADOPTED = Phrase("policy-not-adopted", "You have not adopted {policy:name}.")
_ADOPT = Phrase("adopt-policy", "Adopt {policy:name}. {effect}")
_TOO_FEW = Phrase("adopt-a-policy", "Adopt a social policy.")
_TOO_MANY = Phrase("drop-a-policy", "You have too many social policies. Set one aside.")

_PREFIX = f"{SocialPolicy.kind}:"
_IMMUNE_TO_ANARCHY = cast(PermissionName, "immune-to-anarchy")
"""A permission that exists only with Fame and Fortune."""


@memoized(lambda g: (g.rules,))
def card_of(rules: Ruleset) -> dict[str, str]:
    """Return, for each policy, the name of its card: the first of its faces, alphabetically."""
    policies = rules.all(SocialPolicy).values()
    cards = {policy.id: policy.id for policy in policies}
    for policy in policies:
        if policy.other_face:
            cards[policy.id] = cards[policy.other_face] = min(policy.id, policy.other_face)
    return cards


def adopted(g: Context, seat: int) -> list[str]:
    """Return the ids of a seat's policies, in force or not."""
    refs = [card.ref for card in g.state.players[seat].tableau]
    return [ref.removeprefix(_PREFIX) for ref in refs if ref.startswith(_PREFIX)]


def open_beside(g: Context, policies: Sequence[str]) -> list[str]:
    """Return the faces of the cards that none of those policies is on."""
    cards = card_of(g)
    in_use = [cards[policy] for policy in policies]
    return [policy for policy, card in cards.items() if card not in in_use]


def policy_limit(g: Context, seat: int) -> int:
    """Return how many policies a seat must have: one for each city, up to the number of cards.

    The capital counts even before it is placed.
    """
    cities = max(1, [city.seat for city in g.state.cities].count(seat))
    return min(quantity(g, seat, WisdomQuantity.POLICY_LIMIT, cities), len({*card_of(g).values()}))


def _are_suspended(g: Context, seat: int) -> bool:
    """Say whether a seat's policies do nothing, as under Anarchy, unless it is immune to that."""
    if not prohibited(g, seat, WisdomProhibition.POLICIES):
        return False
    can_be_immune = _IMMUNE_TO_ANARCHY in g.rules.domains["permission"]
    return not (can_be_immune and permitted(g, seat, _IMMUNE_TO_ANARCHY))


def adopt(g: Context, seat: int, policy: str) -> None:
    """Put a policy in a seat's tableau."""
    card = InPlay(ref=_PREFIX + policy, obsolete=_are_suspended(g, seat))
    g.state.players[seat].tableau += (card,)
    g.emit(events.PolicyAdopted(seat, policy))


def drop(g: Context, seat: int, policy: str) -> None:
    """Set a policy's card aside, so that either of its faces can be adopted later."""
    player = g.state.players[seat]
    player.tableau = tuple(card for card in player.tableau if card.ref != _PREFIX + policy)
    g.emit(events.PolicyDropped(seat, policy))


class AdoptPolicy(Action):
    """Adopt a social policy."""

    policy: PolicyId

    def label(self, g: Context, seat: int) -> Message:
        effects = g.rules.cards[_PREFIX + self.policy].effects
        return g.say(_ADOPT, policy=self.policy, effect=in_a_row(e.in_words() for e in effects))


class DropPolicy(Action):
    """Give up an adopted social policy."""

    text = "Set {policy:name} aside"
    policy: PolicyId


class MeetPolicyLimit(Question):
    """A seat adopts policies, or sets them aside, until it has as many as its limit."""

    known_as = "policy-limit"

    def _shortfall(self, g: Context) -> int:
        return policy_limit(g, self.seat) - len(adopted(g, self.seat))

    def prompt(self, g: Context, seat: int) -> Message:
        return _TOO_FEW() if self._shortfall(g) > 0 else _TOO_MANY()

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        shortfall, own = self._shortfall(g), adopted(g, seat)
        if shortfall > 0:
            return map(AdoptPolicy, open_beside(g, own))
        return map(DropPolicy, own if shortfall else ())

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        if self._shortfall(g) > 0:
            return CARD_IN_USE if isinstance(action, AdoptPolicy) else None
        return NOT_ADOPTED if isinstance(action, DropPolicy) else None

    def answer(self, g: Context, action: AdoptPolicy | DropPolicy) -> None:
        change = adopt if isinstance(action, AdoptPolicy) else drop
        change(g, self.seat, action.policy)
        g.then(self)


def _turn_policies(g: Context, seat: int) -> None:
    """Turn a seat's policies face down while they are suspended, and face up again afterwards."""
    player, suspended = g.state.players[seat], _are_suspended(g, seat)
    for card in player.tableau:
        if card.obsolete != suspended and card.ref.startswith(_PREFIX):
            turned = replace(card, obsolete=suspended)
            player.tableau = tuple(turned if each == card else each for each in player.tableau)


def _is_before_player_set_up(g: Context) -> bool:
    """Say whether the table is still being laid: the first policy comes just before a capital."""
    if g.state.cities:
        return False
    return not any(isinstance(step, FoundCapital) for step in g.state.stack[-1:])


def _keep_to_policy_limit(inner: Callable[[Context], None], g: Context) -> None:
    """Suspend or restore policies, then have each seat whose limit has changed meet it at once."""
    seats = range(g.rules.players)
    for seat in seats:
        _turn_policies(g, seat)
    inner(g)
    off_limit = [seat for seat in seats if len(adopted(g, seat)) != policy_limit(g, seat)]
    if off_limit and g.state.result is None and not _is_before_player_set_up(g):
        questions = [MeetPolicyLimit(seat) for seat in turn_order(g) if seat in off_limit]
        g.then(*[question for question in questions if question not in g.state.stack])


def amendments() -> Iterator[Amendment]:
    """Yield this chapter's changes to the base game's rules."""
    yield toolkit.check_victory_and_hand_limits.wrap(_keep_to_policy_limit)
