"""Dice that cannot be foreseen, and that no reload or replay can change."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Retired(NamedTuple):
    """A secret that the game has stopped using. It is None if it was lost on an import."""

    fingerprint: str
    secret: bytes | None
    next_from: int
    """The number of the first roll made with the secret that replaced it."""


@dataclass(frozen=True)
class Dice:
    """Roll number n is a keyed hash of the secret and n, unless it has been preset."""

    secret: bytes = field(repr=False)
    preset: Mapping[int, int] = field(default_factory=dict)
    retired: tuple[Retired, ...] = field(default=(), repr=False)

    @staticmethod
    def secret_from(seed: int | None) -> bytes:
        if seed is None:
            return secrets.token_bytes(32)
        return hashlib.sha256(str(seed).encode()).digest()

    @property
    def fingerprint(self) -> str:
        """Safe to publish at the start, and proof at the end that the secret never changed."""
        return hashlib.sha256(self.secret).hexdigest()

    def renewed(self, rolls: int) -> "Dice":
        """Dice that nobody can foresee, from this many rolls on."""
        preset = {number: die for number, die in self.preset.items() if number < rolls}
        retired = *self.retired, Retired(self.fingerprint, self.secret, rolls)
        return Dice(self.secret_from(None), preset, retired)

    def roll(self, number: int, sides: int) -> int:
        if number in self.preset:
            return (self.preset[number] - 1) % sides + 1
        digest = hmac.digest(self.secret, str(number).encode(), "sha256")
        return int.from_bytes(digest) % sides + 1
