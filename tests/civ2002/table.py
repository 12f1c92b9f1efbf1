"""An empty world on which a test arranges a position, then starts one turn or one phase."""

import civcore
from civ_expansions.civ2002 import Piece, Settlement
from civ_expansions.civ2002.rules import rounds
from civ_expansions.civ2002.toolkit import Attacking, Moving, Purchasing, Trading
from civcore.testing import Scenario

HOMES = ("iceland", "aotearoa", "madagascar", "nippon", "antilles", "java")
TURNS = {"movement": Moving, "trade": Trading, "purchase": Purchasing}
PHASES = {
    "movement": rounds.MovementPhase,
    "trade": rounds.TradePhase,
    "production": rounds.ProductionPhase,
    "purchase": rounds.PurchasePhase,
    "end-of-round": rounds.ClosingPhase,
}


class Table(Scenario):
    """The placement draft stays pending underneath, so that play stops when a turn is over.

    Each seat has no gold and, unless listed in ``homeless``, a village on a far island.
    """

    def __init__(self, players=2, era="ancient", homeless=(), packs=(), plugins=(), **options):
        options = {"first_player": 0, **options}
        super().__init__(
            civcore.new_game(
                "civ2002", players=players, seed=1, options=options, packs=packs, expansions=plugins
            )
        )
        with self.game.edit() as state:
            state.era, state.round = era, 1
            for seat, player in enumerate(state.players):
                player.gold = 0
                if seat not in homeless:
                    player.settlements = (Settlement(HOMES[seat]),)
                    state.explored[HOMES[seat]] = None

    def set(self, seat, **fields):
        with self.game.edit() as state:
            for name, value in fields.items():
                setattr(state.players[seat], name, value)

    def settle(self, seat, region, size=1, marker=None):
        with self.game.edit() as state:
            state.players[seat].settlements += (Settlement(region, size),)
            state.explored[region] = marker

    def explored(self, region, marker=None):
        with self.game.edit() as state:
            state.explored[region] = marker

    def put(self, seat, space, *kinds, aboard=None, spent=0):
        """Place pieces, numbered on from the seat's last."""
        with self.game.edit() as state:
            player = state.players[seat]
            for kind in kinds:
                number = len(player.pieces) + 1
                player.pieces += (
                    Piece(number=number, kind=kind, space=space, aboard=aboard, spent=spent),
                )

    def know(self, *technologies, owner=None):
        """Put technologies in play, with no bonus."""
        with self.game.edit() as state:
            state.in_play += technologies
            if owner is not None:
                state.players[owner].technologies += technologies

    def turn(self, phase, seat=0):
        """Give one seat its turn in a phase."""
        with self.arrange() as g:
            g.state.phase = phase
            g.then(TURNS[phase](seat))

    def battles(self, seat=0):
        """Take a seat's movement as made."""
        with self.arrange() as g:
            g.state.phase = "movement"
            g.then(Attacking(seat))

    def phase(self, phase):
        """Play on for real from the start of a phase."""
        with self.arrange() as g:
            g.state.stack.clear()
            g.then(PHASES[phase]())

    def buy(self, technology, seat=0):
        """Buy a technology in its own era with exactly its price, and keep the turn open."""
        card = self.game.rules.technologies[technology]
        self.know(*(each for each in card.prerequisites if each not in self.state.in_play))
        self.set(seat, gold=card.cost + 1000)
        self.turn("purchase", seat)
        self.play(seat, f"buy-technology {technology}")

    def explore(self, marker, region="gaul", seat=0):
        """Have a new settler find that marker."""
        self.put(seat, region, "settler")
        self.fix("markers", marker)
        self.turn("movement", seat)
        return self.play(seat, f"explore {region}")

    def pass_until(self, reached):
        while not reached(self.state):
            self.play(self.game.to_act[0], "done")

    def player(self, seat):
        return self.state.players[seat]

    def gold(self):
        return [player.gold for player in self.state.players]

    def pieces(self, seat):
        return [(each.kind, each.space) for each in self.player(seat).pieces]

    def kinds(self, seat):
        return [each.kind for each in self.player(seat).pieces]

    def sizes(self, seat):
        """A seat's settlements, bar its island home."""
        settlements = self.player(seat).settlements
        return {each.region: each.size for each in settlements if each.region != HOMES[seat]}

    def told(self, cls):
        return [event for event in self.game.events(None) if isinstance(event, cls)]

    @property
    def idle(self):
        """Whether the turn that the test started is over."""
        return self.question(0) == "place-village"


def terms(itemised):
    return {term.source.code: term.amount for term in itemised.terms}
