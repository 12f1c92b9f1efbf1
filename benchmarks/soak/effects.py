"""Which of the box's effects have fired.

An outcome has fired once resolving it has changed something. A lasting effect has fired once a
game, replayed without it, has gone another way.
"""

from collections import Counter
from functools import wraps

import msgspec
from msgspec.structs import asdict, astuple, replace

import civcore
from civ_expansions import civ2002, fame_and_fortune
from civ_expansions import path_of_civilization as path
from civcore import civ2010
from civcore.engine import Effect
from civcore.plugins import export_pack

OUTCOMES = (civ2010.Outcome, path.Outcome, civ2002.Outcome)
# A card of that game with no lasting effect left would not be turned face up, so one stays.
INERT = {"civ2010": (civ2010.Modifier(quantity="coins"),)}
HOLDINGS = ("players", "cities", "lasting", "automa")


def _outcomes_in(value):
    if isinstance(value, OUTCOMES):
        yield value
    if isinstance(value, msgspec.Struct | tuple):
        for each in value if isinstance(value, tuple) else astuple(value):
            yield from _outcomes_in(each)


def _is_lasting(value):
    """One that holds outcomes is judged by them, and a threshold only heads other effects."""
    plain = isinstance(value, Effect) and not isinstance(value, fame_and_fortune.Threshold)
    return plain and not any(_outcomes_in(value))


def _name(card, place, effect):
    return f"{card.ref} [{place}] {effect.describe()}"


def outcomes(rules):
    """The name of each outcome, by its identity, since many cards have equal ones."""
    return {
        id(each): _name(card, number, each)
        for card in rules.catalogue.values()
        for number, each in enumerate(_outcomes_in(card))
    }


def lasting(rules):
    """For the name of each lasting effect, its component without it."""
    inert = INERT.get(rules.setup.game.id, ())
    return {
        _name(card, field, each): replace(card, **{field: held[:n] + inert + held[n + 1 :]})
        for card in rules.catalogue.values()
        for field, held in asdict(card).items()
        if isinstance(held, tuple)
        for n, each in enumerate(held)
        if _is_lasting(each)
    }


class Watch:
    """One process's record for one ruleset, under any options."""

    current = None

    def __init__(self):
        self.known, self.fired, self.trials = set(), set(), Counter()
        self.rules, self.games = None, 0

    def begin(self, rules):
        """Watch the games that are played from now on."""
        if rules is not self.rules:
            self.rules, self.outcomes, self.lasting = rules, outcomes(rules), lasting(rules)
            self.known.update(self.outcomes.values(), self.lasting)
            for cls in (cls for base in OUTCOMES for cls in family(base)):
                if "resolve" in vars(cls) and not hasattr(cls.resolve, "__wrapped__"):
                    cls.resolve = _watched(cls.resolve)
        self.games += 1
        Watch.current = self

    def try_one(self, states, differs):
        """Put to ``differs(packs)`` one lasting effect that was held in those states."""
        Watch.current = None
        holdings = [getattr(state, name, ()) for state in states for name in HOLDINGS]
        held = set(msgspec.json.encode(holdings).decode().split('"'))
        due = [
            name
            for name, card in self.lasting.items()
            if name not in self.fired and self.trials[name] < 20 + self.games / 10
            if card.id in held or card.ref in held
        ]
        if due:
            name = min(due, key=self.trials.__getitem__)
            self.trials[name] += 1
            if differs([civcore.Pack("without", export_pack(self.rules, [self.lasting[name]]))]):
                self.fired.add(name)


def family(cls):
    return [cls, *(each for child in cls.__subclasses__() for each in family(child))]


def _watched(resolve):
    def trace(g):
        return msgspec.json.encode((g.state, g._queue, len(g._told)))

    @wraps(resolve)
    def watched(outcome, g, *args):
        watch = Watch.current
        name = watch and watch.outcomes.get(id(outcome))
        if not name or name in watch.fired:
            return resolve(outcome, g, *args)
        before = trace(g)
        resolve(outcome, g, *args)
        if trace(g) != before:
            watch.fired.add(name)
        return None

    return watched
