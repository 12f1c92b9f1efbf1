"""Finding, at set-up, an amendment that would fail or never be called in play."""

from collections.abc import Callable, Sequence
from inspect import Parameter, signature
from typing import Any

from civcore.engine import Action, Amendment, Event, Step, rule
from civcore.engine.amendments import Written
from civcore.engine.steps import Asking

_CLASS_VERBS: dict[str, tuple[type, Sequence[str]]] = {
    "after": (Event, ("g", "event")),
    "instead": (Step, ("g", "step")),
    "forbid": (Action, ("g", "seat", "action")),
}


def amendment_fault(amendment: Amendment) -> str | None:
    """What is wrong with its target, or with the parameters of its function."""
    target: Any = amendment.target
    name = getattr(target, "__name__", None) or repr(target)
    if isinstance(amendment, Written):
        verb, function = amendment.verb, amendment.given
    else:
        verb, function = _verb_for(target), amendment.function
    if verb in _CLASS_VERBS:
        written, (family, names) = f"{verb}({name}, ...)", _CLASS_VERBS[verb]
        if not (isinstance(target, type) and issubclass(target, family)):
            return f"{written} needs a subclass of {family.__name__}"
        if issubclass(target, Asking):
            return (
                f"{written} cannot take the place of a question: "
                "forbid some of its answers, add an Offer, or replace the step that asks it"
            )
        return _parameter_fault(written, function, names, len(names))
    own = signature(target.printed).parameters.values()
    inner = ["inner"] if verb == "wrap" else []
    names = [*inner, *(p.name for p in own if p.kind <= p.POSITIONAL_OR_KEYWORD)]
    optional = sum(p.name in names and p.default is not p.empty for p in own)
    if any(p.kind is p.VAR_POSITIONAL for p in own):
        return None
    keywords = [p.name for p in own if p.kind is p.KEYWORD_ONLY and p.default is p.empty]
    return _parameter_fault(f"{name}.{verb}(...)", function, names, len(names) - optional, keywords)


def _verb_for(target: object) -> str:
    if isinstance(target, rule):
        return "wrap"
    families = _CLASS_VERBS.items() if isinstance(target, type) else ()
    return next((v for v, (cls, _) in families if cls in getattr(target, "__mro__", ())), "after")


def _parameter_fault(
    written: str,
    function: Callable[..., Any],
    names: Sequence[str],
    required: int,
    keywords: Sequence[str] = (),
) -> str | None:
    expected = f"{written} needs a function of ({', '.join([*names, *keywords])})"
    try:
        taken = signature(function, follow_wrapped=False)
    except TypeError:
        return f"{expected}, not {function!r:.60}"
    except ValueError:  # Some built-in functions do not say what they take.
        return None
    found = [p.name for p in taken.parameters.values() if p.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    shared = [name for name in found if name in names]
    if shared == [name for name in names if name in shared]:
        for count in range(required, len(names) + 1):
            try:
                taken.bind(*names[:count], **dict.fromkeys(keywords))
            except TypeError:
                continue
            return None
    return f"{expected}, not of ({', '.join(taken.parameters)})"
