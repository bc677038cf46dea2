"""What a stack stands to lose in a hex, and what an assault stands to gain."""

from functools import cache
from typing import NamedTuple

from october73.engine.flood import bits
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Unit
from october73.games.bar_lev import factors, odds, supply
from october73.games.bar_lev.counters import IRREGULARS
from october73.games.bar_lev.direct_fire import has_first_fire
from october73.games.bar_lev.nations import SUEZ, army
from october73.games.bar_lev.tracks import BROKEN
from october73.opponents.bar_lev.veteran import lethality
from october73.opponents.bar_lev.veteran.reply import Reply
from october73.opponents.bar_lev.veteran.stakes import Stakes
from october73.opponents.planning.ground import Attackers, Stack

_LEAST_LOSS = 0.2
"""The share of its expected loss that a stack fears, however dearly it would sell itself."""
_FULL_STACK = 15
_DODGING = 0.3
"""11.0: irregulars move again after the enemy does, and so fear this much of the reply."""
_LANDS = 0.5
"""43.0: the odds that a helicopter is on hand, and gets through."""
_PATROL = factors.QUARTERS
"""In the last days, a threat this strong takes an empty objective half the time."""


class Profile(NamedTuple):
    attack: int
    against_tanks: int
    """When it is the enemy's turn (21.0)."""
    defence: int
    worth: float
    bulk: int
    is_tank: bool
    is_irregular: bool


class Exchange:
    def __init__(self, stakes: Stakes, *, is_defending: bool) -> None:
        self._stakes, self._weights, self._is_defending = stakes, stakes.weights, is_defending
        self.reply = Reply(stakes, is_defending=is_defending)
        state, side = stakes.state, stakes.side
        self._theatre, self._best_odds = state.kit.theatre, state.kit.tables.best_odds
        self._curves = lethality.curve(state.kit, False), lethality.curve(state.kit, True)
        self._is_broken, is_enemy_broken = (
            bool(state.tracks[BROKEN[army(each, stakes.front)]]) for each in (side, ENEMY[side])
        )
        self._enemy_attack = self._curves[is_enemy_broken]
        # Israel moves last, so if the game ends with this turn it has no reply to fear.
        self._goes_on = stakes.turns / (1 + stakes.turns) if side is ISRAEL else 1
        self._caution = self._weights.caution * self._goes_on * (not is_defending)
        supplied, canal = supply.supplied_hexes(state, side), bits(self._theatre.canal)
        if stakes.front is SUEZ and not state.bridges:  # a landing will be followed by a bridge
            supplied |= canal
        self._supplied = supplied | self._theatre.supply_lines.beside(supplied)
        self._commanded = supply.commanded_hexes(state) | canal if side is ARAB else -1
        self._hardship = cache(self._halving)
        self.on_bridge: set[tuple[Unit, Place]] = set()
        """Each unit, with the canal hexes in which it would stand on the bridge."""
        self.profile, self._defence = cache(self._profile), cache(self._with_cover)

    def _profile(self, unit: Unit) -> Profile:
        state = self._stakes.state
        counter = state.kit.counters[unit]
        fires = bool(counter.bulk)
        return Profile(
            factors.attack(state, unit) * fires,
            odds.strength(state, unit, rockets=self._stakes.side is ARAB) * fires,
            factors.cut(counter.defence, state.marks[unit]),
            self._stakes.worth(unit),
            counter.bulk,
            counter.is_tank,
            counter.kind in IRREGULARS,
        )

    def _fire_from(self, hex_: Place) -> lethality.Curve:
        """19.0."""
        is_dug_in = self._stakes.side is ARAB and hex_ in self._theatre.fortifications
        return self._curves[self._is_broken and not is_dug_in]

    def _with_cover(self, hex_: Place, bare: int) -> int:
        return factors.with_cover(self._theatre.cover[self._stakes.side][hex_], bare)

    def _sum(self, hex_: Place, stack: Stack) -> tuple[int, int, float, float, bool, bool]:
        """Guns and HQs add nothing to the defence of a stack that has other units."""
        fire = defence = soft = 0
        worth, rear, has_tanks, dodges = 0.0, 0.0, False, True
        for unit in stack:
            _, attack, bare, value, bulk, is_tank, is_irregular = self.profile(unit)
            worth += value
            has_tanks, dodges = has_tanks or is_tank, dodges and is_irregular
            if not bulk:
                soft, rear = soft + bare, rear + value
            elif (unit, hex_) in self.on_bridge:
                defence += bare // 2
            else:
                fire, defence = fire + attack, defence + self._defence(hex_, bare)
        return fire, defence or soft, worth, rear, has_tanks, dodges

    def exposure(self, hex_: Place) -> float:
        """The odds that the enemy takes an objective that is left empty, and keeps it."""
        stakes, reply = self._stakes, self.reply
        access = reply.outlook(hex_).access + _LANDS * reply.airborne
        ejected = _PATROL * (1 + stakes.weights.recovery * stakes.days_in_hand)
        return self._goes_on * access**2 / (access**2 + ejected**2)

    def prize(self, hex_: Place) -> float:
        """For standing on an objective: all of one that is taken, less for one that is guarded."""
        prize = self._stakes.prizes.get(hex_, 0)
        return prize * self.exposure(hex_) if prize and self._stakes.held >> hex_ & 1 else prize

    def loss(self, hex_: Place, stack: Stack, flanks: int, prize: float) -> float:
        weights, outlook = self._weights, self.reply.outlook(hex_)
        fire, defence, worth, rear, has_tanks, dodges = self._sum(hex_, stack)
        loss = worth * (outlook.shelling * worth / _FULL_STACK + self._hardship(hex_))
        if prize and 2 * self.reply.airborne >= defence:  # 43.7: weak enough to be enveloped
            loss += _LANDS * prize * self.reply.airborne / (self.reply.airborne + fire)
        if not outlook.threat:
            return loss
        reached = outlook.access + weights.leakage * outlook.threat
        reached /= reached + self.reply.hexful
        if rear == worth:  # any enemy would overrun it, so only the odds of its coming matter
            is_caught = any(outlook.fire)
            return loss + worth * (1 if is_caught else weights.overrunning * reached)
        loss += rear * weights.trapping * reached
        now = self._curves[outlook.is_shaken](weights.contact * outlook.fire[has_tanks], defence)
        # The enemy moves next, and so can enter a hex that it empties now.
        loss += now * (worth + prize * self._goes_on * (not self._is_defending))
        if self._caution:
            later = self._next_turn(hex_, flanks, fire, defence, worth + weights.opening * prize)
            loss += (1 - now) * later * self._caution * (_DODGING if dodges else 1)
        return loss

    def _halving(self, hex_: Place) -> float:
        """18.0, 20.0: the share of its worth that a unit loses in a hex. Danger makes it worse."""
        share = self._weights.unsupplied * (not self._supplied >> hex_ & 1)
        share += self._weights.uncommanded * (not self._commanded >> hex_ & 1)
        threat = self.reply.outlook(hex_).threat
        return share * (threat + self.reply.hexful / 3) / (threat + self.reply.hexful)

    def _next_turn(
        self, hex_: Place, flanks: int, fire: int, defence: float, worth: float
    ) -> float:
        weights, reply, outlook = self._weights, self.reply, self.reply.outlook(hex_)
        attack = min(outlook.threat, max(outlook.sides - flanks, 1) * reply.hexful)
        if not flanks:
            defence /= 1 + weights.cut_off * min(attack / reply.hexful / 2, 1)
        attack = min(attack, self._best_odds * defence)
        lost = self._enemy_attack(attack, defence)
        killed = self._fire_from(hex_)(fire, attack * reply.toughness)
        if outlook.first_fire > 0:
            lost *= 1 - outlook.first_fire * killed
        else:
            killed *= 1 + outlook.first_fire * lost
        return max(
            lost * worth - weights.riposte * killed * attack * reply.cost,
            _LEAST_LOSS * lost * worth,
        )

    def gain(self, target: Place, attackers: Attackers) -> float:
        """`loss` has charged each hex for the target's fire, but it can fire only once."""
        theatre, side, enemy = self._theatre, self._stakes.side, self.reply.stacks[target]
        stacks: dict[Place, Stack] = {}
        for unit, place in attackers:
            if (unit, place) not in self.on_bridge:
                stacks[place] = (*stacks.get(place, ()), unit)
        rockets, contact = self._is_defending and enemy.has_tanks, self._weights.contact
        own_fire = self._fire_from(attackers[0][1])
        enemy_fire, attack, early, charged = self._curves[enemy.is_shaken], 0.0, 0.0, 0.0
        for place, stack in stacks.items():
            _, defence, worth, _, has_tanks, _ = self._sum(place, stack)
            own = sum([self.profile(unit)[rockets] for unit in stack])
            fire = contact * enemy.fire[has_tanks] * (place in theatre.zone[ENEMY[side]][target])
            whole = contact * self.reply.outlook(place).fire[has_tanks]
            charged += worth * (enemy_fire(whole, defence) - enemy_fire(whole - fire, defence))
            is_late = has_first_fire(theatre, ENEMY[side], target, place)
            early += own * (has_first_fire(theatre, side, place, target) and not is_late)
            attack += own * (1 - is_late * enemy_fire(fire / len(stacks), defence))
        gain = max([own_fire(attack, defence) * worth for defence, worth in enemy.groups])
        defence, worth = enemy.groups[-1]
        if stacks:
            gain += charged * (1 - (1 - own_fire(early, defence)) / len(stacks))
        if len(stacks) > 1 and self._surrounds(target, stacks):
            gain += self._weights.pocket * (worth - min(gain, worth))
        return gain

    def _surrounds(self, target: Place, stacks: dict[Place, Stack]) -> bool:
        """18.3."""
        theatre, closed = self._theatre, bits(stacks)
        for place in stacks:
            closed |= theatre.zone_bits[self._stakes.side][place]
        around = [near for near in theatre.board.neighbours[target] if near in theatre.land]
        return all(closed >> near & 1 and near not in self.reply.stacks for near in around)
