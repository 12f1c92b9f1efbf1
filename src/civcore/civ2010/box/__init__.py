"""The components of the base game, as data."""
