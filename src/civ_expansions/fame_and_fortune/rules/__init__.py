"""The rulebook: a module or a folder for each chapter."""
