"""Reading panels by their English, as a player does."""


def panel(t, name, seat=0):
    [found] = [each for each in t.game.panels(seat) if each.id == name]
    return found


def labels(shown):
    return [str(each.label) for each in shown.rows]


def row(shown, label):
    assert label in labels(shown)
    return shown.rows[labels(shown).index(label)]


def items(shown, label):
    return [str(each.label) for each in row(shown, label).items]


def sources(shown, label):
    return {str(term.source): term.amount for term in row(shown, label).terms}


def progress(shown, label):
    return row(shown, label).value, row(shown, label).limit
