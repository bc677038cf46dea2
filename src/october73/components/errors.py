"""The one error for a file that cannot be used, and how it comes to list every problem at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError

MAX_PROBLEMS = 200

_IS_NOT = {"int_parsing": "a whole number", "bool_parsing": "yes or no"}


class Problem(NamedTuple):
    file: str
    row: int | None
    """As a spreadsheet numbers it."""
    column: str
    """A heading or, in a file that has no rows, a key."""
    cause: str

    @property
    def place(self) -> str:
        if self.row is None:
            return self.column
        return f"row {self.row}" + f", column {self.column!r}" * bool(self.column)

    def __str__(self) -> str:
        return f"{self.file}{f', {self.place}' if self.place else ''}: {self.cause}"


class BadFile(ValueError):
    """Names the file, the place in it, and the cause: of the first of its `problems`."""

    def __init__(self, file: str, place: str, cause: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__(file, place, cause, problems)
        self.file = file
        self.place = place
        self.cause = cause
        self.problems = list(problems) or [Problem(file, None, place, cause)]

    @classmethod
    def of(cls, *problems: Problem) -> "BadFile":
        return cls(problems[0].file, problems[0].place, problems[0].cause, problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class _Findings:
    problems: dict[Problem, None] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)


_findings: ContextVar[_Findings | None] = ContextVar("findings", default=None)


@contextmanager
def gathering() -> Iterator[None]:
    """Let the readers go on past each problem that they `report`, and raise all at the end."""
    token = _findings.set(found := _Findings())
    try:
        yield
    except BadFile as error:
        found.problems |= dict.fromkeys(error.problems)
    except Exception:
        if not found.problems:  # what was built on stand-ins for bad cells may fail in any way
            raise
    finally:
        _findings.reset(token)
    if found.problems:
        raise BadFile.of(*list(found.problems)[:MAX_PROBLEMS])


def report(*problems: Problem) -> None:
    """Raises at once unless problems are being gathered, and there is room for more."""
    found = _findings.get()
    if found is None or len(found.problems) >= MAX_PROBLEMS:
        raise BadFile.of(*problems)
    found.problems |= dict.fromkeys(problems)


@contextmanager
def apart() -> Iterator[None]:
    """A BadFile ends only this block."""
    try:
        yield
    except BadFile as error:
        report(*error.problems)


def unread() -> set[str]:
    """The names of rows that were left out for a problem. To miss one is no further problem."""
    return (_findings.get() or _Findings()).unread


def causes(error: ValidationError) -> Iterator[tuple[str, str]]:
    """The place and the cause of each thing that pydantic found wrong."""
    for problem in error.errors(include_url=False):
        place = ".".join(str(part)[:40] for part in problem["loc"])
        cause, value = problem["msg"].removeprefix("Value error, "), problem["input"]
        if isinstance(value, str) and problem["type"] in _IS_NOT:
            cause = f"{value[:40]!r} is not {_IS_NOT[problem['type']]}"
        elif isinstance(value, str) and place and problem["type"] != "value_error":
            cause += f", not {value[:40]!r}"
        yield place, cause[0].lower() + cause[1:]


def first_problem(error: ValidationError) -> tuple[str, str]:
    return next(causes(error))
