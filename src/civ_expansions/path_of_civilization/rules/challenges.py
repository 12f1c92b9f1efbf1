"""Phase F, in rounds 3, 5, 7 and 9: a challenge's destiny, then its history."""

from civcore.engine import Cause, Phrase, Step, rule
from civcore.toolkit import total

from ..events import ChallengeBegan, HistoryCounted
from ..general.event_line import empty_bowl, move_bowl
from ..general.gains import ONE, receive, resolve
from ..model.components import Challenge
from ..model.gain import Gain, combined, times
from ..model.ids import ChallengeId
from ..model.ruleset import Context
from . import solo

CARDS = Phrase("cards", "cards")
SAGES = Phrase("sages", "sages")


@rule
def history_terms(g: Context, seat: int, challenge: Challenge) -> list[tuple[Phrase, int]]:
    """List what a seat's history points add up from."""
    player = g.state.players[seat]
    cards = [card.type for card in g.rules.owned(player)].count(challenge.type)
    return [(CARDS, cards), (SAGES, player.sages)]


def history_reward(g: Context, challenge: Challenge, points: int) -> Gain:
    """Return what so many history points give: as many VP, any threshold's, and the bonus."""
    reached = [each for each in challenge.thresholds if points >= each.points]
    if reached and not g.rules.options.add_thresholds:
        reached = [max(reached, key=lambda each: each.points)]
    vp = points + sum(each.vp for each in reached)
    return combined(times(ONE["vp"], vp), times(challenge.bonus, points // challenge.divisor))


class Destiny(Step):
    """The upper half of a challenge, which applies to every player."""

    known_as = "challenge"
    challenge: ChallengeId

    def caused_by(self) -> Cause:
        card = f"challenge:{self.challenge}"
        return Cause(card)

    def run(self, g: Context) -> None:
        challenge = g.rules.challenges[self.challenge]
        g.emit(ChallengeBegan(challenge.id))
        if challenge.powers:
            g.state.lasting += (challenge.id,)
        resolve(g, challenge.outcomes, g.rules.seats, challenge.ref)
        g.then(History(challenge.id))


class History(Step):
    """The lower half: each player counts history points, and spends all their sages."""

    known_as = "challenge"
    challenge: ChallengeId

    def caused_by(self) -> Cause:
        card = f"challenge:{self.challenge}"
        return Cause(card)

    def run(self, g: Context) -> None:
        challenge = g.rules.challenges[self.challenge]
        for seat in g.rules.seats:
            points = total(history_terms(g, seat, challenge))
            empty_bowl(g, seat, "sages")  # Before the bonus, whose sages serve the next challenge.
            g.emit(HistoryCounted(seat, points))
            receive(g, seat, history_reward(g, challenge, points), challenge.ref)
        move_bowl(g, "sages", challenge.ref)
        if g.rules.solo:
            solo.react_to_challenge(g, challenge.type)
