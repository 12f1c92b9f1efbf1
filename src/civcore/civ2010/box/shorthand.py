"""Short spellings of common abilities, which the toolkit offers to plugins."""

from ..model.effects import Ability, Cost, Outcome, Timing, When


def spend(resource: str | int, timing: Timing, *do: Outcome) -> Ability:
    """Return a resource ability, which costs the named resource, or that many of any kinds."""
    cost = (
        Cost(resources=(resource,)) if isinstance(resource, str) else Cost(any_resources=resource)
    )
    return Ability(timing=timing, cost=cost, do=do)


def during(timing: Timing, *do: Outcome) -> Ability:
    """Return an ability that costs nothing."""
    return Ability(timing=timing, do=do)


def each_turn(*do: Outcome) -> When:
    """Return a trigger that fires as its owner's Start of Turn begins."""
    return When(event="turn-started", do=do)
