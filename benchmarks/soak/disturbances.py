"""What people do to a game besides playing it: they resign, take back, and save and load."""

import civcore


def resign(game, seat):
    game.resign(seat)
    assert seat not in game.to_act, f"seat {seat} has resigned, and is still due to act"


def take_back(game, seat):
    """Take the seat's last action back if it may be, and say whether it was."""
    state, history = game.state, game.history
    try:
        game.take_back(seat)
    except civcore.IllegalAction:
        assert (game.state, game.history) == (state, history), "a refusal has changed the game"
        return False
    last = max(n for n, record in enumerate(history) if record.seat == seat)
    assert game.history == history[:last] + history[last + 1 :], "another action was taken back"
    again = game.copy()
    again.apply(seat, history[last].action)
    assert again.state == state, "an action that was taken back leads elsewhere when repeated"
    return True


def reloaded(game):
    loaded = civcore.load(game.save())
    assert loaded.state == game.state, "a save loads to another position"
    assert loaded.history == game.history, "a save loads with another history"
    for seat in range(game.players):
        assert loaded.legal_actions(seat) == game.legal_actions(seat), "a save has other menus"
        assert loaded.view(seat) == game.view(seat), "a save gives another view"
    assert loaded.events(0) == game.events(0), "a save tells another story"
    return loaded
