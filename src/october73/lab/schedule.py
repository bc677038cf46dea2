"""Hands games to workers a few at a time, and gives back their results in order."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace

from october73.lab.journal import Journal, fingerprint
from october73.lab.matches import Failed, Match, Outcome
from october73.lab.measures import Played
from october73.lab.workers import Workers


@dataclass
class _Fixture:
    match: Match
    key: str
    seed: int
    game: Played | Failed | None = None


class Schedule:
    def __init__(self, matches: Sequence[Match], seeds: range, journal: Journal | None) -> None:
        self._matches = [(match, fingerprint(match) if journal else "") for match in matches]
        self._seeds = seeds
        self._journal = journal
        self._running: dict[Future[Outcome], _Fixture] = {}
        self.resumed = 0
        """How many games came from the journal."""

    def play(self, workers: Workers) -> Iterator[Played | Failed]:
        """Seed by seed, a game of each match."""
        waiting = deque[_Fixture]()
        for seed in self._seeds:
            capacity = workers.capacity
            for match, key in self._matches:
                waiting.append(self._start(_Fixture(match, key, seed), workers))
                while len(waiting) >= capacity:
                    yield self._await(waiting.popleft(), workers)
        for fixture in waiting:
            yield self._await(fixture, workers)

    def forget(self) -> None:
        if self._journal:
            for _, key in self._matches:
                self._journal.forget(key, self._seeds)

    def _start(self, fixture: _Fixture, workers: Workers) -> _Fixture:
        match, seed = fixture.match, fixture.seed
        kept = self._journal and self._journal.find(fixture.key, seed)
        if kept and (not match.saves_all or match.file(seed).exists()):
            fixture.game = kept
            self.resumed += 1
        else:
            self._running[workers.start(match, seed)] = fixture
        return fixture

    def _await(self, wanted: _Fixture, workers: Workers) -> Played | Failed:
        while wanted.game is None:
            for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                fixture = self._running.pop(future)
                outcome = workers.finish(future, fixture.match, fixture.seed)
                fixture.game = self._keep(fixture, outcome)
        return wanted.game

    def _keep(self, fixture: _Fixture, outcome: Outcome) -> Played | Failed:
        game, saved = outcome
        file = fixture.match.file(fixture.seed) if saved else None
        if file and saved:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_name(f".{file.name}.part")
            draft.write_bytes(saved)
            draft.replace(file)
        if isinstance(game, Failed):
            return replace(game, file=file)
        if self._journal:
            self._journal.keep(fixture.key, game)
        return game
