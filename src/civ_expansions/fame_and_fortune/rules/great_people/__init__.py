"""The great person deck, and the abilities of its cards."""
