"""``easy`` and ``strong``: the rules of thumb of ``heuristic``, weighed otherwise."""
