"""The expansion's options."""

from typing import Annotated

from msgspec import Meta

from civcore import engine


class Options(engine.ExpansionOptions, frozen=True, kw_only=True):
    """The options of ``fame-and-fortune``."""

    great_person_deck: Annotated[
        bool,
        Meta(title="Great person cards", description="Each great person comes with a secret card."),
    ] = True
    """Whether each great person comes with a secret card."""
    investments: Annotated[
        bool,
        Meta(
            title="Investments", description="Without them, Arabia and the relics stay in the box."
        ),
    ] = True
    """Whether coin tokens can be invested. Without them Arabia and the relics stay in the box."""
    relics: Annotated[
        bool | None,
        Meta(title="Relics", description="By default they are used if investments are."),
    ] = None
    """Whether the three tiles with relics are used; by default, if investments are."""

    @property
    def with_relics(self) -> bool:
        """Whether the relics are in the game."""
        return self.investments if self.relics is None else self.relics
