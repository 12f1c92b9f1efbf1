"""Battles: who fights, each duel, a unit's strength, and the spoils."""
