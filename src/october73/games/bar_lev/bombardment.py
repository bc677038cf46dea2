"""7.5, 7.6, 41.0: shells and bombs, which roll for each unit in a hex on tables of one kind."""

from collections.abc import Sequence

from october73.engine.decisions import Flow
from october73.engine.forecast import Forecast, Outcome, Tally, Term, Tone
from october73.engine.terms import ENEMY, Place, Side, Unit
from october73.games.bar_lev import losses
from october73.games.bar_lev.marks import NEUTRALIZED
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tables import Graded

MISS = Outcome("-", "no effect", Tone.BAD)
DESTROYED = Outcome("D", "destroyed", Tone.GOOD)
_OUTCOMES = {"-": MISS, "N": Outcome("N", "neutralized", Tone.GOOD), "D": DESTROYED}
_AGAIN = _OUTCOMES | {"N": Outcome("N", "neutralized again, and so destroyed", Tone.GOOD)}


def exposed(state: State, hex_: Place, side: Side) -> list[Unit]:
    """20.2: the units of `side` that shells and bombs can hit."""
    return [u for u in state.troops(hex_, side) if not state.kit.counters[u].is_headquarters]


def forecast(
    state: State,
    table: Graded,
    strength: Tally,
    target: Unit,
    rule: str,
    extra: Sequence[Term] = (),
) -> Forecast | None:
    """None if the strength falls short of the first column."""
    column = table.column(strength.total // strength.parts)
    if column is None:
        return None
    counter = state.kit.counters[target]
    terrain = state.kit.theatre.cover[counter.side][state.where[target]].against_shells
    cover = [Term(terrain.terrain.capitalize(), terrain.die_modifier)] * bool(terrain.die_modifier)
    modifier = Tally("Added to the die", (*cover, *extra))
    outcomes, shift = _AGAIN if state.marks[target] & NEUTRALIZED else _OUTCOMES, modifier.total
    faces = tuple([outcomes[code] for code in table.table.faces(column, shift)])
    title = f"{strength.title} on {counter.name}"
    return Forecast(
        title,
        rule,
        faces,
        f"column {table.table.columns[column]}",
        (strength, modifier),
        side=ENEMY[counter.side],
    )


def suffer(state: State, roll: Forecast, target: Unit, places: Sequence[Place]) -> Flow[None]:
    outcome = yield from state.roll(roll, [target], places)
    if outcome is DESTROYED or outcome is _AGAIN["N"]:
        losses.destroy(state, [target], "7.6" if outcome is DESTROYED else "7.7")
    elif outcome is not MISS:
        losses.neutralize(state, target, "7.6")
