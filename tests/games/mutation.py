"""Damaging decoded JSON or TOML in one place."""

import copy

ODD_VALUES = [None, -1, 0, 7, 10**30, "", "x", [], {}, True]


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutate(plain, rng, odd=ODD_VALUES, donor=None):
    """Delete a value, or put an odd one in its place, or another of its type from the donor."""
    holder, key = rng.choice(list(places(plain)))
    alike = [h[k] for h, k in places(donor or plain) if type(h[k]) is type(holder[key])]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice([*odd, *rng.choices(alike, k=15)]))
