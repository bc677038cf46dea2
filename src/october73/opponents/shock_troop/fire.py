"""Attacks, barrages and air strikes, weighed on their exact odds."""

from dataclasses import replace

from october73.engine.decisions import Action, Decision
from october73.engine.forecast import Forecast, Tone
from october73.engine.terms import ARAB, Place, Unit
from october73.games.shock_troop import air, barrage, odds, proposals, support
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Kind
from october73.games.shock_troop.declaration import Draft
from october73.games.shock_troop.marks import MOVED, REDUCED, SUPPRESSED
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import RESULTS

RETREAT, COUNTERATTACK = 0.4, 0.6
"""What each is worth, in steps lost."""
WORTH_ATTACKING = 0.15
GOOD_ENOUGH = 0.9
MOST_RESERVES = 3
FULL_BARRAGE = 0.7


def merit(forecast: Forecast) -> float:
    """The steps that a roll is expected to cost the defender, less what it risks."""
    hits = [RESULTS[face.code] for face in forecast.faces if face.tone is Tone.GOOD]
    risks = sum(face.tone is Tone.BAD for face in forecast.faces)
    gain = sum(hit.steps + RETREAT * hit.retreat for hit in hits)
    return (gain - COUNTERATTACK * risks) / len(forecast.faces)


def prospect(state: State, battle: Battle) -> float:
    if not odds.has_strength(state, battle):
        return -COUNTERATTACK - 1
    return min(merit(odds.forecast(state, battle, type_)) for type_ in odds.types(state, battle))


def at_best(state: State, draft: Draft) -> float:
    """With every adjacent unit and all support, but no reserves."""
    battle = replace(draft.battle, attackers=proposals.attackers(state, draft))
    return prospect(state, replace(battle, support=support.for_attack(state, battle)))


def choose_target(state: State, decision: Decision) -> Action:
    """For an Arab attack, or either side's counterattack."""
    drafts: dict[Place, Draft] = decision.subject
    merits = {hex_: at_best(state, draft) for hex_, draft in drafts.items()}
    good = [hex_ for hex_ in merits if merits[hex_] > WORTH_ATTACKING]
    if not good:
        return decision[0]
    return decision.action(v.ATTACK, max(good, key=lambda h: (state.pursuit >> h & 1, merits[h])))


def gather(state: State, decision: Decision) -> Action:
    """Units that cost nothing join first. The rest are added only while they are needed."""
    draft: Draft = decision.subject
    battle, counters = draft.battle, state.kit.counters
    if not battle.attackers:
        return decision.action(v.WITH, proposals.attackers(state, draft)[0])
    types = odds.types(state, battle)

    def punch(unit: Unit) -> int:
        return min(state.factors(unit)[type_] for type_ in types)

    now, guns = prospect(state, battle), decision.targets(v.SUPPORT)
    joiners = [u for u in decision.targets(v.WITH) if counters[u].kind is not Kind.COMMAND_POST]
    for unit in sorted(joiners, key=punch, reverse=True):
        free = battle.side is ARAB or battle.is_counterattack or state.marks[unit] & MOVED
        harmless = prospect(state, replace(battle, attackers=[*battle.attackers, unit])) >= now
        if harmless and unit not in guns and (free or now < GOOD_ENOUGH):
            return decision.action(v.WITH, unit)
    if guns and prospect(state, replace(battle, support=[*battle.support, *guns])) > now:
        return decision.action(v.SUPPORT, max(guns, key=punch))
    reserves = [u for u in decision.targets(v.RESERVE) if punch(u) > 1 and not counters[u].range]
    if reserves and draft.reserves and now < GOOD_ENOUGH:
        sure = draft.reserves.is_automatic
        if len(draft.reserves.called) < MOST_RESERVES:
            return decision.action(v.RESERVE, max(reserves, key=lambda u: punch(u) * (1 + sure(u))))
    enders = (decision.action(verb) for verb in (v.ROLL, v.CALL_OFF) if decision.targets(verb))
    return next(enders, None) or decision[0]


def _softness(state: State, hex_: Place) -> float:
    """Weak companies are what the Arab guns should finish off."""
    troops = state.troops(hex_)
    return 1 + 0.5 * len(state.marked(troops, REDUCED)) + 0.3 * (len(troops) == 1)


def _shelling(state: State, hex_: Place, guns: list[Unit]) -> float:
    plan, types = barrage.Barrage(hex_, guns), odds.dominant_types(state, hex_, state.troops(hex_))
    return min(merit(barrage.forecast(state, plan, type_)) for type_ in types)


def choose_barrage(state: State, decision: Decision) -> Action:
    fields: dict[Unit, int] = decision.subject
    counters, merits = state.kit.counters, {}
    for hex_ in decision.targets(v.BARRAGE):
        able = [gun for gun, field in fields.items() if field >> hex_ & 1]
        guns = [gun for gun in able if counters[gun].army == counters[able[0]].army][:3]
        merits[hex_] = _shelling(state, hex_, guns) * _softness(state, hex_)
    best = max(merits, key=merits.__getitem__, default=None)
    return decision[0] if best is None or not merits[best] else decision.action(v.BARRAGE, best)


def gather_batteries(state: State, decision: Decision) -> Action:
    hex_, guns = decision.subject
    more = decision.targets(v.WITH)
    if more and (not guns or _shelling(state, hex_, list(guns)) < FULL_BARRAGE):
        return decision.action(v.WITH, more[0])
    return decision.action(v.ROLL)


def choose_strike(state: State, decision: Decision) -> Action:
    """Pound the command post, then whatever stands in the way, each with a worthwhile strike."""
    verb = v.STRIKE if decision.question is v.AIR else v.TO
    side, kit, ready = decision.side, state.kit, air.ready(state, decision.side)
    posts = {state.where[post] for post in state.unmarked(kit.command_posts, SUPPRESSED)}
    front = kit.theatre.near(state.held(side), 2)

    def appeal(hex_: Place) -> tuple[bool, float]:
        sent = air.over(state, side, hex_)
        wanted = not sent or merit(air.forecast(state, hex_, sent)) < FULL_BARRAGE
        worth = 1.0 + 4 * (hex_ in posts) + (front >> hex_ & 1) + (hex_ in kit.objectives)
        worth *= merit(air.forecast(state, hex_, [*sent, *ready][:4])) * _softness(state, hex_)
        return wanted and bool(sent), worth * wanted

    hexes = decision.targets(verb)
    likely = [hex_ for hex_ in hexes if front >> hex_ & 1 or hex_ in posts] or hexes
    return decision.action(verb, max(likely, key=appeal)) if hexes else decision[0]
