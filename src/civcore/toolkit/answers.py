"""The three answers that have no fields, made once."""

from civcore.engine import Accept, Decline, Done

DONE = Done()
ACCEPT = Accept()
DECLINE = Decline()
