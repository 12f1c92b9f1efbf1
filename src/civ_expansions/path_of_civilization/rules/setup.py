"""Setting up: the boards, the event line and the Automa, and whether the box allows it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, zip_longest

from civcore import SetupError
from civcore.engine import unknown

from ..events import AutomaSetUp, CivilizationTaken, EventLineDrawn
from ..general.gains import receive, resolve
from ..model.ids import BATTLE_ROUNDS, CATEGORIES, CHALLENGE_ROUNDS, SLOTS
from ..model.ruleset import Context, Ruleset
from ..model.state import AutomaBoard, Player
from .philosophy import TOKENS_A_LEVEL
from .rounds import BeginRound

Plans = list[tuple[list[str], ...]]
"""The ways to fill some places, each giving the cards that may go in every place."""


@lru_cache(maxsize=16)
def challenge_plans(rules: Ruleset) -> Plans:
    """List the challenges for each round, under each way to give the rounds different types."""
    cards = [c for c in rules.challenges.values() if c.copies and (c.solo or not rules.solo)]
    named = {rules.challenges[name].round: name for name in rules.options.challenges}
    cards = [card for card in cards if named.get(card.round, card.id) == card.id]
    plans = [
        tuple(
            [card.id for card in cards if (card.round, card.type) == place]
            for place in zip(CHALLENGE_ROUNDS, types, strict=True)
        )
        for types in permutations(dict.fromkeys(c.type for c in cards), len(CHALLENGE_ROUNDS))
    ]
    return [plan for plan in plans if all(plan)]


@lru_cache(maxsize=16)
def automa_plans(rules: Ruleset) -> Plans:
    """List the action cards for each category, under each way to share out the strengths."""
    named = {rules.automa_actions[name].category: name for name in rules.options.automa_actions}
    cards = [c for c in rules.automa_actions.values() if named.get(c.category, c.id) == c.id]
    mix = rules.difficulties[rules.options.difficulty].strengths
    plans = [
        tuple(
            [card.id for card in cards if card.copies and (card.category, card.strength) == place]
            for place in zip(CATEGORIES, strengths, strict=True)
        )
        for strengths in dict.fromkeys(permutations(mix))
    ]
    return [plan for plan in plans if all(plan)]


@lru_cache(maxsize=64)
def _battles_to_draw(rules: Ruleset, round: int) -> list[str]:
    fitting = [each.id for each in rules.battles.values() if each.round == round and each.copies]
    return [name for name in fitting if name in rules.options.battles] or fitting


def _boards_to_deal(rules: Ruleset) -> list[str]:
    """List the boards to deal: for N players, numbers 1 to N. Alone, any but the Automa's."""
    boards = sorted(rules.civilizations.values(), key=lambda each: each.number)
    named = [each for each in rules.options.civilizations if each]
    names = [each.id for each in boards if each.copies and each.id not in named]
    if not rules.solo:
        return names[: rules.players - len(named)]
    return [name for name in names if _automas_to_draw(rules, name)]


def _automas_to_draw(rules: Ruleset, civilization: str) -> list[str]:
    cards = [each for each in rules.automas.values() if rules.options.automa in (None, each.id)]
    return [each.id for each in cards if each.copies and each.civilization != civilization]


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise SetupError(fault)


def _require_distinct(option: str, values: Sequence[object], what: str) -> None:
    for value, count in Counter(values).items():
        _require(count == 1, f"option {option}: two have the same {what}, {value}")


def check(rules: Ruleset) -> None:
    """Raise SetupError if the components and options cannot make a game."""
    options, players = rules.options, rules.players
    named = [each for each in options.civilizations if each]
    fault = f"option civilizations: there are only {players} seats"
    _require(len(options.civilizations) <= players, fault)
    _require_distinct("civilizations", named, "board")
    _require_distinct(
        "challenges", [rules.challenges[each].round for each in options.challenges], "round"
    )
    _require_distinct(
        "challenges", [rules.challenges[each].type for each in options.challenges], "type"
    )
    _require_distinct("battles", [rules.battles[each].round for each in options.battles], "round")
    if options.difficulty not in rules.difficulties:
        fault = unknown("level", options.difficulty, rules.difficulties)
        raise SetupError(f"option difficulty: {fault}")
    if rules.solo:
        _check_solo(rules)
    else:
        for name in ("automa", "automa_actions", "expert"):
            _require(not getattr(options, name), f"option {name}: only a solo game has an Automa")
    _check_box(rules)


def _check_box(rules: Ruleset) -> None:
    players = rules.players
    named = [each for each in rules.options.civilizations if each]
    _require(
        len(named) + len(_boards_to_deal(rules)) >= players,
        f"{players} players need as many boards",
    )
    _require(len(rules.starting) >= 2 * SLOTS, f"a player needs {2 * SLOTS} starting technologies")
    _require(challenge_plans(rules), "the challenges cannot give each round a different type")
    for round in BATTLE_ROUNDS:
        _require(_battles_to_draw(rules, round), f"there is no battle for round {round}")
    _require(max(2, players) in rules.market_cards, f"no market card is for {players} players")
    spaces, levels = [s.space for s in rules.population], [s.level for s in rules.philosophy]
    _require(
        spaces and spaces == [*range(len(spaces))],
        "the population spaces must be numbered from 0, with no gap or repeat",
    )
    _require(
        levels == [*range(1, len(levels) + 1)],
        "the philosophy levels must be numbered from 1, with no gap or repeat",
    )
    tokens = TOKENS_A_LEVEL * len(levels)
    _require(len(rules.decks["benefit"].pool) >= tokens, f"the track needs {tokens} benefits")


def _check_solo(rules: Ruleset) -> None:
    options = rules.options
    for name in options.challenges:
        _require(rules.challenges[name].solo, f"option challenges: {name!r} is not for solo play")
    categories = [rules.automa_actions[each].category for each in options.automa_actions]
    _require_distinct("automa_actions", categories, "category")
    mix = ", ".join(rules.difficulties[options.difficulty].strengths)
    _require(
        automa_plans(rules),
        f"option automa_actions: difficulty {options.difficulty} takes one card each of {mix}",
    )
    for name in filter(None, options.civilizations):
        _require(
            _automas_to_draw(rules, name), f"the Automa needs a civilization other than {name!r}"
        )


def _draw_by_plan(g: Context, name: str, plans: Plans) -> tuple[str, ...]:
    plan = plans[g.choose(f"{name}-plan", range(len(plans)))]
    return tuple([g.pick(name, cards) for cards in plan])


def set_up(g: Context) -> None:
    """Lay out a new game."""
    rules, state = g.rules, g.state
    state.decks = rules.decks.copy()
    state.library = {each.id: each.copies for each in rules.piles}
    state.benefits = ((),) * len(rules.philosophy)

    boards = _boards_to_deal(rules)
    for seat, named in zip_longest(rules.seats, rules.options.civilizations):
        name = named or boards.pop(g.choose("civilization", boards))
        state.players.append(Player(civilization=name, hand=rules.starting))
        g.emit(CivilizationTaken(seat, name))

    state.challenges = _draw_by_plan(g, "challenge", challenge_plans(rules))
    state.battles = tuple(
        [g.pick("battle", _battles_to_draw(rules, each)) for each in BATTLE_ROUNDS]
    )
    g.emit(EventLineDrawn(state.challenges, state.battles))

    if rules.solo:
        card = rules.automas[
            g.pick("automa", _automas_to_draw(rules, state.players[0].civilization))
        ]
        actions = _draw_by_plan(g, "automa-action", automa_plans(rules))
        state.automa = AutomaBoard(card=card.id, actions=actions, desires=card.priority)
        g.emit(AutomaSetUp(card.id, actions))

    for seat, player in enumerate(state.players):
        board = rules.civilizations[player.civilization]
        receive(g, seat, board.bonus, board.ref)
        resolve(g, board.outcomes, (seat,), board.ref)
    g.then(BeginRound())
