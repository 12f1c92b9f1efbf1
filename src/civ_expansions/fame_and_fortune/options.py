"""The expansion's options."""

from civcore import engine


class Options(engine.ExpansionOptions, frozen=True, kw_only=True):
    """The options of ``fame-and-fortune``."""

    great_person_deck: bool = True
    """Whether each great person comes with a secret card."""
    investments: bool = True
    """Whether coin tokens can be invested. Without them Arabia and the relics stay in the box."""
    relics: bool | None = None
    """Whether the three tiles with relics are used; by default, if investments are."""

    @property
    def with_relics(self) -> bool:
        """Whether the relics are in the game."""
        return self.investments if self.relics is None else self.relics
