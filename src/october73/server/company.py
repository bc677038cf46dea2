"""The people at a game: all that the server keeps about it besides its record."""

import hashlib
import secrets
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from october73.engine.terms import Side
from october73.server.errors import Refused

HUMAN = "human"
SPECTATOR = ""
"""Stands where a seat's name would."""
MAX_PASSES = 100


class StandingOrder(BaseModel):
    """Hands some of a seat's decisions to a computer level."""

    model_config = ConfigDict(frozen=True)

    scope: Literal["question", "phase", "front", "formation"]
    id: str = Field(max_length=200)
    by: str = Field(max_length=200)
    turn: int | None = None
    """The only turn that it holds for, if any."""


class Seat(BaseModel):
    player: str
    name: str = ""
    is_guest: bool = False
    """Whether it has been offered by invitation, and so is not the host's to resume."""
    webhook: str = ""
    standing_orders: tuple[StandingOrder, ...] = ()
    marched: tuple[str, ...] = ()
    """The formations that their standing orders have already moved in this phase."""
    plan: tuple[tuple[str, ...], ...] = ()
    """Sealed orders, given before the engine came to this seat."""
    version: int = 0
    seen: str = ""
    """A digest of what the seat saw at that version."""
    spent: int | None = None
    """The version that its last order or undo was given at."""


class Pass(BaseModel):
    """What a secret string entitles its bearer to."""

    kind: Literal["token", "invitation"]
    seat: str


class Proposal(BaseModel):
    """Something that happens only if the other players agree. It lapses if play goes on."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: Literal["resignation", "cease-fire", "take-back"]
    by: str
    text: str
    rolls: tuple[str, ...] = ()
    point: int = 0
    awaiting: tuple[str, ...]


class Company(BaseModel):
    seats: dict[str, Seat]
    passes: dict[str, Pass] = {}
    """By the SHA-256 of each; the strings themselves are never kept."""
    proposal: Proposal | None = None
    is_shared: bool = False
    """Whether it has ever had two people, from whom the dice secret is then kept to the end."""
    secret_is_out: bool = True
    """Whether a player could have read the dice secret in a file."""
    lesson_step: int | None = None
    """How far the learner has come, if this is its game's lesson."""

    def clone(self) -> Self:
        seats = {name: seat.model_copy() for name, seat in self.seats.items()}
        return self.model_copy(update={"seats": seats, "passes": dict(self.passes)})

    @property
    def players(self) -> dict[str, str]:
        return {name: seat.player for name, seat in self.seats.items()}

    @property
    def people(self) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.player == HUMAN]

    def issue(self, kind: Literal["token", "invitation"], seat: str) -> str:
        if sum(held.seat == seat for held in self.passes.values()) >= MAX_PASSES:
            raise Refused(429, f"That has been asked for {MAX_PASSES} times, which is the limit.")
        secret = secrets.token_urlsafe(32)
        self.passes[_hash(secret)] = Pass(kind=kind, seat=seat)
        return secret

    def admits(self, kind: str, secret: str) -> str | None:
        """The seat that a token or an invitation is for."""
        found = self.passes.get(_hash(secret))
        return found.seat if found and found.kind == kind else None

    def is_held(self, seat: str) -> bool:
        return any((held.kind, held.seat) == ("token", seat) for held in self.passes.values())

    def revoke(self, seat: str, *kinds: str) -> None:
        self.passes = {
            digest: held
            for digest, held in self.passes.items()
            if held.seat != seat or held.kind not in kinds
        }


Seats = Mapping[str, Seat]


@lru_cache(maxsize=16)
def side_of(seat: str) -> Side:
    return Side(seat.partition("/")[0])


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
