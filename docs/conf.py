import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "civcore"
copyright = "2026 The civcore authors"
extensions = ["myst_parser", "sphinx.ext.autodoc", "component_tables"]
exclude_patterns = ["_build"]
html_theme = "furo"
myst_heading_anchors = 3
autodoc_member_order = "bysource"
# Several games have a State, a View and a Query.
suppress_warnings = ["ref.python"]
