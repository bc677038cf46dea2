"""Why not."""

from typing import NamedTuple


class Refusal(NamedTuple):
    reason: str
    rule: str


class IllegalAction(ValueError):
    """An action was refused, and the game is as it was."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason
