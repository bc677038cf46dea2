"""15: refitting, without scrapping good counters to return a poor one."""

from october73.engine.decisions import Action, Decision
from october73.engine.terms import Unit
from october73.games.bar_lev import refit
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.proposals import repairs
from october73.opponents.bar_lev.veteran.stakes import Stakes

_WASTE = 1.4
"""A counter is not refitted from others that are worth this many times as much."""
_LAST_CALL = 3
"""With so few turns left, no better use will come for them."""


def answer(stakes: Stakes, decision: Decision) -> Action:
    state = stakes.state

    def is_thrifty(unit: Unit) -> bool:
        price = refit.price(state, state.kit.counters[unit])
        donors = sorted(map(stakes.worth, refit.donors(state, unit)))[:price]
        return stakes.turns <= _LAST_CALL or sum(donors) <= _WASTE * price * stakes.worth(unit)

    offers = [
        (verb, [unit for unit in units if is_thrifty(Unit(unit))] if verb is v.REFIT else units)
        for verb, units in decision.offers
    ]
    return repairs.answer(state, state.ask(decision.question, decision.side, "", *offers))
