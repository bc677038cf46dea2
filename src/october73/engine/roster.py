"""Who can still move, kept up to date through a movement phase."""

from collections.abc import Callable, Iterable

from october73.engine.terms import Place, Unit


class Roster:
    """The units that have yet to move, and for each a place that proves it can.

    While only its own side moves, that place stays open to a unit until a friend stops there.
    """

    __slots__ = ("_counting_on", "_doubtful", "waiting")

    def __init__(self, units: Iterable[Unit]) -> None:
        self.waiting = dict.fromkeys(units)
        self._doubtful = list(self.waiting)
        self._counting_on: dict[Place, list[Unit]] = {}

    def able(self, way_out: Callable[[Unit], Place | None]) -> list[Unit]:
        """Those with somewhere to go. `way_out` finds such a place, for those in any doubt."""
        if doubtful := self._doubtful:
            self._doubtful = stuck = []
            for unit in doubtful:
                if unit not in self.waiting:
                    continue
                if (place := way_out(unit)) is not None:
                    self._counting_on.setdefault(place, []).append(unit)
                elif unit in self.waiting:
                    stuck.append(unit)
            if stuck:
                return [unit for unit in self.waiting if unit not in stuck]
        return list(self.waiting)

    def strike(self, unit: Unit) -> None:
        """It will not move in this phase, or not again."""
        self.waiting.pop(unit, None)

    def moved(self, unit: Unit, end: Place) -> None:
        self.strike(unit)
        if end in self._counting_on:
            self._doubtful += self._counting_on.pop(end)
