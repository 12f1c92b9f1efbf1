"""Using an ability: choose its targets, get consent, pay, announce it, resolve it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from civcore.engine import (
    Action,
    Candidates,
    Cause,
    Message,
    Offer,
    Phrase,
    Question,
    Refusal,
    SeatNumber,
    Secret,
    Step,
    rule,
)
from civcore.toolkit import ACCEPT, DECLINE, DONE

from ... import events
from ...general.cards import discard_held, held, hold, recover, release_shown
from ...general.effects_in_force import effects_in_force, permitted
from ...general.notices import amounts_spent, least_harmful, own_answers, tokens_spent
from ...general.tokens import change_culture, change_trade, without
from ...model.answers import PickOption, PickToken
from ...model.components import MAX_ABILITIES, CultureEvent, Reward
from ...model.effects import Ability, Outcome, Outcomes, Play, Substitute, Timing
from ...model.ids import Ref, ResourceId, Source
from ...model.keys import Permission
from ...model.ruleset import CardAbility, Context
from ...model.state import Figure
from . import foresight
from .any_time import is_free_to_act
from .attempts import (
    Aims,
    Attempt,
    Picks,
    aim_next,
    figures_picked,
    is_still_aimed,
    victims,
    with_figures_found,
)
from .availability import ABILITY_USED, ability_refusal, could_use, worth_judging
from .payment import SUBSTITUTED, means_of_payment, owed_for, ways_to_pay
from .targets import note_veto, options, possible
from .timing import Announcement, Timed, announce

NOT_YOURS = Phrase("not-yours", "You do not have {source:name} in force or in hand.")
WRONG_TIME = Phrase("wrong-time", "{source:name} cannot be used at this time.")
NOT_A_TARGET = Phrase("not-a-target", "That is not a legal choice for this effect.")
CANNOT_PAY = Phrase("cannot-pay", "You hold no such token that can pay for this.")
_CHOOSE = Phrase("choose", "{source:name}: {description}")
_CONSENT = Phrase("consent", "Allow {source:name} to be aimed at you?")
_USE = Phrase("use", "{source:name}. {description}")
_OPTION = Phrase("pick-alternative", "{description}").under("pick-option")
_PAY = Phrase("pay", "Pay {resource:words} for {source:name}.")
_PAY_ANY = Phrase("pay-any", "Pay any resource for {source:name}.").under("pay")


def _saying_what_it_does(
    g: Context, phrase: Phrase, effect: Outcome | Ability, **params: str
) -> Message:
    """Word a phrase about an effect. Its parameter ``effect`` is the description in English."""
    key = (phrase, effect, *params.values())
    if key not in g.rules._descriptions:
        with g.rules.naming():
            description = effect.in_words()
        message = g.say(phrase, description=description, effect=description.text, **params)
        g.rules._descriptions[key] = message
    return g.rules._descriptions[key]


def _cause_of(play: Play) -> Cause:
    return Cause(play.source, play.seat)


def perform(g: Context, play: Play, outcomes: Sequence[Outcome]) -> None:
    """Queue outcomes that cost nothing and cannot be cancelled. Impossible ones are skipped."""
    if outcomes:
        g.then(Perform(replace(play, picks=()), tuple(outcomes)))


class Perform(Step):
    """Begins the first of the outcomes, or passes over it if it cannot be done."""

    known_as = "card"
    play: Play
    do: Outcomes

    def caused_by(self) -> Cause:
        return _cause_of(self.play)

    def run(self, g: Context) -> None:
        if possible(g, self.do[0], self.play):
            _choose(g, Attempt(play=self.play, do=self.do), declared=False)
        else:
            perform(g, self.play, self.do[1:])


class Resolve(Step):
    """Carries out the first of the outcomes, whose choices are made, then begins the next."""

    known_as = "card"
    play: Play
    do: Outcomes
    aims: Aims = ()
    recheck: bool = False
    """Whether the choices were made before an earlier outcome resolved, which may spoil them."""
    figures: tuple[Figure, ...] = ()
    """The figures that those choices named."""

    def caused_by(self) -> Cause:
        return _cause_of(self.play)

    def run(self, g: Context) -> None:
        later = zip_longest(self.do[1:], self.aims)
        steps = [self._step_for(g, outcome, picks) for outcome, picks in later]
        if not self.recheck:
            self.do[0].resolve(g, self.play)
        elif (play := with_figures_found(g, self.play, self.figures)) and is_still_aimed(
            g, self.do[0], play
        ):
            self.do[0].resolve(g, play)
        g.then(*steps)

    def _step_for(self, g: Context, outcome: Outcome, picks: Picks | None) -> Step:
        play = replace(self.play, picks=picks or ())
        if picks is None:
            return Perform(play, (outcome,))
        return Resolve(play, (outcome,), recheck=True, figures=figures_picked(g, picks))


def _choose(g: Context, attempt: Attempt, *, declared: bool) -> None:
    """Ask for the next choice or, once all are made, for the consent of those who can veto."""
    seat = attempt.play.seat
    if attempt.do and options(g, *attempt.being_chosen()):
        g.then(Choose(seat, attempt, declared))
    elif declared and (further := aim_next(g, attempt)):
        _choose(g, further, declared=True)
    else:
        _seek_consent(g, attempt, _vetoing_seats(g, attempt), declared=declared)


class Choose(Question):
    """One choice for an outcome. Those for a ``declared`` card or ability are said aloud."""

    known_as = "card"
    attempt: Attempt
    declared: bool

    def caused_by(self) -> Cause:
        return _cause_of(self.attempt.play)

    def prompt(self, g: Context, seat: int) -> Message:
        outcome, play = self.attempt.being_chosen()
        return _saying_what_it_does(g, _CHOOSE, outcome, source=play.source)

    def label(self, g: Context, seat: int, action: Action) -> Message:
        outcome, play = self.attempt.being_chosen()
        alternatives = getattr(outcome, "alternatives", ())
        if isinstance(action, PickOption) and alternatives and not play.picks:
            return _saying_what_it_does(g, _OPTION, alternatives[action.option])
        return action.label(g, seat)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return options(g, *self.attempt.being_chosen())

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return NOT_A_TARGET

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Offer):
            return action.spends(g, seat)
        return foresight.on_picking(g, self.attempt, action, foresight.costs)

    def warns(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if isinstance(action, Offer):
            return action.warns(g, seat)
        return foresight.on_picking(g, self.attempt, action, foresight.warnings)

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        return least_harmful(g, seat, menu)

    def answer(self, g: Context, action: Action) -> None:
        if self.declared and action != DONE:
            label, source = self.label(g, self.seat, action), self.attempt.play.source
            choice = label.text.rstrip(".")
            g.emit(events.TargetChosen(seat=self.seat, source=source, choice=choice, label=label))
        _choose(g, self.attempt.with_pick(action), declared=self.declared)


def _is_event(g: Context, play: Play) -> bool:
    return isinstance(g.rules.cards[play.source], CultureEvent)


def _vetoing_seats(g: Context, attempt: Attempt) -> list[int]:
    """Return the victims of a culture event who can veto it."""
    if not _is_event(g, attempt.play):
        return []
    return [seat for seat in victims(g, attempt) if permitted(g, seat, Permission.VETO_EVENTS)]


def _seek_consent(g: Context, attempt: Attempt, seats: Sequence[int], *, declared: bool) -> None:
    """Ask the first of the seats or, with none left, go on to pay or straight to resolving."""
    if seats:
        g.then(Consent(seats[0], attempt, tuple(seats[1:]), declared))
    elif declared:
        g.then(Settle(attempt, owed_for(attempt.cost)))
    else:
        g.then(Resolve(attempt.play, attempt.do))


class Consent(Question):
    """A player who can veto culture events allows, or refuses, one that is aimed at them."""

    known_as = "card"
    attempt: Attempt
    others: tuple[SeatNumber, ...]
    declared: bool = True
    """False for an outcome that is aimed only as it resolves. A veto then stops that one alone."""

    def caused_by(self) -> Cause:
        return _cause_of(self.attempt.play)

    def prompt(self, g: Context, seat: int) -> Message:
        return g.say(_CONSENT, source=self.attempt.play.source)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        return (ACCEPT, DECLINE)

    def answer(self, g: Context, action: Action) -> None:
        play = self.attempt.play
        g.emit(events.ConsentAnswered(seat=self.seat, source=play.source, given=action == ACCEPT))
        if action == ACCEPT:
            _seek_consent(g, self.attempt, self.others, declared=self.declared)
        else:
            note_veto(g, play, self.seat)
            g.then(*self.attempt.otherwise)
            if not self.declared:
                perform(g, play, self.attempt.do[1:])


class Settle(Step):
    """Asks for what is still owed, and goes on once nothing is."""

    known_as = "card"
    attempt: Attempt
    owed: tuple[ResourceId | None, ...]
    spent: Ref | None = None
    """What has just been given up as a resource."""

    def caused_by(self) -> Cause:
        return _cause_of(self.attempt.play)

    def run(self, g: Context) -> None:
        play = self.attempt.play
        if self.spent:
            g.emit(events.ResourceSpent(play.seat, self.spent))
            g.then(Settle(self.attempt, self.owed))
        elif not self.owed:
            _commit(g, self.attempt)
        elif any(ways_to_pay(self.owed, means_of_payment(g, play.seat))):
            g.then(Pay(play.seat, self.attempt, self.owed))
        else:  # A card that was to pay has been stopped, so the ability is taken back.
            for token in play.paid:
                recover(g, play.seat, token)


class Pay(Question):
    """The choice of what pays for the first resource still owed."""

    known_as = "card"
    attempt: Attempt
    owed: Annotated[tuple[ResourceId | None, ...], Meta(min_length=1)]

    def caused_by(self) -> Cause:
        return _cause_of(self.attempt.play)

    def prompt(self, g: Context, seat: int) -> Message:
        resource, source = self.owed[0], self.attempt.play.source
        phrase = _PAY if resource else _PAY_ANY
        return g.say(phrase, resource=resource or "any resource", source=source)

    def actions(self, g: Context, seat: int) -> Iterable[Action]:
        tokens = sorted({way.token for way in ways_to_pay(self.owed, means_of_payment(g, seat))})
        # Only in a sample, whose redrawn secrets may not cover it, is there no way to pay.
        return map(PickToken, tokens) if tokens else (DONE,)

    def refusal(self, g: Context, seat: int, action: Action) -> Refusal:
        return CANNOT_PAY

    def conceals(self, g: Context, seat: int) -> bool:
        return bool(g.state.players[seat].secrets)

    def spends(self, g: Context, seat: int, action: Action) -> Iterable[Message]:
        if not isinstance(action, PickToken):
            return action.spends(g, seat)
        if substitute := self._substitute_on(g, action.token):
            return tokens_spent(g, _card_spent(g, seat, action.token), substitute.pay)
        return tokens_spent(g, [action.token])

    def default_action(self, g: Context, seat: int, menu: Sequence[Action]) -> Action:
        """Pay with a market token before a marker, and with a marker before a card."""

        def worth(action: Action) -> tuple[bool, bool]:
            token = action.token if isinstance(action, PickToken) else None
            if token is None:
                return True, True
            return bool(self._substitute_on(g, token)), not token.startswith("resource:")

        return min(own_answers(menu), key=worth)

    def answer(self, g: Context, action: Action) -> None:
        if not isinstance(action, PickToken):
            g.then(Settle(self.attempt, self.owed))
            return
        token, play = action.token, self.attempt.play
        paid = replace(self.attempt, play=replace(play, paid=(*play.paid, token)))
        if substitute := self._substitute_on(g, token):
            self._substitute(g, token, substitute, paid)
        else:
            _give_up(g, self.seat, token)
            g.then(Settle(paid, self.owed[1:], spent=token))

    def _substitute_on(self, g: Context, token: str) -> Substitute | None:
        """Return the cheapest of a card's substitutes for what is owed, in force or in hand."""
        card = g.rules.cards[token]
        if isinstance(card, Reward) and card.resource and self.owed[0] in (None, card.resource):
            return None
        in_force = [
            each for source, each in effects_in_force(g, self.seat).effects if source == token
        ]
        effects = (*in_force, *card.effects)
        substitutes = [each for each in effects if isinstance(each, Substitute)]
        fitting = [each for each in substitutes if self.owed[0] in each.resources]
        return min(fitting or substitutes, key=lambda each: each.pay, default=None)

    def _substitute(self, g: Context, token: str, substitute: Substitute, paid: Attempt) -> None:
        """Use a card in the resource's place. If that is stopped, the resource is owed again."""
        owed = (*self.owed[1:], *[None] * substitute.pay)
        attempt = Attempt(
            play=Play(seat=self.seat, source=token),
            do=substitute.do,
            mark=SUBSTITUTED.mark(token) if substitute.once_a_turn else "",
            then=(Settle(paid, owed, spent=None if substitute.pay else token),),
            otherwise=(Settle(self.attempt, self.owed),),
        )
        _declare(g, attempt)


def _card_spent(g: Context, seat: int, source: str) -> list[str]:
    """Return the card, if using it gives it up: it is held, and does not stay in play after."""
    if source in effects_in_force(g, seat).sources or not (secret := held(g, seat, source)):
        return []
    after = g._trial()
    spend_card(after, seat, secret, "")
    stays = any(card.ref == source for card in after.state.players[seat].tableau)
    return [] if stays else [source]


def _give_up(g: Context, seat: int, token: str) -> None:
    """Discard a marker, or return a resource token to the market."""
    if secret := held(g, seat, token):
        discard_held(g, seat, secret)
    else:
        player = g.state.players[seat]
        player.resources = without(player.resources, g.rules.cards[token].id)


def _declare(g: Context, attempt: Attempt) -> None:
    """Name the ability, showing its card if that is face down, and begin its choices."""
    seat, source = attempt.play.seat, attempt.play.source
    if source not in effects_in_force(g, seat).sources and (secret := held(g, seat, source)):
        release_shown(g, seat, secret)
        hold(g, seat, g.show(secret))
        attempt = replace(attempt, face_down=True)
    g.emit(events.AbilityUsed(seat, source))
    _choose(g, attempt, declared=True)


@rule
def spend_card(g: Context, seat: int, secret: Secret, mark: str) -> None:
    """Discard a held card that has been used. ``mark`` would keep it to its limit in play."""
    discard_held(g, seat, secret)


def _commit(g: Context, attempt: Attempt) -> None:
    """Spend the trade, the culture and the card or its use, then announce or resolve it."""
    play, cost = attempt.play, attempt.cost
    seat, battle = play.seat, g.state.battle
    change_trade(g, seat, -cost.trade)
    change_culture(g, seat, -cost.culture)
    if attempt.face_down and (secret := held(g, seat, play.source)):
        spend_card(g, seat, secret, attempt.mark)
        play = replace(play, paid=(*play.paid, play.source))
    elif attempt.per_battle and battle and (side := battle.side_of(seat)) is not None:
        battle.sides[side].used += (attempt.mark,)
    elif attempt.mark:
        g.state.players[seat].used += (attempt.mark,)
    then = (Resolve(play, attempt.do, attempt.aims), *attempt.then) if attempt.do else attempt.then
    if _is_event(g, play) or owed_for(cost):
        announcement = Announcement(
            what="culture-event" if _is_event(g, play) else "resource-ability",
            seat=seat,
            victims=victims(g, attempt),
            then=then,
            otherwise=attempt.otherwise,
        )
        announce(g, announcement)
    else:
        g.then(*then)


def _timings(g: Context) -> Sequence[Timing]:
    """Return the timings of the pending question itself."""
    question = g.state.stack[-1]
    return question.timings(g) if isinstance(question, Timed) else ()


def _allows_any_time(g: Context, seat: int) -> bool:
    """Say whether the pending question, whatever its own timings, leaves room for "any"."""
    question = g.state.stack[-1]
    return isinstance(question, Question) and is_free_to_act(g, seat, question)


class Use(Offer):
    """Play a culture event, or use an ability: by its index, if its component has several."""

    questions = (Timed,)
    source: Source
    ability: Annotated[int, Meta(ge=0, le=MAX_ABILITIES - 1)] = 0

    @classmethod
    def offered(cls, g: Context, seat: int) -> Iterable[Action]:
        return cls._among(g, seat, worth_judging(g, seat, _timings(g)))

    @classmethod
    def _among(cls, g: Context, seat: int, cards: Sequence[CardAbility]) -> Iterable[Action]:
        if not cards:
            return ()
        uses = {cls(card.source, card.index): card for card in cards}
        return Candidates([*uses], lambda use: ability_refusal(g, seat, uses[use]))

    @classmethod
    def offered_at_any_time(cls, g: Context, seat: int) -> Iterable[Action]:
        if "any" not in g.rules._timings or "any" in _timings(g):
            return ()
        cards = worth_judging(g, seat, ("any",))
        return cls._among(g, seat, cards) if cards and _allows_any_time(g, seat) else ()

    @classmethod
    def conceals(cls, g: Context, seat: int) -> bool:
        if not g.state.players[seat].secrets:
            return False
        return g._just_opened is g.state.stack[-1] or could_use(g, seat, _timings(g))

    def refusal(self, g: Context, seat: int) -> Refusal:
        abilities = g.rules._abilities[self.source]
        owned = self.source in effects_in_force(g, seat).sources or held(g, seat, self.source)
        if not owned or self.ability >= len(abilities):
            return NOT_YOURS
        timing = abilities[self.ability].ability.timing
        if timing not in _timings(g) and not (timing == "any" and _allows_any_time(g, seat)):
            return WRONG_TIME
        return ability_refusal(g, seat, abilities[self.ability])

    def label(self, g: Context, seat: int) -> Message:
        ability = g.rules.cards[self.source].abilities[self.ability]
        return _saying_what_it_does(g, _USE, ability, source=self.source)

    def spends(self, g: Context, seat: int) -> Iterable[Message]:
        ability = g.rules.cards[self.source].abilities[self.ability]
        cost, play = ability.cost, Play(seat=seat, source=self.source)
        tokens = [*_card_spent(g, seat, self.source), *[f"resource:{r}" for r in cost.resources]]
        yield from tokens_spent(g, tokens, cost.any_resources)
        yield from amounts_spent(g, trade=cost.trade, culture=cost.culture)
        yield from foresight.on_beginning(g, play, ability.do, foresight.costs)

    def warns(self, g: Context, seat: int) -> Iterable[Message]:
        ability = g.rules.cards[self.source].abilities[self.ability]
        if ability.cost.trade:  # Paying makes room on the dial for what the ability gives.
            g = g._trial()
            g.state.players[seat].trade -= ability.cost.trade
        play = Play(seat=seat, source=self.source)
        return foresight.on_beginning(g, play, ability.do, foresight.warnings)

    def perform(self, g: Context, seat: int) -> None:
        ability = g.rules.cards[self.source].abilities[self.ability]
        attempt = Attempt(
            play=Play(seat=seat, source=self.source),
            do=ability.do,
            cost=ability.cost,
            mark=ABILITY_USED.mark(self.source, self.ability),
            per_battle=ability.limit == "battle",
        )
        _declare(g, attempt)
