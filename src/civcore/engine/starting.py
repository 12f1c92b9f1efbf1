"""Making a game: from its set-up, or from a save."""

from random import Random

from . import loop
from .conservation import admit
from .context import Context
from .errors import SaveError
from .game import Game, seed_text
from .log import Archive
from .ruleset import Ruleset
from .saves import Save, digest
from .validation import first_fault

_REHEARSED_DECISIONS = 150


def begin(rules: Ruleset, seed: int) -> Game:
    """Set up a game and run it to its first decision."""
    g, menus = loop.start(rules, seed_text(seed))
    return Game(g, (0,) * rules.players, menus=menus)


def resume(rules: Ruleset, save: Save, *, migrated: bool) -> Game:
    """Restore a saved position, without replaying it.

    Types and ranges are always checked. A position that was edited by hand, or written under
    other components, must also meet the game's invariants and survive a rehearsal.
    One ``migrated`` from another version keeps its components, however many the box now holds.
    """

    def new_table() -> Context:
        return begin(rules, 0)._g

    altered = save.digest != digest(rules, save.position)
    try:
        state = rules._codec.decode(save.position, rules.state_type)
        if state.chance.seed != save.seed:
            raise SaveError("its two records of the seed differ")
        if len(save.decisions) != rules.players:
            raise SaveError(f"it needs {rules.players} decision counts")
        g = Context(rules, state, {})
        if altered and (fault := first_fault(g) if migrated else admit(g, new_table)):
            raise SaveError(fault)
        loop.keep_legal_answers(g)
        archive = Archive(rules, save.history, save.events, save.arranged or ())
        game: Game = Game(g, save.decisions, archive)
        if altered:
            _rehearse(game)
    except Exception as error:  # Whatever a position trips in the rules, the save is at fault.
        raise SaveError(f"the saved position is invalid: {str(error) or repr(error)}") from error
    game.notes = save.notes
    return game


def _rehearse(game: Game) -> None:
    """Look at a copy from every seat and play it on, which runs the steps that were pending."""
    for seat in range(game.players):
        game.view(seat), game.menu(seat), game.sample(seat, 0)
    trial, rng = game.copy(), Random(0)
    for _ in range(_REHEARSED_DECISIONS):
        if not trial.is_over:
            trial.apply(trial.to_act[0], rng.choice(trial.legal_actions(trial.to_act[0])))
