"""Battles, from the hands to the loot."""
