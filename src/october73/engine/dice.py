"""Dice that cannot be foreseen, and that no reload or replay can change."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Dice:
    """Roll number n is a keyed hash of the secret and n, unless it has been preset."""

    secret: bytes = field(repr=False)
    preset: Mapping[int, int] = field(default_factory=dict)

    @staticmethod
    def secret_from(seed: int | None) -> bytes:
        if seed is None:
            return secrets.token_bytes(32)
        return hashlib.sha256(str(seed).encode()).digest()

    @property
    def fingerprint(self) -> str:
        """Safe to publish at the start, and proof at the end that the secret never changed."""
        return hashlib.sha256(self.secret).hexdigest()

    def roll(self, number: int, sides: int) -> int:
        if number in self.preset:
            return (self.preset[number] - 1) % sides + 1
        digest = hmac.digest(self.secret, str(number).encode(), "sha256")
        return int.from_bytes(digest) % sides + 1
