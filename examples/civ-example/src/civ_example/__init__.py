"""Two example expansions for civcore: ``example`` and ``example-path``."""
