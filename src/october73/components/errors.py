"""The one error for a file that cannot be used."""

from pydantic import ValidationError


class BadFile(ValueError):
    """Names the file, the place in it, and the cause."""

    def __init__(self, file: str, place: str, cause: str) -> None:
        super().__init__(file, place, cause)
        self.file = file
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.file}{f', {self.place}' if self.place else ''}: {self.cause}"


def first_problem(error: ValidationError) -> tuple[str, str]:
    """The place and the cause of the first thing that pydantic found wrong."""
    problem = error.errors(include_url=False)[0]
    place = ".".join(str(part)[:40] for part in problem["loc"])
    cause = problem["msg"].removeprefix("Value error, ")
    if isinstance(value := problem["input"], str) and place and problem["type"] != "value_error":
        cause += f", not {value[:40]!r}"
    return place, cause[0].lower() + cause[1:]
