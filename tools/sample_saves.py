"""Writes small saved games, one resting at each kind of decision, for the tests to open.

Run it when a scenario or a format version is added. An archive of a released version is never
written again: it is the proof that old files still open.
"""

import io
import tarfile
from itertools import count
from pathlib import Path
from random import Random

import typer

import october73
from benchmarks.conformance import melee, random_options, set_pieces
from october73.games import find_scenario
from october73.records.format import VERSION, encode
from october73.records.writer import write_record

FOLDER = Path(__file__).parents[1] / "tests" / "records" / "saves"


def samples(scenario: str) -> dict[str, bytes]:
    wanted = {question.id for question in find_scenario(scenario).rules().questions}
    found: dict[str, bytes] = {}
    for seed in count():
        rare = [text for question, text in set_pieces(scenario).items() if question not in found]
        position = next(iter(rare), melee(scenario)) if seed % 3 else None
        options = [] if position in rare else random_options(scenario, seed)
        game = october73.new_game(scenario, seed, options, position=position)
        recruit, chance = october73.opponent("recruit", seed), Random(seed)
        while (decision := game.decision) and not (position in rare and game.turn > 2):
            if decision.question.id not in found:
                # One early sample is kept whole; the rest, to be small, have no history.
                kept = game.imagine(decision.side, seed) if len(found) != 3 else game
                found[decision.question.id] = encode(write_record(kept, {}, with_secret=True))
            by_recruit = chance.random() < (0.9 if seed % 2 else 0)
            game.apply(recruit.choose(game) if by_recruit else chance.choice(decision))
        if wanted <= found.keys():
            break
    return found


def main(scenario: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    with tarfile.open(
        FOLDER / f"v{VERSION}-{scenario.replace('/', '-')}.tar.xz", "w:xz"
    ) as archive:
        for question, data in sorted(samples(scenario).items()):
            member = tarfile.TarInfo(f"{question}.json")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))


if __name__ == "__main__":
    typer.run(main)
