"""What a seat's agents and tracks are worth, in VP at the end of the game."""

from collections.abc import Callable
from functools import cached_property

from ..model.components import Reward
from ..model.effects import Nonviolence, UnitPower
from ..model.gain import Gain
from ..model.ids import MAX_RESEARCH, ROUNDS, SLOTS, TYPES, UNIT_POWER
from ..outcomes import AdvancePhilosophy
from ..rules.scoring import AGENTS_A_POINT
from .position import Amounts, Position

LEFTOVER = 1 / AGENTS_A_POINT
"""What the score pad gives for an ambassador, a builder or a philosopher."""
_UNITS_A_ROUND = 0.6
"""How many units a player tends to deploy."""


def roughly(gain: Gain, is_last_round: bool) -> float:
    """Price a gain of a later step, when the seat's stocks will be other than now."""
    return gain.vp + (gain.size - gain.vp) * (LEFTOVER if is_last_round else 1.1)


def _line(reward: Reward, is_last_round: bool) -> float:
    picks = [roughly(each, is_last_round) for each in reward.either]
    return roughly(reward.gain, is_last_round) + max(picks, default=0.0)


class Stocks:
    """Prices a gain by what the seat has already: a ninth builder is worth less than a first."""

    def __init__(self, at: Position) -> None:
        self.at, self.me, self.weights = at, at.me, at.weights
        self._known: dict[tuple[str, int], float] = {}

    def gain(self, amounts: Amounts) -> float:
        worth = 0.0
        for name, amount in amounts:
            worth += self.change(name, amount)
        return worth

    def change(self, name: str, amount: int) -> float:
        """Price so many more, or fewer, of one thing."""
        worth = self._known.get((name, amount))
        if worth is None:
            worth = self._known[name, amount] = self._change(name, amount) if amount else 0.0
        return worth

    def _change(self, name: str, amount: int) -> float:
        at, held = self.at, getattr(self.me, name)
        if name in ("builders", "ambassadors"):
            markets = at.rounds_left + at.is_market_ahead(name)
            return self.purse(name, held + amount, markets) - self.purse(name, held, markets)
        if name == "philosophers":
            return self._philosophers(held + amount) - self._philosophers(held)
        if name == "sages":
            return self._history(amount)
        if name == "units":
            if at.powers.of(Nonviolence):
                return self._history(amount)
            extra = [each.bonus * amount // each.units for _, each in at.powers.of(UnitPower)]
            return self._power(UNIT_POWER * amount + sum(extra))
        if name == "legacy":
            return self._power(amount) + amount * self.weights.legacy * len(at.battles[1:])
        if name == "population":
            return self._growth(amount)
        if name == "vp":
            return amount
        point = self.weights.point * min(2, at.libraries) / 2
        if name in TYPES:
            return point * min(amount, MAX_RESEARCH - held)
        return point * amount * (1.3 if name == "free_research" else 0.4)

    def purse(self, agent: str, count: int, markets: int) -> float:
        """Price builders or ambassadors, with so many markets to spend them at."""
        first = self.weights.builder if agent == "builders" else self.weights.ambassador
        if not markets or first <= LEFTOVER:
            return LEFTOVER * count
        premium, decline = first - LEFTOVER, self.weights.glut / markets
        useful = min(count, premium / decline)
        return LEFTOVER * count + useful * (premium - decline * useful / 2)

    def level(self, index: int) -> float:
        """Price the step onto a philosophy level, counted from 0."""
        levels = self.at.rules.philosophy
        if index >= len(levels):
            return 0.0
        below = levels[index - 1].vp if index else 0
        benefit = self.weights.benefit * (1 if self.at.rounds_left else 0.7)
        return levels[index].vp - below + benefit * levels[index].multiplier

    @cached_property
    def _climbs(self) -> tuple[int, int]:
        """How many levels can be paid for with no more philosophers, and how many after that."""
        at = self.at
        last = at.challenges[-1].effects if at.challenges else ()
        extra = [each for each in last if isinstance(each, AdvancePhilosophy) and not each.free]
        if at.rounds_left:
            return at.before_evolution, at.rounds_left + len(extra)
        return at.before_evolution + len(extra), 0

    def _philosophers(self, count: int) -> float:
        (now, later), worth, first = self._climbs, 0.0, self.me.philosophy
        for step, level in enumerate(self.at.rules.philosophy[first : first + now + later]):
            share = 1.0 if step < now else self.weights.philosopher
            if count < level.cost:
                # The fewer deployments are left, the less likely it is that the rest will come.
                hope = min(1.0, 1.5 * self.at.rounds_left / (level.cost - count + 1))
                each = self.weights.philosopher * self.level(first + step) / level.cost
                return worth + count * max(LEFTOVER, hope * each)
            worth += share * self.level(first + step)
            count -= level.cost
        return worth + LEFTOVER * count

    @cached_property
    def _history_cards(self) -> int:
        of = self.at.challenges[0].type
        return [card.type for card in self.at.rules.owned(self.me)].count(of)

    def _history(self, more: int) -> float:
        """Price more history points at the next challenge."""
        if not self.at.challenges:
            return 0.0
        challenge = self.at.challenges[0]
        bonus = roughly(challenge.bonus, challenge.round == ROUNDS)
        if challenge.round > self.at.view.round:
            steps = [each.vp / each.points for each in challenge.thresholds if each.points]
            each = 1 + bonus / challenge.divisor + max(steps, default=0.0)
            return self.weights.sage * each * more

        def reward(points: int) -> float:
            reached = [each.vp for each in challenge.thresholds if points >= each.points]
            return points + points // challenge.divisor * bonus + max(reached, default=0)

        points = self._history_cards + self.me.sages
        return reward(points + more) - reward(points)

    @cached_property
    def _battle(self) -> Callable[[float], float]:
        """The reward to expect of the next battle, by the power added to the seat's own."""
        at, battle = self.at, self.at.battles[0]
        later = battle.round - at.view.round
        lines = [_line(each, battle.round == ROUNDS) for each in battle.rewards] + [0.0]
        to_come = later * _UNITS_A_ROUND * UNIT_POWER
        own_doubt = 0.5 + later * self.weights.doubt
        own, rivals = to_come, []
        for side in at.query.standings():
            if side.seat == at.seat:
                own += side.power
            elif side.seat is None:
                rivals.append((float(side.power), own_doubt))
            else:
                units = sorted([card.deployment.units for card in at.in_play(side.seat)])
                most = UNIT_POWER * sum(units[-SLOTS:]) * (at.view.phase == "project")
                doubt = own_doubt + self.weights.doubt * most / 4
                rivals.append((side.power + to_come + most / 2, doubt))

        def reward(added: float) -> float:
            power, above = own + added, 0.0
            for theirs, doubt in rivals:
                above += min(1.0, max(0.0, 0.5 + (theirs - 0.5 - power) / (2 * doubt)))
            if power <= 0 or above >= len(lines) - 1:
                return 0.0
            rank = int(above)
            return lines[rank] + (above - rank) * (lines[rank + 1] - lines[rank])

        return reward

    def _power(self, added: float) -> float:
        if not self.at.battles:
            return 0.0
        return self.weights.battle * (self._battle(added) - self._battle(0))

    def _growth(self, spaces: int) -> float:
        at, weights, start = self.at, self.weights, self.me.population
        track = at.rules.population
        end = min(start + spaces, len(track) - 1)
        worth = (
            track[end].vp - track[start].vp + weights.space * (end - start) * min(1, at.rounds_left)
        )
        for space in track[start + 1 : end + 1]:
            worth += self.gain(space.bonus.amounts) if not space.bonus.population else 0.0
        needed = sum(sorted([card.research.size for card in at.hand])[-SLOTS:]) + weights.slack
        for level in range(track[start].level, track[end].level):
            need = min(1.0, max(0.0, (needed - level) / 2))
            worth += weights.headroom * need * min(at.rounds_left + at.before_research, 4)
        return worth
