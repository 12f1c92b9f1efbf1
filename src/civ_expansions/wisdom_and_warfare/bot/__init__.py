"""What the ``heuristic`` bot learns from the expansion."""
