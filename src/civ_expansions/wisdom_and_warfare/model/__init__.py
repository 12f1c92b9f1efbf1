"""The expansion's kinds of component, effects, keys and state: data, no rules."""
