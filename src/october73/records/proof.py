"""Checks a finished game's rolls against the fingerprints published before they were made.

It reads the record alone and runs no rule. web/online/proof.js does the same in the page, so that
a player need not take the server's word.
"""

from dataclasses import dataclass

from october73.engine.dice import Dice
from october73.records.format import Record


class Disproved(ValueError):
    """The record's dice are not those that its fingerprints promised."""


@dataclass(frozen=True)
class Proof:
    fingerprints: list[str]
    """In the order of use. A take-back or an import starts a new one."""
    proven: int
    unproven: int
    """Rolls that were preset, or made with a secret that the record does not hold."""


def prove(record: Record) -> Proof:
    """Raises Disproved, or ValueError if the secret is not out yet."""
    dice = record["dice"]
    if dice["secret"] is None:
        raise ValueError("it holds no dice secret, which is revealed only when the game is over")
    retired = dice.get("retired", [])
    secrets = [(it["fingerprint"], it["secret"]) for it in (*retired, dice)]
    keys = [_key(fingerprint, secret) for fingerprint, secret in secrets]
    firsts = [0, *(old["next_from"] for old in retired)]

    rolls, unproven = _rolls(record), 0
    for number, (die, sides) in enumerate(rolls):
        key = keys[max(index for index, first in enumerate(firsts) if first <= number)]
        if key and key.roll(number, sides) == die:
            continue
        if key and number not in dice["preset"]:
            due = key.roll(number, sides)
            raise Disproved(f"roll {number + 1} is recorded as {die}, but the secret gives {due}")
        unproven += 1
    return Proof([fingerprint for fingerprint, _ in secrets], len(rolls) - unproven, unproven)


def _key(fingerprint: str, secret: str | None) -> Dice | None:
    key = Dice(bytes.fromhex(secret)) if secret else None
    if key and key.fingerprint != fingerprint:
        raise Disproved(f"the secret does not match the fingerprint {fingerprint}")
    return key


def _rolls(record: Record) -> list[tuple[int, int]]:
    """Each roll's face, and the number of sides on its die."""
    phases = record["phases"]
    rolls = [
        (event["die"], len(event["forecast"].faces))
        for phase in phases
        for event in phase["events"]
        if "die" in event and "forecast" in event and event["forecast"].faces
    ]
    used = [answer for phase in phases for answer in phase["answers"] if isinstance(answer, int)]
    if used != [die for die, _ in rolls]:
        raise Disproved("the rolls in its log are not those that were played")
    return rolls
