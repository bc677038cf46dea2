"""Why a unit cannot be returned to play."""

from october73.engine.decisions import Action, Decision
from october73.engine.reasons import Reasons
from october73.engine.refusals import Refusal
from october73.games.bar_lev import refit
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.counters import AIR_UNITS, FIELD_ARTILLERY, Kind
from october73.games.bar_lev.marks import INVERTED
from october73.games.bar_lev.nations import ALLIES
from october73.games.bar_lev.refusals.table import Table, always
from october73.games.bar_lev.state import State


def _refit(state: State, decision: Decision, action: Action) -> Reasons:
    counter = state.kit.counters[action.unit]
    if counter.nation in ALLIES:
        yield Refusal("Allied units are never refitted.", "28.0")
    if counter.kind in FIELD_ARTILLERY:
        yield Refusal("Field artillery is never refitted.", "15.1")
    if counter.kind is Kind.GARRISON:
        yield Refusal("Garrisons are never refitted.", "27.0")
    if state.where[action.unit] != state.kit.to_refit[counter.army]:
        yield Refusal(f"{counter.name} is not among this army's units to be refitted.", "15.0")
    flies, price = counter.kind in AIR_UNITS, refit.price(state, counter)
    sort = "of its type" if flies else "of its sort, each at least as strong"
    yield Refusal(
        f"To refit {counter.name}, scrap {price} more {sort}.", "15.3" if flies else "15.2"
    )


def _aid(state: State, decision: Decision, action: Action) -> Reasons:
    if state.marks[action.unit] & INVERTED:
        yield Refusal("A battalion whose crews took reserve tanks gets no aid.", "17.0")
    yield Refusal(
        "Aid restores a lost counter of the nation and type that it was sent for.", "16.0"
    )


REASONS: Table = {
    v.REFIT: _refit,
    v.AID: _aid,
    v.SCRAP: always("What is scrapped must be of the same sort, and at least as strong.", "15.2"),
    v.INVERT: always("It takes a reserve battalion, and a scrapped tank battalion.", "17.0"),
    v.MISSILE_SITE: always(
        "It needs a held, supplied hex of its set-up area, clear of the enemy.", "16.0"
    ),
}
