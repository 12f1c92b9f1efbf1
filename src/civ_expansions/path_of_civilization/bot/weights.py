"""The figures in the bots' prices that the rules do not give."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    """In VP, unless noted. All but ``saving`` are as ``benchmarks/tune_path.py`` fitted them."""

    builder: float = 1.87
    """A first builder, while a market is still to come. An ambassador likewise."""
    ambassador: float = 0.98
    glut: float = 0.14
    """How much less each further one is worth, with one market to come."""
    bargain: float = 0.658
    """The share counted of what a card on sale is worth over its price, if it can be paid for,"""
    saving: float = 0.45
    """and if it can be in the next round, when that is the last."""
    philosopher: float = 0.843
    """The share of a level counted for philosophers that will buy it only in a later round."""
    benefit: float = 1.79
    """A philosophy token, before its multiplier."""
    sage: float = 0.624
    """The share counted of what a sage gives at a later round's challenge."""
    battle: float = 0.908
    """The share counted of a battle's reward."""
    doubt: float = 1.59
    """In power: how far out the guess at a rival's may be, for each deployment to come."""
    legacy: float = 0.881
    """A level of legacy, for each battle after the next."""
    space: float = 0.432
    """A space of the population track, for bringing the later ones nearer."""
    headroom: float = 0.978
    """A population level that the hand needs, for each round left."""
    slack: float = 5.75
    """In points: how far the hand's research is expected to grow."""

    point: float = 1.64
    """A research point that comes with a card or a reward."""
    kept_point: float = 0.676
    """One that is left on its track after this round's purchase,"""
    last_point: float = 0.351
    """and the same with one round to go."""
    focus: float = 0.00839
    """Times the square of a track's points: dear cards are the better buys."""
    next_purchase: float = 0.498
    """The share counted of the best technology within reach next round."""
    service: float = 4.1
    """In rounds: how long a technology stays in hand."""
    right: float = 0.41
    """A research point printed on a technology, for each round of service. The agents follow."""
    left_ambassador: float = 0.749
    left_builder: float = 1.1
    left_philosopher: float = 0.971
    left_sage: float = 0.503
    left_unit: float = 0.5
    sameness: float = 0.0901
    """How much less a printed agent is worth for each of its kind in the hand."""
    retiring: float = 0.494
    """The share counted of a retiring technology's service."""

    history: float = 1.03
    """A card of a challenge's type, for each such challenge to come."""
    destiny: float = 0.571
    """The share counted of the VP that a card brings nearer on a destiny."""
    collecting: float = 0.346
    """How far a count that a card scores is expected to rise each round."""
    reign: float = 4.36
    """In rounds: how long a leader lives."""
    income: float = 1.05
    """An agent or a point that a power yields."""
    trigger: float = 0.427
    """The chance, each round, that a power's occasion comes."""
    discount: float = 0.341
    """A point off some cards' price, for each round."""


FITTED = Weights()
