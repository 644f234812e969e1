"""What a fault is, and the table of them all."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from model import Request

Kind = Literal["sound", "broad", "rare", "stateful", "crashing", "clause", "everyday"]
Question = Literal["verdict", "delay", "sitemaps"]
Hook = TypeVar("Hook", bound=Callable[..., object])

ALL = "User-agent: *\n"
OWN = "User-agent: examplebot\n"
OTHER = "User-agent: otherbot\n"


class Example(NamedTuple):
    """The last URL of `request` is judged, after `earlier` in the same process."""

    request: Request
    asks: Question = "verdict"
    earlier: tuple[Request, ...] = ()

    def following(self, other: "Example") -> "Example":
        return self._replace(earlier=(other.request,))


class Fault(NamedTuple):
    name: str
    kind: Kind
    description: str
    example: Example
    plant: Callable[[], None]


FAULTS: dict[str, Fault] = {}


def on(
    robots: str | bytes,
    *paths: str,
    agent: str = "examplebot",
    asks: Question = "verdict",
) -> Example:
    data = robots.encode() if isinstance(robots, str) else robots
    urls = tuple(f"https://example.com{path}" for path in paths or ("/a",))
    return Example(Request(data, agent, urls), asks)


def blocking(pattern: str, *paths: str) -> Example:
    return on(f"{ALL}Disallow: {pattern}\n", *paths)


def register(new: Fault) -> None:
    if FAULTS.setdefault(new.name, new) is not new:
        raise ValueError(f"two faults are named {new.name}")


def name_of(hook: Callable[..., object]) -> str:
    return hook.__name__.replace("_", "-")


def fault(
    kind: Kind, attach: Callable[[Hook], None], example: Example
) -> Callable[[Hook], Hook]:
    """Register a hook under its own name, described by its docstring."""

    def decorate(hook: Hook) -> Hook:
        says = hook.__doc__ or ""
        register(Fault(name_of(hook), kind, says, example, lambda: attach(hook)))
        return hook

    return decorate
