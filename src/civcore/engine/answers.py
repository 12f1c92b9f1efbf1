"""The answers that games share. A game lists those that it uses in ``civcore_types``."""

from .actions import Action


class Done(Action):
    """End a go, pass, or leave an optional choice unmade."""

    text = "Done"


class Accept(Action):
    """Agree to what is proposed."""

    text = "Accept"


class Decline(Action):
    """Refuse what is proposed."""

    text = "Decline"
