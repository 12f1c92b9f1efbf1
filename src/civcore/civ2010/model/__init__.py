"""Ids, components, effects, state and the ruleset: data, with no rules."""
