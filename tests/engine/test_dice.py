import hashlib
import hmac
from collections import Counter

from october73.engine.dice import Dice


def test_a_roll_is_the_documented_keyed_hash():
    digest = hmac.new(b"secret", b"7", hashlib.sha256).hexdigest()

    assert Dice(b"secret").roll(7, 6) == int(digest, 16) % 6 + 1


def test_the_die_is_fair():
    faces = Counter(Dice(Dice.secret_from(1)).roll(n, 6) for n in range(6000))

    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # chi-square, 0.1%


def test_preset_rolls_come_first_and_leave_the_rest_alone():
    plain, preset = Dice(b"secret"), Dice(b"secret", {0: 6, 1: 6})

    assert [preset.roll(n, 6) for n in range(3)] == [6, 6, plain.roll(2, 6)]


def test_without_a_seed_the_secret_is_256_fresh_bits():
    assert len(Dice.secret_from(None)) == 32
    assert Dice.secret_from(None) != Dice.secret_from(None)
