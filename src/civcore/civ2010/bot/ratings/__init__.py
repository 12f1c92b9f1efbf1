"""How the ``heuristic`` bot rates each kind of action, in trade."""
