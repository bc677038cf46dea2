"""43: helicopter lifts, to objectives that are weakly held and to guns that stand alone."""

from october73.engine.decisions import Action, Decision
from october73.engine.flood import bits, members
from october73.engine.terms import ARAB, ENEMY, Place, Unit
from october73.games.bar_lev import reserves
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import anti_aircraft, envelopment
from october73.games.bar_lev.air.allocation import Allocation
from october73.games.bar_lev.bombardment import DESTROYED
from october73.games.bar_lev.proposals.air import finish_lift
from october73.opponents.bar_lev.veteran.air import expected_fighters
from october73.opponents.bar_lev.veteran.exchange import Exchange
from october73.opponents.bar_lev.veteran.forces import powers
from october73.opponents.bar_lev.veteran.stakes import Stakes

_BOUNCED = 0.08
"""43.4: the odds that each enemy fighter finds and destroys a helicopter."""
_MOST_BOUNCED = 0.35
_ABSENCE = 0.4
"""The share of its worth that a unit would have earned had it stayed with the army."""
_RELIEF = 3
"""Troops that land further than this from their own side's lines are given up for lost."""


def lift(draft: Allocation, stakes: Stakes) -> None:
    lifts, front = draft.lifts, stakes.front
    if not (lifts.helicopters[front] and lifts.cargo[front]):
        return
    landings = _Landings(stakes)
    while lifts.helicopters[front]:
        troops = [unit for unit in lifts.cargo[front] if unit in draft.open_to(v.LIFT)]
        found = [
            (landings.gain(unit, hex_), unit, hex_)
            for unit in landings.cheapest(troops)
            for hex_ in members(landings.hexes & lifts.reach(unit))
            if not lifts.bound_for(hex_) and lifts.could_land([unit], hex_, 0)
        ]
        if not found or max(found)[0] <= 0:
            return
        _, unit, hex_ = max(found)
        draft.add(v.LIFT, unit)
        draft.add(v.LAND, hex_)
        finish_lift(draft)


def after_assault(stakes: Stakes, decision: Decision) -> Action:
    unit = decision.targets(v.WITHDRAW)[0]
    stays = _Landings(stakes).staying(unit, stakes.state.where[unit], taken=True) > 0
    return decision.action(v.REMAIN) if stays else decision.action(v.WITHDRAW, unit)


class _Landings:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._exchange = stakes, Exchange(stakes, is_defending=False)
        state, side, front, kit = stakes.state, stakes.side, stakes.front, stakes.state.kit
        self._lines = kit.theatre.adjacency.flood(bits(state.occupied(side, front)), limit=_RELIEF)
        fighters = expected_fighters(state, ENEMY[side], front)
        self._bounced = min(_BOUNCED * fighters, _MOST_BOUNCED)
        self._flak = anti_aircraft.guns_against(state, side, front)
        self._alarms = 0 if side is ARAB else reserves.alarms(state, front)
        self.hexes = bits(stakes.prizes) & ~stakes.held | bits(self._exchange.reply.stacks)

    def cheapest(self, troops: list[Unit]) -> list[Unit]:
        """The few that the line can best spare."""
        return sorted(troops, key=self._absence)[:2]

    def _absence(self, unit: Unit) -> float:
        state, stakes = self._stakes.state, self._stakes
        here, cost = state.where[unit], _ABSENCE * stakes.worth(unit)
        if here >= state.kit.board.size:
            return cost / 2
        is_alone = sum(bool(powers(state.kit)[u]) for u in state.troops(here, stakes.side)) == 1
        is_engaged = bool(state.hazard[stakes.side][here])
        return cost * (1 + is_engaged) + is_alone * self._exchange.prize(here)

    def staying(self, unit: Unit, hex_: Place, *, taken: bool = False) -> float:
        """What a unit gains by remaining in a hex. One that it has `taken` is its side's anyway."""
        stakes, is_near = self._stakes, self._lines >> hex_ & 1
        prize = self._exchange.prize(hex_) if taken else stakes.prizes.get(hex_, 0)
        stranded = 0 if is_near else stakes.weights.unsupplied * 2 * stakes.worth(unit)
        return (
            prize / (1 if is_near else 1 + stakes.days_in_hand)
            - stranded
            - self._exchange.loss(hex_, (unit,), 0, prize)
        )

    def gain(self, unit: Unit, hex_: Place) -> float:
        stakes, state = self._stakes, self._stakes.state
        at_risk = stakes.worth(unit) + stakes.weights.aircraft
        arrives, lost = 1 - self._bounced, self._bounced
        for gun in self._flak:
            if state.where[gun] == hex_:
                codes = anti_aircraft.results(state, gun, hex_)
                lost += arrives * sum(bool(anti_aircraft.KILLS[code]) for code in codes) / 6
                arrives *= codes.count("-") / 6
        gain = self.staying(unit, hex_)
        if defenders := state.troops(hex_, ENEMY[stakes.side]):
            repulsed, wins = (
                roll.faces.count(DESTROYED) / 6 if roll else 0
                for roll in envelopment.volleys(state, [unit], defenders)
            )
            won = wins * (1 - repulsed) / (1 - (1 - repulsed) * (1 - wins)) if wins else 0
            gain = won * (stakes.total(defenders) + max(gain, 0)) - (1 - won) * at_risk
        if self._alarms >> hex_ & 1:  # 22.3.2
            markers = state.on_front(state.kit.markers, stakes.front)
            gain -= stakes.weights.operation_point * len(markers)
        return arrives * gain - lost * at_risk - self._absence(unit)
