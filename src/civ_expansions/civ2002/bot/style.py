"""The weights by which a bot judges. All worth is in gold."""

from msgspec import Struct


class Style(Struct, frozen=True, kw_only=True):
    """A way of playing. The defaults are those of ``heuristic``."""

    point: float = 14
    """The worth of a victory point."""
    payback: float = 7
    """For how many rounds an income is counted."""
    foothold: float = 20
    """The worth of a settlement beyond its points and income: it will grow, and raises pieces."""

    bare_land: float = 0.4
    """The promise of a region with no resource. An unexplored one has 0.7, and a resource 1."""
    wariness: float = 0.35
    """The promise that a site loses when a rival's army is next to it."""
    settler: float = 3
    """The return expected on a settler's price, while there is land for it."""
    settlers: float = 2
    """The most settlers to have at once, with no income."""
    settlers_per_gold: float = 0.1
    """How many more for each gold of income, which will pay for their villages."""
    overseas: float = 2
    """The return expected on a ship that has somewhere to go."""

    attack: float = 0.5
    """The share of a rival's settlement that a recruit is credited with for making it fall."""
    defence: float = 0.7
    """The same for holding one's own."""
    war_chest: float = 0.5
    """The share of a round's income that may go on recruits."""
    margin: float = 1.4
    """How many times the enemy's might it takes to start a battle."""
    caution: float = 1
    """How much a settlement left open to attack counts against one taken."""

    research: float = 1
    """How much of their worth technologies and improvements are credited with."""

    # What only a bot that looks past the next move gives any weight.
    ripening: float = 0
    """What a point gains in worth each round, as the time left to profit by income shrinks."""
    countering: float = 0
    """The share by which a recruit's might is raised if it is superior to the armies near it."""
    foresight: float = 0
    """The share of a rival's armies two steps away, or yet to be raised, that is a threat now."""
    raiding: float = 0
    """As ``attack``, for a settlement that a recruit would take two or three rounds to reach."""
