"""Seeded games across games, player counts, options and bots, with the invariants on."""
