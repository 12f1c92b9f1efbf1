"""The directive ``components``: tables of a game's components, or of those an expansion adds."""

from itertools import groupby

from docutils import nodes
from docutils.parsers.rst import Directive

from civcore.plugins import ruleset

HEADINGS = ("Id", "Copies", "Description", "Source")


def row(*cells):
    return nodes.row("", *(nodes.entry("", nodes.paragraph(text=str(cell))) for cell in cells))


def source(component):
    fields = ", ".join(component.reconstructed)
    return f"{component.source} ({fields})" if fields else component.source


class Components(Directive):
    required_arguments = 1
    optional_arguments = 1

    def run(self):
        game, *expansions = self.arguments
        known = ruleset(game).catalogue if expansions else {}
        catalogue = ruleset(game, expansions=expansions).catalogue
        listed = [each for ref, each in catalogue.items() if known.get(ref) != each]
        tables = []
        for kind, components in groupby(sorted(listed, key=lambda c: c.kind), lambda c: c.kind):
            group = nodes.tgroup("", *(nodes.colspec(colwidth=1) for _ in HEADINGS), cols=4)
            group += nodes.thead("", row(*HEADINGS))
            group += nodes.tbody(
                "", *(row(c.id, c.copies, c.describe(), source(c)) for c in components)
            )
            tables.append(
                nodes.table("", nodes.title(text=kind), group, classes=["colwidths-auto"])
            )
        return tables


def setup(app):
    app.add_directive("components", Components)
