"""7.0: fighting a battle out, with its counterattacks, breakthrough and advance."""

from collections.abc import Callable, Sequence
from functools import partial

from october73.engine.decisions import Action, Flow, bare
from october73.engine.forecast import Forecast
from october73.engine.terms import ENEMY, ISRAEL, Place, Unit
from october73.games.shock_troop import advance, declaration, odds, results, support, tables
from october73.games.shock_troop import vocabulary as v
from october73.games.shock_troop.counters import Type
from october73.games.shock_troop.marks import FOUGHT
from october73.games.shock_troop.odds import Battle
from october73.games.shock_troop.results import Blow
from october73.games.shock_troop.state import State
from october73.games.shock_troop.tables import RESULTS


def fight(state: State, battle: Battle) -> Flow[int]:
    """Returns the set of the hexes to which the defenders may be pursued (3.4)."""
    while True:
        type_ = yield from _prepare(state, battle)
        units = [*battle.attackers, *battle.support]
        outcome = yield from state.roll(odds.forecast(state, battle, type_), units, [battle.hex])
        if outcome.code != tables.COUNTERATTACK:
            refuges = yield from _exploit(state, battle, type_, RESULTS[outcome.code])
            return 0 if battle.is_counterattack else refuges
        if (reply := (yield from _counterattack(state, battle))) is None:
            return 0
        battle = reply


def choose_type(
    state: State, hex_: Place, types: Sequence[Type], preview: Callable[[Type], Forecast]
) -> Flow[Type]:
    if len(types) == 1:
        return types[0]
    side = state.side(state.troops(hex_)[0])
    prompt = f"Choose the dominant type for the defence of {state.label(hex_)}."
    offers = bare(v.AS_ARMOUR), bare(v.AS_LEG)
    action: Action = yield state.ask(
        v.DOMINANT_TYPE, side, prompt, *offers, subject=(hex_, preview)
    )
    return Type.ARMOUR if action.verb is v.AS_ARMOUR else Type.LEG


def _prepare(state: State, battle: Battle) -> Flow[Type]:
    """The defender's part: the dominant type (7.1.A), then Israel's defensive support (7.2)."""
    preview = partial(odds.forecast, state, battle)
    type_ = yield from choose_type(state, battle.hex, odds.types(state, battle), preview)
    guns = support.for_defence(state, battle, type_)
    while guns := [unit for unit in guns if unit not in battle.support]:
        prompt = f"{state.label(battle.hex)} is attacked. Add any support, then roll."
        offers = bare(v.ROLL), (v.SUPPORT, guns)
        action: Action = yield state.ask(
            v.DEFENSIVE_SUPPORT, ISRAEL, prompt, *offers, subject=(battle, type_)
        )
        if action.verb is v.ROLL:
            break
        battle.support.append(action.unit)
    battle.support = odds.firing(state, battle, type_)
    support.spend(state, battle.support)
    return type_


def _exploit(state: State, battle: Battle, type_: Type, result: tables.Result) -> Flow[int]:
    split = state.kit.split_combat
    blow = Blow(
        result,
        ENEMY[battle.side],
        battle.hex,
        [*odds.engaged(state, battle.defenders, type_), *odds.bystanders(state, battle)],
        on_emplacement=not split or type_ is Type.ARMOUR,
        saggers_last=not split and type_ is Type.LEG,
    )
    told, refuges, length = yield from results.apply(state, blow)
    if told and split and state.barred(battle.side) >> battle.hex & 1:
        refuges |= yield from _breakthrough(state, battle, Type(1 - type_))
        length = 1
    if told and not state.barred(battle.side) >> battle.hex & 1:
        yield from advance.advance(state, battle.attackers, battle.hex, length)
    return refuges


def _breakthrough(state: State, battle: Battle, type_: Type) -> Flow[int]:
    """7.3.C, D."""
    hex_, parts = battle.hex, odds.fire(state, state.on_map(battle.attackers), type_)
    if not odds.total(parts):
        return 0
    forecast = odds.bombardment(state, "Breakthrough", "7.3", hex_, parts, odds.cover(state, hex_))
    prompt = f"Make a breakthrough attack on all that is left in {state.label(hex_)}?"
    offers = bare(v.ROLL), bare(v.DECLINE)
    action: Action = yield state.ask(v.BREAKTHROUGH, battle.side, prompt, *offers, subject=forecast)
    if action.verb is v.DECLINE:
        return 0
    outcome = yield from state.roll(forecast, battle.attackers, [hex_])
    blow = Blow(RESULTS[outcome.code], ENEMY[battle.side], hex_, state.troops(hex_), on_each=True)
    return (yield from results.apply(state, blow)).refuges


def _participants(state: State, battle: Battle) -> dict[Place, list[Unit]]:
    """7.2.4.D, 7.7.3: the attackers in each hex, with any SP that fired from beside the target."""
    around = state.kit.board.neighbours[battle.hex]
    guns = [u for u in battle.support if u not in state.hosts and battle.side is ISRAEL]
    by_hex: dict[Place, list[Unit]] = {}
    for unit in sorted([*battle.attackers, *guns]):
        if state.where[unit] in around:
            by_hex.setdefault(state.where[unit], []).append(unit)
    return by_hex


def _counterattack(state: State, battle: Battle) -> Flow[Battle | None]:
    side, drafts = ENEMY[battle.side], {}
    for hex_, units in sorted(_participants(state, battle).items()):
        reply = Battle(side, hex_, units, is_counterattack=True)
        if leaders := declaration.able_to_lead(state, reply, battle.defenders):
            drafts[hex_] = declaration.Draft(reply, battle.defenders, leaders)
    targets = " or ".join(map(state.label, drafts))
    prompt = (
        f"The units in {state.label(battle.hex)} may counterattack. To do so, choose {targets}."
    )
    offers = bare(v.DECLINE), (v.ATTACK, list(drafts))
    action = yield from state.choose(v.COUNTERATTACK, side, prompt, *offers, subject=drafts)
    if action.verb is v.DECLINE:
        return None
    yield from declaration.declare(state, drafts[action.place])
    state.mark(drafts[action.place].battle.attackers, FOUGHT)  # 7.2.1: they may no longer support
    return drafts[action.place].battle
