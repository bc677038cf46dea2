"""Plays many games between computer players."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from october73.engine.terms import Json, Side
from october73.opponents import opponent
from october73.records.game import new_game


@dataclass(frozen=True)
class Played:
    seed: int
    winner: Side | None
    margin: int


@dataclass(frozen=True)
class Batch:
    scenario: str
    israel: str
    arab: str
    options: tuple[str, ...] = ()
    components: Path | None = None
    save: Path | None = None

    def check(self) -> None:
        """Raise ValueError now for anything that would fail every game."""
        new_game(self.scenario, 0, self.options, self.components)
        opponent(self.israel)
        opponent(self.arab)

    def play(self, seed: int) -> Played:
        """The seed alone settles the game, so results never depend on how work is shared out."""
        game = new_game(self.scenario, seed, self.options, self.components)
        players = {
            Side.ISRAEL: opponent(self.israel, 2 * seed),
            Side.ARAB: opponent(self.arab, 2 * seed + 1),
        }
        while game.side is not None:
            game.apply(players[game.side].choose(game))
        if self.save:
            game.save(self.save / f"{self.scenario.replace('/', '-')}-{seed}.json")
        result = game.rules.score(game.state).result
        return Played(seed, result.winner, result.margin)

    def run(self, seeds: range, jobs: int = 1) -> Iterator[Played]:
        if jobs == 1:
            yield from map(self.play, seeds)
            return
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(self.play, seeds)


def summarise(games: list[Played]) -> Json:
    winners = [game.winner or "draw" for game in games]
    return {
        "games": len(games),
        "wins": {str(name): winners.count(name) for name in (*Side, "draw")},
        "mean_margin": round(fmean(game.margin for game in games), 2),
    }
