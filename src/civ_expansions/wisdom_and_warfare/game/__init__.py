"""What the engine calls, and what a seat receives."""
