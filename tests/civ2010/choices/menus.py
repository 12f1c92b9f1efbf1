"""Reading what a menu says of an action."""


def choice(t, seat, action):
    (found,) = [each for each in t.game.menu(seat) if str(each.action) == action]
    return found


def cost(t, seat, action):
    return [str(message) for message in choice(t, seat, action).cost]


def warnings(t, seat, action):
    return [str(message) for message in choice(t, seat, action).warnings]


def codes(t, seat, action):
    return [message.code for message in choice(t, seat, action).warnings]


def default(t, seat=0):
    return str(t.game.default_action(seat))
