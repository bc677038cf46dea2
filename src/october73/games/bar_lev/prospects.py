"""What a shot, a strike or an assault may do, in words."""

from collections.abc import Mapping, Sequence

from october73.engine.forecast import Forecast, Tone
from october73.engine.terms import ENEMY, Place, Unit
from october73.games.bar_lev import artillery, bombardment
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.air import (
    aircraft,
    anti_aircraft,
    bounces,
    envelopment,
    ground_attacks,
)
from october73.games.bar_lev.air.placement import Bounces, Strikes
from october73.games.bar_lev.direct_fire import SimultaneousFire
from october73.games.bar_lev.state import State


def chances(roll: Forecast | None) -> str:
    if roll is None:
        return "too weak to have any effect"
    dice: dict[str, list[int]] = {}
    for die, face in enumerate(roll.faces, 1):
        if face.tone is Tone.GOOD:
            dice.setdefault(face.meaning, []).append(die)
    parts = [f"{meaning} (on a {_either(rolls)})" for meaning, rolls in dice.items()]
    return "; ".join(parts) or "no chance of effect"


def _either(dice: list[int]) -> str:
    is_run = dice[2:] and dice[-1] - dice[0] < len(dice)
    return f"{dice[0]}-{dice[-1]}" if is_run else " or ".join(map(str, dice))


def _on_each(state: State, rolls: Mapping[Unit, Forecast | None]) -> str:
    """Targets that run the same risk are told of together."""
    alike: dict[str, list[Unit]] = {}
    for target, roll in rolls.items():
        alike.setdefault(chances(roll), []).append(target)
    if len(alike) == 1 < len(rolls):
        return f"Each of {len(rolls)} units: {next(iter(alike))}"
    return ". ".join(f"{state.names(targets)}: {text}" for text, targets in alike.items())


def of_shelling(state: State, hex_: Place, guns: Sequence[Unit]) -> str:
    targets = bombardment.exposed(state, hex_, ENEMY[state.kit.counters[guns[0]].side])
    return _on_each(state, {target: artillery.forecast(state, guns, target) for target in targets})


def of_fire(draft: SimultaneousFire, firers: Sequence[Unit], targets: Sequence[Unit]) -> str:
    if (roll := draft.forecast(firers, targets)) is None:
        return "Still short of 1 to 2"
    is_mixed = len({draft.state.kit.counters[unit].is_headquarters for unit in targets}) > 1
    return f"{roll.column}: {chances(roll)}" + ", but an HQ is only neutralized" * is_mixed


def of_assault(state: State, troops: list[Unit], hex_: Place) -> str:
    defenders = state.troops(hex_, ENEMY[state.kit.counters[troops[0]].side])
    if not state.unmarked(defenders, m.NEUTRALIZED):
        return "The defenders are neutralized, and cannot resist"
    defence, assault = envelopment.volleys(state, troops, defenders)
    theirs = chances(assault) if assault else "safe"
    yours = chances(defence) if defence else "safe"
    return f"In each round the defenders are {theirs}, and your troops {yours}"


class Sorties:
    """What aircraft would do in a hex if they got through, and what could stop them."""

    def __init__(self, draft: Strikes | Bounces) -> None:
        self.state, self.side = draft.state, draft.side
        defences = anti_aircraft.ready(draft.state, ENEMY[draft.side], draft.fronts[0])
        self._cover = [artillery.covered(draft.state, unit) for unit in defences]

    def of(self, group: list[Unit], place: Place, mission: int) -> str:
        state, enemy = self.state, ENEMY[self.side]
        if mission == m.SHRIKE:
            return f"Adds {state.kit.values.shrike_modifier} to the die of each missile there"
        if mission == m.STRIKE:
            targets = bombardment.exposed(state, place, enemy)
            rolls = {target: ground_attacks.forecast(state, group, target) for target in targets}
            return _on_each(state, rolls) + self._risk(place)
        times = bounces.multiplier(state, self.side, mission)
        kills = chances(aircraft.air_to_air(state, group, times, "", ""))
        if mission == m.RAIDING:
            return f"After losing a die of raiders, at best: {kills}"
        if aircraft.flying(state, place, enemy, m.STRIKE):  # 40.2: no one fires into such a hex
            return kills
        slows = f"Interdicts: leaving the hex costs the enemy {len(group)} more"
        return (slows if mission == m.BOUNCE else kills) + self._risk(place)

    def _risk(self, hex_: Place) -> str:
        units = sum(cover >> hex_ & 1 for cover in self._cover)
        return f". In range of {units} air defence unit{'s' * (units > 1)}" if units else ""
