"""What a seed stands for: the players and options, who plays, and any head start."""

from random import Random

import msgspec

import civcore
from civ_expansions import fame_and_fortune
from civcore.bots import create_bot
from civcore.civ2010 import toolkit
from civcore.plugins import ruleset
from civcore.testing import Scenario

RULESETS = {
    "civ2010": ("civ2010", [], range(2, 5)),
    "fame-and-fortune": ("civ2010", ["fame-and-fortune"], range(2, 6)),
    "wisdom-and-warfare": ("civ2010", ["wisdom-and-warfare"], range(2, 5)),
    "both-expansions": ("civ2010", ["fame-and-fortune", "wisdom-and-warfare"], range(2, 6)),
    "path": ("path", [], range(1, 6)),
    "civ2002": ("civ2002", [], range(2, 7)),
}
# A game of Path has a fifth of the decisions of the others.
GAMES = dict.fromkeys(RULESETS, 5000) | {"path": 25_000}
CHOICES = {
    "civ2010": {
        "rulings": ("rulebook", "faq"),
        "learning_game": (False,) * 19 + (True,),
        "max_rounds": (10, 20, 40),
    },
    "path": {"difficulty": range(1, 6)},
    "civ2002": {"length": ("full",) * 4 + ("medium", "short"), "max_rounds": (10, 20, 60)},
}
# Neighbouring seeds share their options, since each new set assembles a ruleset.
SEEDS_A_SETUP = 20


def _switches(options, rng):
    """A setting for each of an options Struct's flags, most often its default."""
    flags = {k: v for k, v in msgspec.structs.asdict(options).items() if isinstance(v, bool)}
    return {name: value if rng.random() < 0.65 else not value for name, value in flags.items()}


def arguments(name, seed):
    """Those of ``new_game``, but the seed."""
    game, expansions, counts = RULESETS[name]
    rng = Random(seed // SEEDS_A_SETUP)
    defaults, players = ruleset(game, expansions=expansions).options, rng.choice(counts)
    options = _switches(defaults, rng)
    options |= {key: rng.choice(values) for key, values in CHOICES[game].items()}
    if "fame-and-fortune" in expansions:
        options["fame-and-fortune"] = _switches(defaults.of(fame_and_fortune.Options), rng)
    if game == "path" and players > 1:
        del options["expert"]
    return {"game": game, "players": players, "expansions": expansions, "options": options}


def start(name, seed, packs=()):
    return civcore.new_game(**arguments(name, seed), seed=seed, packs=packs)


class Curious:
    """Plays as the heuristic bot does, but likes to try what it has not tried in this game."""

    def __init__(self, usual):
        self.usual, self.tried = usual, set()

    def choose(self, seat, rng):
        fresh = [each for each in seat.legal_actions() if self._idea(each) not in self.tried]
        action = rng.choice(fresh) if fresh and rng.random() < 0.4 else self.usual.choose(seat, rng)
        self.tried.add(self._idea(action))
        return action

    @staticmethod
    def _idea(action):
        return type(action), *(
            getattr(action, each, None) for each in ("source", "ability", "kind")
        )


def bots(name, players, rng):
    def seated(kind):
        bot = create_bot("heuristic" if kind == "curious" else kind, *RULESETS[name][:2])
        return Curious(bot) if kind == "curious" else bot

    kinds = rng.choice(
        [["random"], ["heuristic"], ["curious"], ["random", "easy", "heuristic", "curious"]]
    )
    return [seated(rng.choice(kinds)) for _ in range(players)]


def has_head_start(name, seed):
    """A third of the 2010 games skip ahead, since few reach their last techs and cards."""
    return RULESETS[name][0] == "civ2010" and Random(f"head start {seed}").random() < 1 / 3


def give_head_start(game, seed):
    rng, scenario = Random(seed), Scenario(game)
    with scenario.arrange() as g:
        for seat in range(game.players):
            for level in (1, 1, 1, 1, 2, 2, 2, 3, 3, 4):
                known = g.state.players[seat].techs
                techs = [t.id for t in g.rules.techs.values() if t.level == level]
                toolkit.learn(g, seat, rng.choice([t for t in techs if t not in known]))
            for resource in rng.sample(g.rules.market_resources, 2):
                toolkit.take_resource(g, seat, resource)
            for age in rng.sample(toolkit.AGES, 2):
                toolkit.draw_event(g, seat, age)
            toolkit.gain_great_person(g, seat)
            toolkit.gain_coin(g, seat)
            if seed % 2:
                _besiege(g, seat, rng)


def _besiege(g, seat, rng):
    """Put an army by the next player's capital, for bots seldom cross the map to fight."""
    capital = toolkit.cities_of(g, toolkit.opponents(g, seat)[0])[0]
    free = [s for s in g.rules.grid.outskirts(capital.centres) if toolkit.room_for(g, seat, s)]
    if free:
        toolkit.add_figure(g, seat, "army", rng.choice(free))
    for _ in range(3):
        toolkit.gain_unit(g, seat, rng.choice(list(toolkit.unit_ranks(g, seat))))
