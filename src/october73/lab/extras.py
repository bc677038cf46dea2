"""The libraries that only some users install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"install October 73 with its {extra} extra, as in: pip install '.[{extra}]'"
        raise ModuleNotFoundError(f"{error.name} is missing; {advice}", name=error.name) from None
