"""Choose which faults to plant together."""

import random
from collections.abc import Iterator
from itertools import combinations

from asking import still_shows
from faults import FAULTS
from registry import Kind

# Each of these hid its second fault from release 0.1.0.
REQUIRED = [
    ("rule-before-group-voids-file", "second-rule-dropped"),
    ("segv-on-b-dollar", "abort-on-a-stars"),
]


def of_kind(*kinds: Kind) -> list[str]:
    return [name for name, fault in FAULTS.items() if fault.kind in kinds]


def _shows(base: str, added: str) -> bool:
    return base != added and still_shows(FAULTS[added].example, added, base)


def base_for(added: str) -> str:
    """A broad fault on top of which `added` shows. Neighbours get different ones."""
    broad = of_kind("broad")
    turn = list(FAULTS).index(added) % len(broad)
    return next(base for base in broad[turn:] + broad[:turn] if _shows(base, added))


def pairs(only: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs of an accepted and an added fault, always in the same order."""
    added = of_kind("broad", "rare", "crashing")
    rest = [(base, other) for base in of_kind("broad") for other in added]
    random.Random(1).shuffle(rest)
    for base, other in dict.fromkeys(REQUIRED + rest):
        if (not only or other in only) and _shows(base, other):
            yield base, other


def independent(only: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs of which neither hides the other, always in the same order."""
    every = list(combinations(only or of_kind("everyday"), 2))
    random.Random(1).shuffle(every)
    return (pair for pair in every if _shows(*pair) and _shows(*reversed(pair)))
