"""The order of a round."""

from civcore.engine import Step

from ..general.event_line import next_battle, next_challenge
from ..general.markets import stock_market
from ..model.ids import ROUNDS
from ..model.ruleset import Context
from ..model.state import begin_phase
from .battles import Fight
from .challenges import Destiny
from .deployment import Deploy
from .philosophy import Philosophise
from .project import Project
from .purchases import BuyLeader, BuyWonder, OpenLibrary, SurgeAtMarket
from .research import Research
from .scoring import EndGame


def phases(g: Context) -> list[Step]:
    """Return the steps of phases A to F."""
    seats = g.rules.seats
    wonders, leaders = BuyWonder(seats), BuyLeader(seats)
    markets: list[Step] = [wonders, leaders]
    if g.rules.solo:
        markets = [wonders, SurgeAtMarket("wonder"), leaders, SurgeAtMarket("leader")]
    return [Project(), Deploy(), Philosophise(), *markets, Research(), OpenLibrary(), EndRound()]


class BeginRound(Step):
    """A new round: the markets are stocked, and each player takes their technologies in hand."""

    known_as = "start-of-round"

    def run(self, g: Context) -> None:
        if not g.next_round():
            return
        begin_phase(g.state, "project")
        # A solo game is laid out as for two.
        supply = g.rules.market_cards[max(2, g.rules.players)].rounds[g.state.round - 1]
        stock_market(g, "wonder", supply.level, supply.wonders)
        stock_market(g, "leader", supply.level, supply.leaders)
        for player in g.state.players:
            player.hand = player.left + player.right + player.hand
            player.left = player.right = ()
        g.then(*phases(g))


class EndRound(Step):
    """Phase F."""

    known_as = "event"

    def run(self, g: Context) -> None:
        now = g.state.round
        begin_phase(g.state, "event")
        if (challenge := next_challenge(g)) and challenge.round == now:
            g.then(Destiny(challenge.id))
        if (battle := next_battle(g)) and battle.round == now:
            g.then(Fight(battle.id))
        g.then(BeginRound() if now < ROUNDS else EndGame())
