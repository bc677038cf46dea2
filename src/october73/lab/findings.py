"""What the games of one set-up add up to. It holds counts, and never the games."""

from collections import Counter
from collections.abc import Iterable

from october73.components.history import Milestone
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Json, Place, Side
from october73.games import find_scenario, title_of
from october73.lab.matches import Failed
from october73.lab.measures import Played, Turn, history_of
from october73.lab.set_ups import SetUp
from october73.lab.statistics import Sample, share


class _Turns:
    """One turn, over many games."""

    def __init__(self) -> None:
        self.points = {side: Sample() for side in Side}
        self.losses = {side: Sample() for side in Side}
        self.control = {side: Counter[Place]() for side in Side}
        self.fighting = Counter[Place]()

    def add(self, turn: Turn, control: dict[Side, set[Place]]) -> None:
        for side in Side:
            self.points[side].add(turn.points[side])
            self.losses[side].add(turn.losses[side])
            self.control[side].update(control[side])


class Findings:
    def __init__(self, set_up: SetUp) -> None:
        self.set_up = set_up
        self._rules = set_up.rules()
        self.milestones, history = history_of(self._rules)
        self.objectives = history.objectives
        self.games = 0
        self.margins = Sample()
        self._won_by = {winner: Counter[int]() for winner in (ISRAEL.value, ARAB.value, "draw")}
        self.failures: list[Failed] = []
        self._turns = [_Turns() for _ in self._rules.dates]
        self._longest = 0
        self._values = [Sample() for _ in self.milestones]
        self._fell = [Counter[int | None]() for _ in self.objectives]

    def add(self, game: Played | Failed) -> None:
        if isinstance(game, Failed):
            self.failures.append(game)
            return
        self.games += 1
        self._won_by[game.winner or "draw"][game.margin] += 1
        self.margins.add(game.margin)
        self._longest = max(self._longest, len(game.turns))
        for turns, turn in zip(self._turns, game.turns, strict=False):
            control = self._control(turn)
            turns.add(turn, control)
            turns.fighting.update(turn.fighting)
        for turns in self._turns[len(game.turns) :]:  # after an early end, the last position stands
            turns.add(turn, control)
        for values, value in zip(self._values, game.milestones, strict=True):
            if value is not None:
                values.add(value)
        for fell, when in zip(self._fell, game.fell, strict=True):
            fell[when] += 1

    def _control(self, turn: Turn) -> dict[Side, set[Place]]:
        """A side controls the hexes it stands in, and those beside it that no enemy is beside."""
        near = {side: self._in_or_beside(hexes) for side, hexes in turn.occupied.items()}
        return {side: (near[side] - near[ENEMY[side]]).union(turn.occupied[side]) for side in Side}

    def _in_or_beside(self, hexes: list[Place]) -> set[Place]:
        neighbours = self._rules.board.neighbours
        return set(hexes).union(*(neighbours[hex_] for hex_ in hexes))

    def summary(self) -> Json:
        """The figures that `--json` prints."""
        wins = {winner: margins.total() for winner, margins in self._won_by.items()}
        return {
            "options": list(self.set_up.options),
            "edited": sorted(self.set_up.edited),
            "games": self.games,
            "wins": wins,
            "win_rates": {name: share(n, self.games)._asdict() for name, n in wins.items()},
            "margin": self.margins.mean()._asdict(),
            "milestones": list(map(self._milestone, self.milestones, self._values)),
            "objectives": [
                {"title": objective.title, "attacker": objective.attacker, "fell": self._by(fell)}
                for objective, fell in zip(self.objectives, self._fell, strict=True)
            ],
            "failures": [
                {
                    "seed": failed.seed,
                    "when": failed.when,
                    "error": failed.error,
                    "file": failed.file and str(failed.file),
                }
                for failed in self.failures
            ],
        }

    def _milestone(self, milestone: Milestone, values: Sample) -> Json:
        held = sum(count for value, count in values.counts.items() if milestone.holds(value))
        return {
            **milestone.model_dump(exclude={"only"}),
            "values": sorted(map(list, values.counts.items())),
            "median": values.quantile(0.5, out_of=self.games),  # "never" comes after any value
            "in_range": held,
            "holds": 2 * held >= self.games > 0,
        }

    def _by(self, fell: Counter[int | None]) -> list[int]:
        return [fell[turn + 1] for turn in range(self._longest)]

    def detail(self) -> Json:
        """The summary, and all else that a report draws."""
        scenario, rules = find_scenario(self._rules.setting.scenario), self._rules
        return self.summary() | {
            "title": title_of(rules),
            "option_titles": [o.title for o in scenario.options if o.id in rules.setting.options],
            "sides": dict(rules.side_names),
            "maps": rules.describe()["maps"],
            "margins": {winner: sorted(won.items()) for winner, won in self._won_by.items()},
            "turns": [
                {
                    "date": date,
                    "points": {side: _spread(sample) for side, sample in turns.points.items()},
                    "losses": {side: _spread(sample) for side, sample in turns.losses.items()},
                    "control": {side: self._named(n.items()) for side, n in turns.control.items()},
                    "fighting": self._named(turns.fighting.items()),
                }
                for date, turns in zip(rules.dates[: self._longest], self._turns, strict=False)
            ],
        }

    def _named(self, counts: Iterable[tuple[Place, int]]) -> dict[str, int]:
        return {self._rules.board.labels[hex_]: count for hex_, count in sorted(counts)}


def _spread(sample: Sample) -> Json:
    return {"value": sample.mean().value, "low": sample.quantile(0.1), "high": sample.quantile(0.9)}
