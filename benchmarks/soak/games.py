"""Playing one game with the invariants on."""

import traceback
from collections import Counter, defaultdict
from functools import partial
from random import Random
from typing import NamedTuple

import civcore
from civcore.engine import tag_of
from civcore.plugins import ruleset
from civcore.testing import check_position

from . import setups
from .effects import Watch
from .invariants import census, check_conserved, check_markers, check_policies, check_stacking

MAX_DECISIONS_A_ROUND = 5000
DECISIONS_A_CHECK = 40

watches = defaultdict(Watch)


class Report(NamedTuple):
    """One game. ``known`` and ``met`` are the kinds of action and event, and the effects."""

    ending: str
    decisions: int
    known: set[str]
    met: set[str]
    error: str = ""


def play(name, seed):
    watch, trace = watches[name], []
    known, fired = set(watch.known), set(watch.fired)
    try:
        watch.begin(ruleset(**setups.arguments(name, seed)))
        game = setups.start(name, seed)
        play_out(name, seed, game, trace)
        states = [step[-1] for step in trace[::-50] if step]
        watch.try_one(states, partial(goes_another_way, name, seed, trace))
    except Exception:
        return Report("error", len(trace), set(), set(), traceback.format_exc())
    kinds = [*game.rules.types(civcore.Action), *game.rules.types(civcore.Event)]
    seen = {type(each) for seat in range(game.players) for each in game.events(seat)}
    seen.update(type(record.action) for record in game.history if record.action)
    return Report(
        game.result.reason,
        len(trace),
        {*map(tag_of, kinds)} | watch.known - known,
        {*map(tag_of, seen)} | watch.fired - fired,
    )


def play_out(name, seed, game, trace):
    rng, box, asked = Random(seed), census(game), Counter()
    bots, head_start = setups.bots(name, game.players, rng), setups.has_head_start(name, seed)
    stacks = game.rules.setup.game.id == "civ2010"
    policies = "wisdom-and-warfare" in setups.RULESETS[name][1]
    while not game.is_over:
        if head_start and game.state.round:
            head_start = False
            setups.give_head_start(game, seed)
            trace.append(None)
            continue
        seat, before = rng.choice(game.to_act), game.state
        menu = game.legal_actions(seat)
        asked[before.round] += 1
        assert menu, f"seat {seat} is due to act, with no action"
        assert asked[before.round] < MAX_DECISIONS_A_ROUND, "a round does not end"
        action = bots[seat].choose(game.seat(seat), rng)
        game.apply(seat, action)
        trace.append((seat, menu, action, game.state))
        if stacks:
            check_stacking(before, game)
            check_markers(game)
        if policies:
            check_policies(game)
        if rng.randrange(DECISIONS_A_CHECK) == 0 or game.is_over:
            check_position(game)
            check_conserved(game, box)
    assert civcore.load(game.save()).state == game.state, "the finished game does not reload"


def goes_another_way(name, seed, trace, packs):
    game = setups.start(name, seed, packs)
    for step in trace:
        if step is None:
            setups.give_head_start(game, seed)
            continue
        seat, menu, action, state = step
        if game.legal_actions(seat) != menu:
            return True
        game.apply(seat, action)
        if game.state != state:
            return True
    return False
