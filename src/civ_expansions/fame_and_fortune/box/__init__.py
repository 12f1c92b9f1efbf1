"""The components of the expansion, as data."""
