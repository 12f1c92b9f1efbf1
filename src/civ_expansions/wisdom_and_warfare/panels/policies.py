"""Social policies."""

from civcore.civ2010.toolkit import Context
from civcore.engine import Item, Phrase, Row
from civcore.toolkit.panels import COMPONENT

from ..model.components import SocialPolicy
from ..rules.policies import CARD_IN_USE, adopted, open_beside, policy_limit

_POLICIES = Phrase("row-social-policies", "Social policies")
_SUSPENDED = Phrase("item-suspended", "{component:name} (suspended)")
_IN_FORCE = Phrase("row-policy-in-force", "You have adopted it.")
_NOT_IN_FORCE = Phrase("row-policy-suspended", "You have adopted it, but it is suspended.")
_OPEN = Phrase("row-policy-open", "It is open to you when you next adopt a policy.")


def row(g: Context, seat: int) -> Row:
    """Return a seat's policies, out of as many as it must have."""
    items = [
        Item(g.say(_SUSPENDED if card.obsolete else COMPONENT, component=card.ref), card.ref)
        for card in g.state.players[seat].tableau
        if isinstance(g.rules.cards[card.ref], SocialPolicy)
    ]
    limit = policy_limit(g, seat)
    return Row(label=g.say(_POLICIES), value=len(items), limit=limit, items=tuple(items))


def details(g: Context, seat: int, policy: SocialPolicy) -> tuple[Row, ...]:
    """Return whether a seat has a policy and, if not, whether it could adopt it."""
    own = next((card for card in g.state.players[seat].tableau if card.ref == policy.ref), None)
    if own:
        said = _NOT_IN_FORCE if own.obsolete else _IN_FORCE
    else:
        said = _OPEN if policy.id in open_beside(g, adopted(g, seat)) else CARD_IN_USE
    return (Row(label=g.say(said)),)
