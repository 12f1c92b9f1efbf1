"""Takes choices in copies of a game, and compares what each said with what then happens."""

from collections import Counter
from random import Random
from unittest.mock import patch

from civcore.bots import create_bot
from civcore.civ2010 import events
from civcore.civ2010.general import tokens
from civcore.engine import GameEnded, Offer, RoundBegan
from civcore.toolkit import ACCEPT

WAITS = ("respond", "consent", "may-turn-up")
SEQUELS = {
    "use": ("choose", "pay"),
    "choose": ("choose", "pay"),
    "go": ("travel",),
    "place-item": ("choose",),
    "produce": ("split-production",),
    "advance-culture": ("leap",),
    "research": ("choose-research", "buy-second-tech"),
}
"""By action or by question, the questions that lie between an answer and what it set out to do."""
ATTACKS = ("attacks-city", "attacks-army", "attacks-barbarians", "looses-barbarians")
REMOVALS = (
    "replaces-building",
    "replaces-wonder",
    "replaces-great-person",
    "destroys-own-building",
)
VAGUE = (
    "no-peaceful-square",
    "no-free-square",
    "one-free-square",
    "growth-replaces-a-piece",
    "destroys-own-city",
)
"""Warnings that cannot yet name the square."""
FIGURES_GIVEN_UP = ("spends-army", "spends-scout", "spends-halted-figures", "kills-own-figures")


def audit_game(game, seed, bot=None, tried=2, check=None):
    """Play a game out, checking the choice taken and a few others. Count the codes met."""
    rng, met = Random(seed), Counter()
    player = bot and create_bot(bot, "civ2010", [each.id for each in game.rules.setup.expansions])
    told = {seat: [] for seat in range(game.players)}
    while not game.is_over:
        seat = game.to_act[0]
        menu = game.menu(seat)
        if _question(game) in ("start-of-turn", "trading", "city-management", "movement"):
            told[seat] = []
        telling = [choice for choice in menu if choice.warnings or choice.group == "use"]
        for choices in (menu, telling):
            for choice in rng.sample(choices, min(tried, len(choices))):
                (check or check_choice)(game, seat, choice, told[seat])
                met.update(each.code for each in choice.cost + choice.warnings)
        action = player.choose(game.seat(seat), rng) if player else rng.choice(menu).action
        (taken,) = [choice for choice in menu if choice.action == action]
        told[seat] += taken.cost + taken.warnings
        game.apply(seat, action)
    return met


def _question(game):
    return None if game.is_over else game.view(game.to_act[0]).question.kind


def _is_unopposed_sequel(trial, seat, sequels):
    kind = _question(trial)
    if kind and "choose-research" in sequels and seat not in trial.to_act:
        return True
    if kind == "travel":  # A seat with secrets is asked even about a step that it must take.
        menu = trial.legal_actions(trial.to_act[0])
        return sum(not isinstance(action, Offer) for action in menu) == 1 and kind in sequels
    return kind in (*WAITS, *sequels)


def carried_out(game, seat, choice):
    """Return the events of a choice that nobody opposes, and the costs and warnings on the way."""
    trial, question = game.copy(), _question(game)
    said = [*choice.cost, *choice.warnings]
    seen = [*trial.apply(seat, choice.action)]
    sequels = SEQUELS.get(choice.group) or SEQUELS.get(question, ())
    ends = RoundBegan if choice.group == "research" else events.PhaseBegan | events.BattleBegan
    while _is_unopposed_sequel(trial, seat, sequels) and not any(isinstance(e, ends) for e in seen):
        due, kind = trial.to_act[0], _question(trial)
        answer = ACCEPT if kind == "consent" else trial.default_action(due)
        if due == seat and kind == "choose":
            (picked,) = [each for each in trial.menu(seat) if each.action == answer]
            said += picked.cost + picked.warnings
        before = len(trial.events(seat))
        trial.apply(due, answer)
        seen += trial.events(seat, before)
    return seen, said


def _with(messages, *codes):
    return [each for each in messages if each.code in codes]


def _amount(messages, code):
    return sum(each.params["amount"] for each in _with(messages, code))


def _squares(messages, *codes):
    return {each.params["square"] for each in _with(messages, *codes)}


def _own(seen, seat, kind):
    """The events of a kind that befall a seat by its own doing, or by a deal."""
    return [
        event
        for event in seen
        if isinstance(event, kind) and event.seat == seat
        if event.cause.by == seat or event.cause.what == "deal"
    ]


def check_choice(game, seat, choice, told):
    """Raise AssertionError unless a choice does as it says, and no harm that was never told.

    ``told`` is what the seat's earlier choices said, since its go's own menu.
    """
    question = _question(game)
    seen, said = carried_out(game, seat, choice)
    story = (
        f"{question}: {choice.action} says {[*map(str, said)]}, after {[*map(str, told)]}: {seen}"
    )
    # These go on with something whose cost was told as it was begun.
    is_begun = choice.group != "use" and question in (*WAITS, "choose", "pay", "leap")
    if not is_begun and not any(isinstance(event, GameEnded) for event in seen):
        _check_cost(seat, choice, seen, said, story)
    _check_harm(seat, seen, said, told, story)
    if (
        choice.group in ("use", "accept", "steal-trade", "loot", "sell-find")
        or question == "choose"
    ):
        with patch.object(tokens, "MAX_TRADE", 99):
            uncapped, _ = carried_out(game, seat, choice)
        changes = _own(uncapped, seat, events.AmountChanged)
        dials = [e.now for e in changes if e.what == "trade" and e.change > 0]
        lost = max([27, *dials]) - 27
        assert _amount(said, "trade-lost") == lost or _with(told, "trade-lost"), story


def _check_cost(seat, choice, seen, said, story):
    losses = [
        event
        for event in _own(seen, seat, events.AmountChanged)
        if event.change < 0 and (event.cause.what == "research") == (choice.group == "research")
    ]
    for what in ("trade", "culture"):
        spent = -sum(event.change for event in losses if event.what == what)
        if what == "trade" and (at_most := _amount(said, "spends-trade-at-most")):
            assert spent in (0, at_most), story
        else:
            assert _amount(said, f"spends-{what}") == spent, story
    acted = any(isinstance(e, events.CityActionDeclared) and e.seat == seat for e in seen)
    assert acted == bool(_with(said, "spends-city-action", "spends-any-city-action")), story
    lost_coin = bool(_own(seen, seat, events.CoinLost))
    assert lost_coin == bool(_with(said, "spends-coin-token", "spends-any-coin-token")), story


def _check_harm(seat, seen, said, told, story):
    removed = {event.square for event in _own(seen, seat, events.PieceRemoved)}
    began = [e for e in seen if isinstance(e, events.BattleBegan) and e.defender != seat]
    battles = {event.square for event in began if event.seat in (seat, None)}
    captured = {
        event.square
        for event in seen
        if isinstance(event, events.FiguresRemoved) and event.cause.what == "capture"
        if event.cause.by == seat
    }
    for happened, codes in ((removed, REMOVALS), (battles, ATTACKS), (captured, ["kills-scouts"])):
        assert happened <= _squares(said + told, *codes) or _with(said + told, *VAGUE), story
        # A lone square is filled unasked, but only once the other item of two has been placed.
        placing = any(isinstance(event, events.CityActionExtended) for event in seen)
        assert _squares(said, *codes) <= happened or placing, story
    given_up = [e for e in _own(seen, seat, events.FiguresRemoved) if e.cause.what != "battle"]
    assert not given_up or _with(said + told, *FIGURES_GIVEN_UP), story
