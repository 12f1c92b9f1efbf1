"""Using culture events and abilities: timing, targets, payment and triggers."""
