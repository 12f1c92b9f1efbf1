"""Battles: who fights, each duel, and a unit's strength."""
