"""The Purchase phase: what is on sale, and buying it."""
