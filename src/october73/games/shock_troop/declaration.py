"""7.0.A: gathering the units for an attack."""

from collections.abc import Sequence
from dataclasses import dataclass

from october73.engine.decisions import Action, Decision, Flow, Offer, bare
from october73.engine.terms import Unit
from october73.games.shock_troop import odds, support
from october73.games.shock_troop.marks import MOVED
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.reserves import Reserves
from october73.games.shock_troop.state import State
from october73.games.shock_troop.vocabulary import (
    ATTACKERS,
    CALL_OFF,
    RESERVE,
    RESERVES_CALLED,
    ROLL,
    SUPPORT,
    WITH,
)


@dataclass
class Draft:
    battle: Battle
    adjacent: Sequence[Unit]
    """The units that may attack from where they stand."""
    leaders: Sequence[Unit]
    """Those of them that may begin the attack."""
    force: Sequence[Unit] = ()
    """The Israeli force that is waiting to attack, if there is one."""
    reserves: Reserves | None = None

    def joiners(self, state: State) -> Sequence[Unit]:
        attackers, counters = self.battle.attackers, state.kit.counters
        if not attackers:
            return self.leaders
        army, busy = counters[attackers[0]].army, (*attackers, *self.battle.support)
        return [u for u in self.adjacent if counters[u].army == army and u not in busy]


def able_to_lead(state: State, battle: Battle, adjacent: Sequence[Unit]) -> list[Unit]:
    """3.2.1.B: the units whose nation could bring some strength to bear."""
    counters, leaders = state.kit.counters, []
    for army in {counters[unit].army for unit in adjacent}:
        units = [unit for unit in adjacent if counters[unit].army == army]
        trial = Battle(battle.side, battle.hex, battle.defenders, attackers=units)
        trial.support = support.for_attack(state, trial)
        if odds.has_strength(state, trial):
            leaders += units
    return sorted(leaders)


def declare(state: State, draft: Draft) -> Flow[bool]:
    """Fill in the battle. Returns False if it has gathered no strength and is called off."""
    battle, reserves = draft.battle, draft.reserves
    guns: list[Unit] = []
    called: list[Unit] = []
    stale, strong = True, False
    while True:
        if battle.attackers and stale:
            guns, called, stale = support.for_attack(state, battle), _called(draft), False
            # A reserve may have blocked a TOW's line of fire, or be its parent, come or not.
            battle.support, strong = [unit for unit in battle.support if unit in guns], False
        strong = strong or odds.has_strength(state, battle)
        action: Action = yield _ask(state, draft, guns, called, strong=strong)
        if action.verb in (ROLL, CALL_OFF):
            return action.verb is ROLL
        if action.verb is SUPPORT:
            battle.support.append(action.unit)
        elif action.verb is WITH:
            _join(state, draft, action.unit)
        elif reserves:
            yield from reserves.call(action.unit)
            stale = True


def _called(draft: Draft) -> list[Unit]:
    return draft.reserves.able() if draft.reserves else []


def _ask(
    state: State, draft: Draft, guns: list[Unit], called: list[Unit], *, strong: bool
) -> Decision:
    battle, reserves = draft.battle, draft.reserves
    tried = reserves.called if reserves else []
    busy = {*battle.attackers, *battle.support, *tried}
    joiners = [unit for unit in draft.joiners(state) if unit not in tried]
    offers: list[Offer] = [bare(ROLL, strong), (WITH, joiners)]
    if guns:
        offers.append((SUPPORT, [unit for unit in guns if unit not in busy]))
    if reserves:
        offers.append((RESERVE, [unit for unit in called if unit not in busy]))
        offers += [bare(CALL_OFF)] * (bool(battle.attackers) and not strong)
    more = "attackers, support and reserves" if reserves else "attackers"
    prompt = f"Choose the {more} against {state.label(battle.hex)}, then roll."
    question = RESERVES_CALLED if tried else ATTACKERS
    return state.ask(question, battle.side, prompt, *offers, subject=draft)


def _join(state: State, draft: Draft, unit: Unit) -> None:
    """The first attacker brings its force. One that has not moved may be its whole hex."""
    attackers, reserves = draft.battle.attackers, draft.reserves
    if reserves and not attackers:
        reserves.force = list(draft.force) if unit in draft.force else [unit]
    elif reserves and not state.marked([unit, attackers[0]], MOVED):
        reserves.force += [unit] * (state.where[unit] == state.where[attackers[0]])
    attackers.append(unit)
