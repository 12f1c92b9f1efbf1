"""95% intervals, from running sums."""

from math import inf, pi, sqrt, tan
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


def wilson(wins: float, games: int) -> Interval:
    rate = wins / games if games else 0
    weight = games + _Z**2
    centre = (wins + _Z**2 / 2) / weight
    spread = _Z * sqrt(wins * (1 - rate) + _Z**2 / 4) / weight
    return max(0.0, centre - spread), min(1.0, centre + spread)


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact to 2 degrees, then by Fisher's expansion."""
    if freedom == 1:
        return tan(0.475 * pi)
    if freedom == 2:
        return 0.95 / sqrt(2 * 0.975 * 0.025)
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


class Paired:
    """One figure of a game, without a change and with it. The interval is the paired t's."""

    def __init__(self) -> None:
        self.pairs = 0
        self.before = self.after = self._squares = 0.0

    def add(self, before: float, after: float) -> None:
        self.pairs += 1
        self.before += before
        self.after += after
        self._squares += (after - before) ** 2

    @property
    def difference(self) -> float:
        return (self.after - self.before) / self.pairs

    @property
    def interval(self) -> Interval:
        pairs, mean = self.pairs, self.difference
        if pairs < 2:
            return -inf, inf
        variance = max(0.0, self._squares - pairs * mean**2) / (pairs - 1)
        spread = student(pairs - 1) * sqrt(variance / pairs)
        return mean - spread, mean + spread

    @property
    def is_clear(self) -> bool:
        low, high = self.interval
        return low > 0 or high < 0


class PairedShare(Paired):
    """A figure from 0 to 1. The interval is Bonett and Price's for paired proportions.

    It adds one pair that differs each way, so it keeps a width where few pairs differ or none.
    """

    @property
    def interval(self) -> Interval:
        pairs = self.pairs + 2
        centre = (self.after - self.before) / pairs
        spread = _Z * sqrt(((self._squares + 2) / pairs - centre**2) / pairs)
        return max(-1.0, centre - spread), min(1.0, centre + spread)
