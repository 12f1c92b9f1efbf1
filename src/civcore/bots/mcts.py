"""Information-set Monte Carlo tree search, for any game."""

from math import inf
from random import Random
from time import perf_counter

from civcore import Action, Bot, Seat, SetupError
from civcore.engine import Ruleset
from civcore.toolkit.bots import own_bots

from .lookup import BotSource, bot_for, resolved
from .playouts import Node, Playouts
from .portable import power
from .random_bot import RandomBot

DEFAULT_ITERATIONS = 8


class _Candidate:
    """One of the actions on the menu, and how it has done against the policy's own choice."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.node = Node()
        self.gain = 0.0

    def merit(self) -> float:
        """The mean gain, drawn toward none while it rests on few samples."""
        return self.gain / (self.node.visits + 1)


class MctsBot:
    """Searches games sampled from what its seat knows, so it cannot see a secret.

    The search stops at whichever budget runs out first; with neither, after 8 iterations.

    :param iterations: playouts a decision. The same generator then gives the same choice.
    :param seconds: time a decision, by the clock. A playout under way is finished.
    :param policy: plays every seat in playouts: a bot, its class or its name. By default it is the
        game's ``heuristic``. A name is looked up when there is a game, at a decision.
    :param rounds: a playout is cut off after this many ends of a round,
    :param depth: or after this many decisions, and judged by the game's evaluation.
    """

    name = "mcts"

    def __init__(
        self,
        *,
        iterations: int | None = None,
        seconds: float | None = None,
        policy: BotSource | None = None,
        rounds: int = 2,
        depth: int = 60,
    ) -> None:
        limits = {"iterations": iterations, "seconds": seconds, "rounds": rounds, "depth": depth}
        for what, limit in limits.items():
            if limit is not None and not (isinstance(limit, int | float) and 0 < limit < inf):
                raise SetupError(f"mcts: {what} must be a number above 0, not {limit!r:.20}")
        self._iterations = iterations or (inf if seconds else DEFAULT_ITERATIONS)
        self._seconds = seconds or inf
        self._policy = policy if isinstance(policy, str | None) else resolved(policy, {})
        self._rounds = rounds
        self._depth = depth

    def choose(self, seat: Seat, rng: Random) -> Action:
        """The action that did best. The policy's own stands unless another does better."""
        menu = seat.legal_actions()
        if len(menu) == 1:
            return menu[0]
        started = perf_counter()
        policy = self._policy_for(seat.rules)
        *_, evaluate = (None, *seat.rules.provided("civcore_evaluation"))
        playouts = Playouts(policy, evaluate, self._rounds, self._depth)
        usual = _Candidate(policy.choose(seat, rng))
        rivals = [_Candidate(action) for action in menu if action != usual.action]
        rng.shuffle(rivals)
        done, entrants = 0, 0

        def spent() -> float:
            return max(done / self._iterations, (perf_counter() - started) / self._seconds)

        # Budgets are small, so the root is not left to UCB. Each sweep tries the remaining
        # actions on one sample with the same dice, which cancels most luck; the worst drop out.
        while not done or spent() < 1:
            world, dice = seat.sample(rng.getrandbits(64)), rng.getrandbits(64)
            playouts.answer_for_others(world, seat.number, rng)
            baseline = 0.0
            for each in (usual, *rivals):
                game = world.copy()
                value = playouts.value(game, seat.number, each.action, each.node, Random(dice))
                if each is usual:
                    baseline = value
                each.gain += value - baseline
                done += 1
                if spent() >= (1 if entrants or each is usual else 0.6):
                    break
            rivals = sorted((r for r in rivals if r.node.visits), key=lambda r: -r.merit())
            entrants = entrants or len(rivals)
            del rivals[max(1, round(power(max(1, entrants), 1 - spent()))) :]
        return max((usual, *rivals), key=_Candidate.merit).action

    def _policy_for(self, rules: Ruleset) -> Bot:
        if self._policy is None:
            own = own_bots(rules)
            return own["heuristic"].create() if "heuristic" in own else RandomBot()
        return bot_for(self._policy, rules)
