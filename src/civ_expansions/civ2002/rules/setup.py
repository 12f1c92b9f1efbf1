"""Setting up: the placement draft, the dealt technologies and the starting markers."""

from collections.abc import Iterable, Sequence

from civcore import SetupError
from civcore.engine import Action, Deck, Phrase, Question, Refusal, SeatNumber, Step

from ..general.pieces import place_piece
from ..general.settlements import found_village, settlement_in
from ..general.technologies import gain_technology
from ..model.answers import PickSpace
from ..model.ids import ERAS
from ..model.ruleset import Context, Ruleset
from ..model.state import Player
from .exploration import MARKERS, RevealMarker
from .rounds import BeginRound

STARTING_GOLD = 20
STARTING_VILLAGES = 2
BLANKS_REMOVED_PER_PLAYER = 2

NOT_A_FREE_REGION = Phrase("not-a-free-region", "Start in a land region with no settlement.")


def marker_deck(rules: Ruleset) -> Deck:
    """Return the exploration markers, less the blanks that ``fewer_blanks`` takes out."""
    pool = [*rules.deck("marker", rules.markers.values()).pool]
    if rules.options.fewer_blanks:
        blanks = [each for each in pool if rules.markers[each].role == "blank"]
        for blank in blanks[: BLANKS_REMOVED_PER_PLAYER * rules.players]:
            pool.remove(blank)
    return Deck(kind="marker", pool=tuple(pool), recycles=False)


def _first_technologies(rules: Ruleset) -> list[str]:
    """Return the technologies that can be dealt: the ancient ones with no prerequisite."""
    cards = rules.technologies.values()
    return [card.id for card in cards if card.era == "ancient" and not card.prerequisites]


def check(rules: Ruleset) -> None:
    """Raise SetupError if the map and the components cannot make a game for these players."""
    regions, markers = len(rules.board.regions), len(marker_deck(rules).pool)
    villages = STARTING_VILLAGES * rules.players
    if regions < villages:
        raise SetupError(f"{rules.players} players need {villages} land regions")
    if markers < regions:
        raise SetupError(f"the map has {regions} land regions, but there are {markers} markers")
    if len(_first_technologies(rules)) < rules.players:
        raise SetupError("each player needs an ancient technology that has no prerequisites")
    if set(rules.eras) != set(ERAS):
        raise SetupError(f"the eras must be {', '.join(ERAS)}")
    sizes = len(rules.components["settlement-size"])
    if not sizes or sorted(rules.sizes) != [*range(1, sizes + 1)]:
        raise SetupError("the sizes of settlement must run from 1, with no gap and none twice")


def _roll_for_first(g: Context) -> int:
    """Return the first player: the option's, or one drawn with the even chances of a roll-off."""
    named = g.rules.options.first_player
    return g.pick("first-player", range(g.rules.players)) if named is None else named


def set_up(g: Context) -> None:
    """Hand out the gold, and queue the placing of villages: clockwise, then back again."""
    state = g.state
    state.decks[MARKERS] = marker_deck(g.rules)
    state.players = [Player(gold=STARTING_GOLD) for _ in range(g.rules.players)]
    state.first_player = _roll_for_first(g)
    order = g.rules.clockwise[state.first_player]
    g.then(*map(PlaceVillage, order + order[::-1]), *map(DealTechnology, order))
    g.then(RevealStartingMarkers(), BeginPlay())


class PlaceVillage(Question):
    known_as = "setting-up"
    text = "Where do you place a village, a settler and an army?"

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        taken = {each.region for player in g.state.players for each in player.settlements}
        return [PickSpace(region) for region in g.rules.board.regions if region not in taken]

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_A_FREE_REGION if isinstance(action, PickSpace) else None

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Take the first region with land beside it, and no settlement there."""
        land = g.rules.board.land
        regions = [each for each in menu if isinstance(each, PickSpace) and land[each.space]]
        open_ones = (r for r in regions if not any(settlement_in(g, n) for n in land[r.space]))
        return next(open_ones, menu[0])

    def answer(self, g: Context, action: PickSpace) -> None:
        found_village(g, self.seat, action.space)
        for kind in g.rules.piece_types.values():
            for _ in range(kind.starting):
                place_piece(g, self.seat, kind.id, action.space)


class DealTechnology(Step):
    known_as = "setting-up"
    seat: SeatNumber

    def run(self, g: Context) -> None:
        if left := [each for each in _first_technologies(g.rules) if each not in g.state.in_play]:
            gain_technology(g, self.seat, g.pick("technology", left))


class RevealStartingMarkers(Step):
    """The markers under the villages are turned over, in the order of placing."""

    known_as = "setting-up"

    def run(self, g: Context) -> None:
        order, players = g.rules.clockwise[g.state.first_player], g.state.players
        firsts = [(seat, each) for seat in order for each in players[seat].settlements[:1]]
        seconds = [(seat, each) for seat in order[::-1] for each in players[seat].settlements[1:]]
        g.then(*[RevealMarker(seat, village.region) for seat, village in firsts + seconds])


class BeginPlay(Step):
    known_as = "setting-up"

    def run(self, g: Context) -> None:
        g.then(BeginRound(_roll_for_first(g)))
