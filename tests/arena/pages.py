from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.texts, self.rows = [], [], {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)
        if self.elements[-1:] == [("th", {"scope": "row"})]:
            self.rows.setdefault(data, len(self.texts))

    def row(self, name):
        """The cells that have text, in the first row of that name."""
        start = self.rows[name]
        return self.texts[start : self.texts.index("\n", start)]
