"""Playing one game with the invariants on."""

import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import civcore
from civcore.engine import tag_of
from civcore.plugins import ruleset
from civcore.testing import check_position

from . import setups
from .disturbances import reloaded, resign, take_back
from .effects import Watch
from .invariants import census, check_conserved, check_markers, check_policies, check_stacking

MAX_DECISIONS_A_ROUND = 5000
DECISIONS_A_CHECK = 40
DECISIONS_A_TAKE_BACK = 150
DECISIONS_A_RELOAD = 800
DECISIONS_A_RESIGNATION = 2000

watches = defaultdict(Watch)


class Report(NamedTuple):
    """One game. ``known`` and ``met`` are the kinds of action and event, and the effects."""

    ending: str
    done: dict[str, int]
    known: list[str]
    met: list[str]
    error: str = ""


class Change(NamedTuple):
    """One thing that was done to a game, and where it led."""

    repeat: Callable[[civcore.Game], object]
    state: object
    menus: list[tuple[civcore.Action, ...]]


def play_batch(batch):
    """Those games' rows of the log."""
    return [{"ruleset": name, "seed": seed, **play(name, seed)._asdict()} for name, seed in batch]


def play(name, seed):
    watch = watches[name]
    known, fired = set(watch.known), set(watch.fired)
    try:
        watch.begin(ruleset(**setups.arguments(name, seed)))
        sitting = Sitting(name, seed)
        sitting.play_out()
        states = [change.state for change in sitting.trace[::-50]]
        watch.try_one(states, partial(goes_another_way, name, seed, sitting.trace))
    except Exception:
        return Report("error", {}, [], [], traceback.format_exc())
    game = sitting.game
    kinds = [*game.rules.types(civcore.Action), *game.rules.types(civcore.Event)]
    seen = {type(each) for seat in range(game.players) for each in game.events(seat)}
    seen.update(type(record.action) for record in game.history if record.action)
    # Only what is new to this process is reported, which keeps the log short.
    watch.known.update(map(tag_of, kinds))
    watch.fired.update(map(tag_of, seen))
    news = sorted(watch.known - known), sorted(watch.fired - fired)
    return Report(game.result.reason, dict(sitting.done), *news)


class Sitting:
    def __init__(self, name, seed):
        self.name, self.seed, self.rng = name, seed, Random(seed)
        self.game = setups.start(name, seed)
        self.bots = setups.bots(name, self.game.players, self.rng)
        self.box = census(self.game)
        self.trace, self.done, self.asked = [], Counter(), Counter()

    def play_out(self):
        head_start = setups.has_head_start(self.name, self.seed)
        while not self.game.is_over:
            if head_start and self.game.state.round:
                head_start = False
                self._change(partial(setups.give_head_start, seed=self.seed))
            elif self._one_in(DECISIONS_A_RESIGNATION):
                self._resign()
            elif self._one_in(DECISIONS_A_RELOAD):
                self.game = reloaded(self.game)
                self.done["reloads"] += 1
            elif self._one_in(DECISIONS_A_TAKE_BACK):
                self._take_back()
            else:
                self._decide()
            if self._one_in(DECISIONS_A_CHECK) or self.game.is_over:
                check_position(self.game)
                check_conserved(self.game, self.box)
        reloaded(self.game)
        assert not {*self.game.result.winners} & {*self.game.state.resigned}, "a resigned seat won"

    def _one_in(self, n):
        return self.rng.random() * n < 1

    def _change(self, do):
        outcome = do(self.game)
        self.trace.append(Change(do, self.game.state, _menus(self.game)))
        return outcome

    def _decide(self):
        game, before = self.game, self.game.state
        seat = self.rng.choice(game.to_act)
        self.asked[before.round] += 1
        assert game.legal_actions(seat), f"seat {seat} is due to act, with no action"
        assert self.asked[before.round] < MAX_DECISIONS_A_ROUND, "a round does not end"
        action = self.bots[seat].choose(game.seat(seat), self.rng)
        self._change(lambda game: game.apply(seat, action))
        self.done["decisions"] += 1
        if game.rules.setup.game.id == "civ2010":
            check_stacking(before, game)
            check_markers(game)
        if "wisdom-and-warfare" in setups.RULESETS[self.name][1]:
            check_policies(game)

    def _resign(self):
        seat = self.rng.choice([*self.game.rules.contenders(self.game._g)])
        if seat not in self.game.state.resigned:
            self._change(partial(resign, seat=seat))
            self.done["resignations"] += 1

    def _take_back(self):
        """Try one of the last two to act, since a sealed answer can be taken back late."""
        if seats := [each.seat for each in self.game.history[-2:] if each.action]:
            allowed = self._change(partial(take_back, seat=self.rng.choice(seats)))
            self.done["take-backs" if allowed else "refused take-backs"] += 1


def _menus(game):
    return [*map(game.legal_actions, range(game.players))]


def goes_another_way(name, seed, trace, packs):
    game = setups.start(name, seed, packs)
    if _menus(game) != _menus(setups.start(name, seed)):
        return True
    for change in trace:
        change.repeat(game)
        if game.state != change.state or _menus(game) != change.menus:
            return True
    return False
