"""The pending question's context as numbers, read from the types of the question's own fields."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi

from civcore.engine import Action, Ruleset, Secret, Step, View, tag_of
from civcore.engine.game import Game
from civcore.engine.shapes import bare, domain_name, fields_of, open_base
from civcore.engine.steps import Asking

from .features import Features, NamedNumbers, seats_from

Key = tuple[Hashable, ...]
Reader = Callable[[Any, int], Features]
"""From a value and the viewer's seat to features. It gives none for a value of another type."""

_HALF = 5
"""The number that counts as a half, since most have no useful bound."""
_COPIES = 4
"""How many of one value in a tuple count as 1."""
_PLACES = 8
"""The most records of a tuple that have numbers of their own."""


def question_features(rules: Ruleset) -> NamedNumbers[[Game, View]]:
    """Return the function from a seat's sample and view to the numbers of its question.

    Questions whose fields have the same name share their numbers.
    """
    layout = _Layout(rules)
    asked = layout.one_of(("asked", "kind"), rules.questions, 1)
    own_seat = layout.one_of(("asked", "seat"), range(rules.players), 1)
    within = layout.one_of(("asked", "within"), rules.domains["step-type"], _COPIES)
    answered = layout.number(("asked", "answers"), 1, signed=False)
    last_answer = layout.any_of(Action, ("asked", "last-answer"), 1)
    fields = {cls: layout.fields(cls, ("asked",), 1, but="seat") for cls in rules.types(Asking)}

    def features(sample: Game, view: View) -> Features:
        if view.question and (seat := view.seat) is not None:
            stack: Sequence[Step] = sample.state.stack
            yield from asked(view.question.kind, seat)
            yield from own_seat(seat, seat)
            yield from fields[type(sample._question)](sample._question, seat)
            for step in stack[:-1]:
                yield from within(tag_of(type(step)), seat)
            if view.sealed:
                yield from answered(len(view.sealed), seat)
                yield from last_answer(view.sealed[-1], seat)

    return NamedNumbers(layout.scales.items(), features)


def _nothing(value: object, viewer: int) -> Features:
    return ()


def _all_of(readers: Sequence[Reader]) -> Reader:
    return lambda value, viewer: chain.from_iterable(read(value, viewer) for read in readers)


class _Layout:
    """Each method reserves the keys for one kind of value, and returns what fills them."""

    def __init__(self, rules: Ruleset) -> None:
        self.scales: dict[Key, float] = {}
        self._rules = rules
        self._entered: list[type] = []

    def _reserve(self, key: Key, scale: int) -> Key:
        self.scales[key] = max(scale, self.scales.get(key, 0))
        return key

    def reader(self, info: mi.Type, key: Key, scale: int) -> Reader:
        if name := domain_name(info):
            if name == "seat":
                return self._seat(key, scale)
            return self.one_of(key, self._rules.domains.get(name, ()), scale)
        if base := open_base(info := bare(info)):
            return self.any_of(base, key, scale)
        match info:
            case mi.NoneType():
                return self.one_of(key, [None], scale)
            case mi.BoolType():
                return self.one_of(key, [True], scale)
            case mi.LiteralType(values=values):
                return self.one_of(key, values, scale)
            case mi.EnumType(cls=members):
                return self.one_of(key, members, scale)
            case mi.IntType(ge=least) | mi.FloatType(ge=least):
                return self.number(key, scale, signed=least is None or least < 0)
            case mi.UnionType(types=types):
                return _all_of([self.reader(each, key, scale) for each in types])
            case mi.StructType(cls=cls):
                return self._secret(key, scale) if cls is Secret else self.fields(cls, key, scale)
            case mi.TupleType(item_types=types):
                return self._in_places(types, key, scale)
            case mi.VarTupleType(item_type=item, max_length=most):
                # An answer may name a record by its place. Plain values are only counted.
                if scale == 1 and _is_record(item):
                    return self._in_places(
                        [item] * min(most or self._rules.players, _PLACES), key, scale
                    )
                read = self.reader(item, key, _COPIES)
                return lambda values, viewer: chain.from_iterable(
                    read(value, viewer) for value in (values if type(values) is tuple else ())
                )
        return _nothing  # Free text has no finite set of values.

    def one_of(self, key: Key, values: Iterable[Hashable], scale: int) -> Reader:
        keys = {value: self._reserve((*key, value), scale) for value in values}
        return lambda value, viewer: [(keys[value], 1)] if value in keys else ()

    def _seat(self, key: Key, scale: int) -> Reader:
        names = [seats_from(viewer, self._rules.players) for viewer in range(self._rules.players)]
        read = self.one_of(key, names[0], scale)
        return lambda seat, viewer: read(names[viewer][seat], viewer) if type(seat) is int else ()

    def number(self, key: Key, scale: int, *, signed: bool) -> Reader:
        size = self._reserve(key, scale)
        below = self._reserve((*key, "below-zero"), scale) if signed else size

        def read(value: object, viewer: int) -> Features:
            if isinstance(value, int | float):
                yield below if value < 0 else size, abs(value) / (abs(value) + _HALF)

        return read

    def _secret(self, key: Key, scale: int) -> Reader:
        faces = [component.id for component in self._rules.catalogue.values()]
        read = self.one_of(key, [*faces, "face-down"], scale)
        return lambda card, viewer: (
            read(card.view(viewer).face or "face-down", viewer) if isinstance(card, Secret) else ()
        )

    def _in_places(self, types: Sequence[mi.Type], key: Key, scale: int) -> Reader:
        """Give each member of a tuple its own keys. Any further one is added to the last."""
        readers = [self.reader(each, (*key, place), scale) for place, each in enumerate(types)]

        def read(values: object, viewer: int) -> Features:
            for place, value in enumerate(values if type(values) is tuple else ()):
                yield from readers[min(place, len(readers) - 1)](value, viewer)

        return read

    def fields(self, cls: type[Struct], key: Key, scale: int, but: str = "") -> Reader:
        if cls in self._entered:  # A class that holds itself is read one level deep.
            return _nothing
        self._entered.append(cls)
        readers = {
            field.name: self.reader(field.type, (*key, field.name.replace("_", "-")), scale)
            for field in fields_of(cls)
            if field.name != but
        }
        self._entered.pop()

        def read(value: object, viewer: int) -> Features:
            if isinstance(value, cls):
                for name, reader in readers.items():
                    yield from reader(getattr(value, name), viewer)

        return read

    def any_of(self, base: type[Struct], key: Key, scale: int) -> Reader:
        """Give which class of a family a value has, and the fields too of an action.

        A step or an event can tell of another seat's affairs, and an action's fields are few.
        """
        classes = self._rules.types(base)
        tags = self.one_of(key, map(tag_of, classes), scale)
        own: dict[type, Reader] = {
            cls: self.fields(cls, key, scale) for cls in classes if issubclass(cls, Action)
        }

        def read(value: Any, viewer: int) -> Features:
            if isinstance(value, base):
                yield from tags(tag_of(type(value)), viewer)
                yield from own.get(type(value), _nothing)(value, viewer)

        return read


def _is_record(info: mi.Type) -> bool:
    return isinstance(info := bare(info), mi.StructType) and info.cls is not Secret
