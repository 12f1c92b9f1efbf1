"""The expansion's rules, a module for each chapter."""
