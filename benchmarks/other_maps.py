"""Whether the rules and the computer players need our own map, and how cost grows with a map.

python -m benchmarks.other_maps conformance SCENARIO
python -m benchmarks.other_maps matches SCENARIO --level veteran --against recruit
python -m benchmarks.other_maps growth SCENARIO
"""

import gc
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

import october73
from benchmarks.conformance import play_checked, random_options
from october73.engine.terms import ENEMY, ISRAEL, Side
from october73.games import CONTENTS
from tools.redraw import redraw

app = typer.Typer(add_completion=False)


@contextmanager
def redrawn(scenario: str, shift: int = 4, area: int = 1, seed: int | None = 1) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        redraw(CONTENTS[scenario.partition("/")[0]], shift, area, seed).write(Path(folder))
        yield Path(folder)


def duel(
    scenario: str, components: Path, level: str, against: str, seed: int, side: Side
) -> tuple[float, int]:
    """The score of `level` on this side, with a half for a draw, and its margin."""
    game = october73.new_game(scenario, seed, components=components)
    names = {side: level, ENEMY[side]: against}
    players = {
        own: october73.opponent(name, 2 * seed + (own is side)) for own, name in names.items()
    }
    while game.side is not None:
        game.apply(players[game.side].choose(game))
    assert game.result is not None
    margin = game.result.margin * (1 if side is ISRAEL else -1)
    return {side: 1, None: 0.5}.get(game.result.winner, 0), margin


@app.command()
def conformance(scenario: str, games: int = 10, seed: int = 10_000) -> None:
    """Play whole games through the conformance suite, which raises at the first fault."""
    with redrawn(scenario) as folder:
        for each in range(seed, seed + games):
            play_checked(scenario, each, random_options(scenario, each), folder, stride=5)
    print(f"{scenario}: {games} games conform.")


@app.command()
def matches(
    scenario: str,
    level: str = "veteran",
    against: str = "recruit",
    games: int = 20,
    seed: int = 10_000,
) -> None:
    """Play `games` as each side."""
    with redrawn(scenario) as folder:
        seeds = range(seed, seed + games)
        played = [[duel(scenario, folder, level, against, n, side) for n in seeds] for side in Side]
    cells = [
        f"{sum(score for score, _ in own):g} of {games}, {sum(m for _, m in own) / games:+.1f}"
        for own in played
    ]
    # New factors may hand one side every game, so each seed's two margins are compared too.
    pairs = [one + other for (_, one), (_, other) in zip(*played, strict=True)]
    cells.append(f"{sum(pair > 0 for pair in pairs)} to {sum(pair < 0 for pair in pairs)}")
    print("| Scenario | Level | Against | As Israel | As Arabs | By seed |")
    print("|---|---|---|---|---|---|")
    print(f"| `{scenario}` | {level} | {against} | {' | '.join(cells)} |")


def _costs(scenario: str, area: int, decisions: int) -> list[float]:
    """Hexes; CPU seconds to load; bytes held; CPU seconds for random play, and for a recruit's."""
    with redrawn(scenario, 0, area, None) as folder:
        start = time.process_time()
        game = october73.new_game(scenario, 0, components=folder)
        costs = [game.rules.board.size, time.process_time() - start]
        with (folder / "colours.csv").open("a") as file:
            file.write("\n")  # so that the rules are built again
        tracemalloc.start()
        october73.new_game(scenario, 0, components=folder)
        gc.collect()
        costs.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
    for player in (None, october73.opponent("recruit", 0)):
        twin, chance, start = game.copy(), Random(0), time.process_time()
        for _ in range(decisions):
            if not twin.is_over:
                twin.apply(player.choose(twin) if player else chance.choice(twin.legal_actions()))
        costs.append(time.process_time() - start)
    return costs


@app.command()
def growth(scenario: str, area: int = 10, decisions: int = 1000) -> None:
    """Each cost on maps of `area` times the hexes, as a multiple of that on ours."""
    october73.new_game(scenario)  # whatever is done once in a process
    small, large = (_costs(scenario, each, decisions) for each in (1, area))
    ratios = " | ".join(f"{big / little:.1f}" for little, big in zip(small, large, strict=True))
    print("| Scenario | Hexes | Loading | Memory | Random play | Recruits | Loads in |")
    print("|---|---|---|---|---|---|---|")
    print(f"| `{scenario}` | {ratios} | {large[1]:.1f} s, {large[2] / 1e6:.0f} MB |")


if __name__ == "__main__":
    app()
