"""Short spellings for the abilities that many cards have."""

from ..model.effects import Ability, Cost, Outcome, Timing, When


def spend(resource: str | int, timing: Timing, *do: Outcome) -> Ability:
    """A resource ability, which costs that resource, or so many of any kinds."""
    cost = (
        Cost(resources=(resource,)) if isinstance(resource, str) else Cost(any_resources=resource)
    )
    return Ability(timing=timing, cost=cost, do=do)


def during(timing: Timing, *do: Outcome) -> Ability:
    """An ability that costs nothing."""
    return Ability(timing=timing, do=do)


def each_turn(*do: Outcome) -> When:
    """Something that happens by itself as its owner's Start of Turn begins."""
    return When(event="turn-started", do=do)
