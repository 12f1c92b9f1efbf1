"""The games and expansions that ship with civcore, each written as an outside plugin."""
