"""The score pad, and the end of the game."""

from collections.abc import Iterable

from civcore.engine import Phrase, Step, rule
from civcore.toolkit import Terms, total

from ..events import Scored
from ..model.components import Card
from ..model.effects import Worth
from ..model.ruleset import Context
from . import solo

TECHNOLOGIES = Phrase("technologies", "technologies")
PHILOSOPHY = Phrase("philosophy", "philosophy")
POPULATION = Phrase("population", "population")
LEADERS = Phrase("leaders", "leaders")
WONDERS = Phrase("wonders", "wonders")
TOKENS = Phrase("tokens", "victory point tokens")
AGENTS = Phrase("agents", "remaining agents")

AGENTS_A_POINT = 2


def card_value(g: Context, seat: int, card: Card) -> int:
    """Return a card's printed VP, plus what its end effects give that seat."""
    if not card.effects:
        return card.vp
    return card.vp + sum([each.points(g, seat) for each in card.effects if isinstance(each, Worth)])


@rule
def score_pad(g: Context, seat: int) -> list[tuple[Phrase, int]]:
    """Return lines A to G of the score pad."""
    rules, player = g.rules, g.state.players[seat]

    def value(cards: Iterable[Card]) -> int:
        return sum([card_value(g, seat, card) for card in cards])

    philosophy = rules.philosophy[player.philosophy - 1].vp if player.philosophy else 0
    agents = player.ambassadors + player.builders + player.philosophers
    return [
        (TECHNOLOGIES, value(map(rules.technologies.__getitem__, player.technologies))),
        (PHILOSOPHY, philosophy),
        (POPULATION, rules.population[player.population].vp),
        (LEADERS, value(map(rules.leaders.__getitem__, player.leaders))),
        (WONDERS, value(map(rules.wonders.__getitem__, player.wonders))),
        (TOKENS, player.vp),
        (AGENTS, agents // AGENTS_A_POINT),
    ]


def score(g: Context, seat: int) -> int:
    """Return a seat's score if the game ended now."""
    return total(score_pad(g, seat))


def automa_score_terms(g: Context) -> Terms:
    """List the VP on the Automa's action cards."""
    cards = map(g.rules.automa_actions.__getitem__, solo.board(g).actions)
    return [(card.ref, card.vp) for card in cards]


def automa_score(g: Context) -> int:
    """Return the score that a solo player must beat."""
    return total(automa_score_terms(g))


class EndGame(Step):
    """Tied players share the win, but a tie with the Automa is a loss."""

    known_as = "final-scoring"

    def run(self, g: Context) -> None:
        scores = [score(g, seat) for seat in g.rules.seats]
        for seat, points in enumerate(scores):
            g.emit(Scored(seat, points))
        if g.rules.solo:
            g.emit(Scored(None, automa_score(g)))
            if scores[0] <= automa_score(g):
                g.finish("automa", ())
                return
        g.finish("points", [seat for seat in g.rules.seats if scores[seat] == max(scores)])
