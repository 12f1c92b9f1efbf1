"""A bare table on which one step of a round can be played by itself."""

from collections import Counter
from random import Random

import civcore
from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import Gain
from civ_expansions.path_of_civilization.bot import HeuristicBot
from civ_expansions.path_of_civilization.rules.battles import Fight
from civ_expansions.path_of_civilization.rules.challenges import Destiny
from civ_expansions.path_of_civilization.rules.deployment import Deploy
from civ_expansions.path_of_civilization.rules.philosophy import Philosophise
from civ_expansions.path_of_civilization.rules.project import Project
from civ_expansions.path_of_civilization.rules.purchases import BuyLeader, BuyWonder, OpenLibrary
from civ_expansions.path_of_civilization.rules.research import Research
from civ_expansions.path_of_civilization.rules.rounds import BeginRound, phases
from civ_expansions.path_of_civilization.rules.scoring import EndGame
from civcore.testing import Scenario

BOARDS = ("egypt", "maya", "rome", "china", "assyria")
FIGURES = (*Gain.__struct_fields__, "philosophy")
CHALLENGES = ("nomadic-tribes", "distillation", "missionaries", "military-tradition")
BATTLES = ("cremera", "roncevaux", "sekigahara", "verdun")


def amounts(text):
    """``"2 sages, -1 vp"`` as a dict."""
    pairs = [each.split() for each in text.split(",") if each.strip()]
    return {name: int(amount) for amount, name in pairs}


class Coverage(set):
    """The ids of the components whose outcome some test asserts."""

    def __call__(self, *ids):
        self.update(ids)
        return lambda test: test

    def cases(self, table):
        self.update(table)
        return table.items()


class Table(Scenario):
    """Egypt, Maya, Rome, China and Assyria in that order, with nothing, before empty markets."""

    def __init__(self, players=2, *, expansions=(), packs=(), **options):
        options = {"civilizations": BOARDS[:players], **options}
        game = civcore.new_game(
            "path", players=players, seed=1, options=options, expansions=expansions, packs=packs
        )
        super().__init__(game)
        with game.edit() as state:
            state.decks = dict(self.rules.decks)
            state.wonders = state.leaders = ()
            state.challenges, state.battles = CHALLENGES, BATTLES
            state.stack = [Project()]
            for player in state.players:
                for name in FIGURES:
                    setattr(player, name, 0)
        self.mark()

    def __getitem__(self, seat):
        return self.state.players[seat]

    def set(self, seat, **fields):
        with self.game.edit() as state:
            for name, value in fields.items():
                setattr(state.players[seat], name, value)
        return self.mark()

    def lay(self, **fields):
        with self.game.edit() as state:
            for name, value in fields.items():
                setattr(state, name, value)
        return self

    def own(self, seat, *cards):
        """Give cards without their effects: retired technologies, buried leaders, wonders."""
        zones = {"technology": "retired", "leader": "graveyard", "wonder": "wonders"}
        with self.game.edit() as state:
            for name in cards:
                zone = zones[self.card(name).kind]
                setattr(state.players[seat], zone, (*getattr(state.players[seat], zone), name))
        return self

    def card(self, name):
        return next(c for c in self.rules.catalogue.values() if c.id == name)

    def mark(self):
        self._marked = self.state
        return self

    def change(self, seat=0):
        """What has changed for a seat since it was set, or since the last mark."""
        before, now = self._marked.players[seat], self[seat]
        changes = {name: getattr(now, name) - getattr(before, name) for name in FIGURES}
        return {name: amount for name, amount in changes.items() if amount}

    def gained(self, source, seat=0):
        """All that the log says a seat has gained from one component."""
        sums = Counter()
        for event in self.game.events(None):
            if getattr(event, "source", None) == self.card(source).ref and event.seat == seat:
                sums.update(dict(event.gain.amounts))
        return dict(sums)

    @property
    def settled(self):
        """Whether the steps that were run have nothing more to ask."""
        return self.state.stack == [Project()]

    def run(self, *steps):
        with self.game.edit() as state:
            state.stack, state.sealed = [Project(), *reversed(steps)], ()
        return self

    def deploy(self):
        return self.run(Deploy())

    def philosophise(self):
        return self.run(Philosophise())

    def research(self):
        return self.run(Research())

    def library(self):
        return self.run(OpenLibrary())

    def market(self, *names):
        kind = self.card(names[0]).kind
        self.lay(**{f"{kind}s": names})
        return self.run((BuyWonder if kind == "wonder" else BuyLeader)(self.rules.seats))

    def all_content(self):
        """Have everyone who is asked about open claims keep their own, or keep passing."""
        while self.game.view(None).revisions_left:
            seat = self.game.to_act[0]
            held = [claim.card for claim in self.game.view(None).claims if claim.seat == seat]
            self.play(seat, f"buy {held[0]}" if held else "decline")
        return self

    def buy(self, name, seat=0):
        """Hand a seat the price of a card, and have it buy that card."""
        card = self.card(name)
        funds = self.query.price(seat, name).total
        with self.game.edit() as state:
            player = state.players[seat]
            setattr(player, card.currency, getattr(player, card.currency) + funds)
        if card.kind == "technology":
            stock = self.state.library
            self.lay(library={each: stock[each] * (each == name) for each in stock}).library()
            return self.lay(library={**stock, name: self.state.library[name]})
        self.market(name).play(seat, f"buy {card.ref}")
        return self

    def _line_up(self, name):
        card = self.card(name)
        row = f"{card.kind}s"
        line = [name if self.card(c).round == card.round else c for c in getattr(self.state, row)]
        return self.lay(round=card.round, **{row: tuple(line)})

    def challenge(self, name):
        return self._line_up(name).run(Destiny(name))

    def battle(self, name):
        return self._line_up(name).run(Fight(name))

    def evolution(self, round):
        """Phase C of that round."""
        self.lay(round=round)
        with self.arrange() as g:
            steps = phases(g)
        return self.run(*steps[steps.index(Philosophise()) : steps.index(Research())])

    def next_round(self):
        return self.run(BeginRound())

    def end(self):
        return self.run(EndGame()).game.result

    def pad(self, seat=0):
        return {term.source.code: term.amount for term in self.query.score(seat).terms}

    def discount(self, name, seat=0):
        return self.card(name).cost - self.query.price(seat, name).total

    def discounts(self, seat=0):
        """The cards whose price differs from the printed cost, and by how much less."""
        changes = {c.id: self.discount(c.id, seat) for c in self.rules.cards.values()}
        return {name: change for name, change in changes.items() if change}

    def ids(self, kind, **fields):
        """The ids of the components of a kind whose fields have those values."""
        return [
            each.id
            for each in self.rules.components[kind].values()
            if all(getattr(each, name) == value for name, value in fields.items())
        ]


def with_copies(kind, name, copies):
    """Packs under which the box has enough of a component for a position that repeats it."""
    text = f'game = "path"\n{kind} = [{{ id = "{name}", copies = {copies} }}]'
    return [civcore.Pack("more copies", text)]


def positions(players, seed, bots=()):
    game, rng, bot = path.new_game(players=players, seed=seed), Random(seed), HeuristicBot()
    while not game.is_over:
        yield game
        seat = rng.choice(game.to_act)
        legal = game.legal_actions(seat)
        game.apply(seat, bot.choose(game.seat(seat), rng) if seat in bots else rng.choice(legal))
    yield game


def hook(game, name):
    return game.rules.provided(f"civcore_{name}")[-1]


def panel(game, name, seat=0):
    return next(each for each in game.panels(seat) if each.id == name)


def row(panel, label):
    (found,) = [each for each in panel.rows if each.label.text == label]
    return found


def items(panel, label):
    return [item.label.text for item in row(panel, label).items]


def terms(row):
    return {term.source.text: term.amount for term in row.terms}


def labels(panel):
    return [each.label.text for each in panel.rows]
