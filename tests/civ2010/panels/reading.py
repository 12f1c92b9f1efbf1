"""Reading panels as a player would: by the words of their rows."""


class Sheet:
    """A panel's rows by their labels."""

    def __init__(self, panel):
        self.title = str(panel.title)
        self.labels = [str(row.label) for row in panel.rows]
        self.rows = dict(zip(self.labels, panel.rows, strict=True))

    def __contains__(self, label):
        return label in self.rows

    def value(self, label):
        return self.rows[label].value

    def out_of(self, label):
        return self.rows[label].value, self.rows[label].limit

    def terms(self, label):
        return {str(term.source): term.amount for term in self.rows[label].terms}

    def items(self, label):
        return [str(item.label) for item in self.rows[label].items]

    def refs(self, label):
        return [item.ref for item in self.rows[label].items]


def panel(t, id, seat=0):
    [found] = [each for each in t.game.panels(seat) if each.id == id]
    return Sheet(found)


def about(t, ref, seat=0):
    return Sheet(t.game.inspect(seat, ref))
