"""One contract, enforced on every game and set of expansions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from random import Random

import msgspec

import civcore
from civcore import Action, Bot, Game, IllegalAction
from civcore.bots import BotSource, create_bot
from civcore.engine import Context, Options, State
from civcore.engine.secret_walk import secrets_in
from civcore.engine.validation import first_fault
from civcore.plugins import PackSource
from civcore.toolkit.observing import Observer

from .derived import audit_caches, check_settled
from .front_end import check_front_end, check_panels

MAX_MENU = 1000
MAX_DECISIONS_A_ROUND = 5000

_TRIED = 12


def check_game(
    game: str,
    *,
    players: int | None = None,
    expansions: Iterable[object] = (),
    options: Options | Mapping[str, object] | None = None,
    packs: Iterable[PackSource] = (),
    seeds: Iterable[int] = range(2),
    rounds: int = 10,
    every: int = 10,
    bot: BotSource | None = None,
) -> None:
    """Play seeded games, and raise AssertionError where one breaks the engine's contract.

    :param rounds: the round limit, unless the options set one.
    :param every: how many decisions lie between the thorough checks, on average.
    :param bot: a bot or its name, to play every seat; by default play is random.
    """
    expansions, packs = list(expansions), list(packs)
    player = None if bot is None else create_bot(bot, game, expansions)
    if isinstance(options, Options):
        options = msgspec.structs.replace(options, max_rounds=options.max_rounds or rounds)
    else:
        options = {"max_rounds": rounds, **(options or {})}
    for seed in seeds:
        played = civcore.new_game(
            game, players=players, seed=seed, expansions=expansions, options=options, packs=packs
        )
        checker = _Checker(played, [e for e in expansions if not isinstance(e, str)], Random(seed))
        try:
            checker.play(every, player)
        except Exception as error:
            error.add_note(
                f"check_game: seed {seed}, after {len(played.history)} actions, {played!r}"
            )
            raise


def check_position(game: Game) -> None:
    """Raise AssertionError if the present position breaks a type, a range or an invariant."""
    try:
        state = game.rules._codec.decode(_json(game.state), type(game.state))
    except msgspec.ValidationError as error:
        raise AssertionError(f"invalid position: {error}") from None
    fault = first_fault(Context(game.rules, state, {}))
    _require(fault is None, f"invalid position: {fault}")


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise AssertionError(fault)


def _json(value: object) -> bytes:
    return msgspec.json.encode(value)


def _cards(state: State) -> Counter[tuple[str, str]]:
    cards = Counter((secret.deck, secret.face) for secret in secrets_in(state))
    for name, deck in state.decks.items():
        cards.update((name, face) for face in deck.pool + deck.discards)
    return cards


def _outlook(game: Game, seat: int | None) -> bytes:
    return _json((game.view(seat), () if seat is None else game.menu(seat)))


class _Checker:
    def __init__(self, game: Game, plugins: list[object], rng: Random) -> None:
        self.game, self.plugins, self.rng = game, plugins, rng
        self.front_end_rng = Random(0)
        observed = game.rules.provided("civcore_observation")
        self.observer = Observer(game.rules, version=2) if observed else None

    def play(self, every: int, bot: Bot | None) -> None:
        game, rng = self.game, self.rng
        asked: Counter[int] = Counter()
        twins: list[Game] = []
        audit_caches(game)
        while not game.is_over:
            asked[game.state.round] += 1
            _require(asked[game.state.round] <= MAX_DECISIONS_A_ROUND, "a round does not end")
            seat = rng.choice(game.to_act)
            menu = game.legal_actions(seat)
            _require(0 < len(menu) <= MAX_MENU, f"a menu has {len(menu)} actions")
            _require(len(set(menu)) == len(menu), f"a menu repeats an action: {menu}")
            check_settled(game)
            if rng.randrange(every) == 0:
                self.check_menu(seat)
                self.check_refusals(seat)
                twins = [game.copy(), self.reloaded()]
                self.check_samples()
                self.check_playout()
                check_front_end(game, seat, self.front_end_rng)
            before, snapshot = game.state, _json(game.state)
            action = bot.choose(game.seat(seat), rng) if bot else rng.choice(menu)
            events = game.apply(seat, action)
            _require(_json(before) == snapshot, f"{action} changed an earlier state")
            for event in events:
                _require(str(event) and game.describe(event).text, f"{event!r} has no sentence")
            for twin in twins:
                same = twin.apply(seat, action) == events and twin.state == game.state
                _require(same, f"a copy or a reloaded game went another way on {action}")
        _require(game.result and len(game.result.scores) == game.players, "the result lacks scores")
        loaded, midway = self.reloaded(), len(game.history) // 2
        _require(loaded.result == game.result, "a finished game does not reload")
        _require(loaded.at(midway).key() == game.at(midway).key(), "a replay goes another way")
        check_panels(game, None, self.front_end_rng)

    def check_playout(self) -> None:
        """A playout's first choice must be one of the menu's, with the same effect."""
        game = self.game
        seat, snapshot = game.to_act[0], _json(game.state)
        drawn = game.playout(self.rng.randrange(1 << 30), decisions=1).state
        _require(_json(game.state) == snapshot, "a playout changed the game")
        for action in game.legal_actions(seat):
            twin = game.copy()
            twin.apply(seat, action)
            if twin.state == drawn:
                return
        raise AssertionError("a playout went another way than every choice of the menu")

    def reloaded(self) -> Game:
        """Return the game saved and loaded, having checked that nothing was lost."""
        game = self.game
        check_position(game)
        twin = civcore.load(game.save(), expansions=self.plugins)
        _require(twin.state == game.state and twin.to_act == game.to_act, "a save loses state")
        for seat in (None, *range(game.players)):
            _require(
                _outlook(twin, seat) == _outlook(game, seat),
                f"reloading changes the view or menu of {seat}",
            )
        seat = self.rng.randrange(game.players)
        _require(
            twin.history == game.history and twin.events(seat) == game.events(seat),
            "a save loses the log",
        )
        return twin

    def check_menu(self, seat: int) -> None:
        game = self.game
        menu = game.menu(seat)
        _require(game.view(seat).question.prompt.text, "a question has no prompt")
        for choice in menu:
            action = choice.action
            _require(choice.label.text and choice.group, f"{action} has no label")
            _require(game.why_not(seat, action) is None, f"{action} is listed but refused")
            _require(game.parse_action(str(action)) == action, f"{action!r} does not parse back")
            _require(
                game.decode_action(_json(action)) == action, f"{action!r} does not decode back"
            )
            trial = game.copy()
            trial.apply(seat, action)
        trial.undo()
        _require(trial.state == game.state and trial.to_act == game.to_act, "undo goes astray")

    def check_refusals(self, seat: int) -> None:
        game, rng = self.game, self.rng
        saved, every = game.save(), game.rules.actions.all
        legal = game.legal_actions(seat)
        # Near misses reach further into the rules than actions drawn from the whole space.
        tries: list[Action] = [rng.choice(every) for _ in range(_TRIED)]
        for action in rng.choices(legal, k=_TRIED):
            if action.__struct_fields__:
                field = rng.choice(action.__struct_fields__)
                values = game.rules.actions.values(type(action), field)
                tries.append(msgspec.structs.replace(action, **{field: rng.choice(values)}))
        for actor, action in [
            *((seat, each) for each in tries),
            (rng.randrange(game.players), legal[0]),
        ]:
            if action not in game.legal_actions(actor):
                reason = game.why_not(actor, action)
                _require(
                    reason and reason.code and reason.text, f"{action} is refused with no reason"
                )
                try:
                    game.apply(actor, action)
                except IllegalAction as error:
                    _require(error.reason == reason, f"apply and why_not disagree on {action}")
                else:
                    raise AssertionError(f"{action} is not listed, yet it applies")
        _require(game.save() == saved, "a refused action changed the game")

    def check_samples(self) -> None:
        game, seed = self.game, self.rng.getrandbits(32)
        for seat in (None, *range(game.players)):
            sample = game.sample(seat, seed)
            _require(
                _outlook(sample, seat) == _outlook(game, seat),
                f"a sample changes the view or menu of {seat}",
            )
            _require(_cards(sample.state) == _cards(game.state), "a sample loses or invents cards")
            _require(not sample.history and not sample.events(seat), "a sample has a past")
            # A sample borrows the seat's own menu, so have one worked out afresh as well.
            check_position(sample)
            fresh = civcore.load(sample.save(), expansions=self.plugins)
            _require(
                _outlook(fresh, seat) == _outlook(game, seat),
                f"the menu of {seat} depends on a secret",
            )
            again = game.sample(seat, seed + 1).sample(seat, seed)
            _require(again.state == sample.state, f"a sample for {seat} depends on a secret")
            if seat is not None and seat in game.to_act:
                self.check_observation(seat, fresh)
        for _ in range(_TRIED):
            if not sample.is_over:
                sample.apply(
                    sample.to_act[0], self.rng.choice(sample.legal_actions(sample.to_act[0]))
                )

    def check_observation(self, seat: int, sample: Game) -> None:
        """Hold what a learner is given to its range, and to what it is given in a sample."""
        if observer := self.observer:
            real, other = (chain(*observer.numbers(g.seat(seat))) for g in (self.game, sample))
            for name, number, twin in zip(observer.names, real, other, strict=True):
                if not 0 <= number <= 1:
                    raise AssertionError(f"the observation's {name} is {number}, not from 0 to 1")
                if number != twin:
                    raise AssertionError(f"the observation's {name} tells seat {seat} a secret")
