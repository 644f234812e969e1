"""Every fault. Importing a module registers those in it."""

from registry import FAULTS

from . import (
    broad,
    clause,
    crashing,
    everyday_matching,
    everyday_reading,
    rare,
    scoped,
    sound,
    stateful,
)

__all__ = [
    "FAULTS",
    "broad",
    "clause",
    "crashing",
    "everyday_matching",
    "everyday_reading",
    "rare",
    "scoped",
    "sound",
    "stateful",
]
