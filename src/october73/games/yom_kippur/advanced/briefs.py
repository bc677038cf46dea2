"""What a player is shown with the advanced game's decisions: odds, risks and warnings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from october73.engine.brief import Brief, Note, Row, Sheet
from october73.engine.decisions import Action, Decision, Question
from october73.engine.forecast import Tone
from october73.engine.paths import path
from october73.engine.terms import ARAB, ENEMY, ISRAEL, Place, Side, Unit
from october73.games.yom_kippur import briefs as shared
from october73.games.yom_kippur.advanced import (
    advice,
    air_combat,
    bombing,
    interception,
    sam_fire,
    sky,
)
from october73.games.yom_kippur.advanced import vocabulary as v
from october73.games.yom_kippur.advanced.airlift import Leg
from october73.games.yom_kippur.advanced.state import AdvancedState
from october73.games.yom_kippur.briefs import chances
from october73.games.yom_kippur.marks import GARRISON
from october73.games.yom_kippur.vocabulary import (
    BOMB,
    DESTINATION,
    END,
    FLY,
    MOVEMENT,
    REDUCE,
    RETREAT,
    STRIKE,
    TO,
)

_FATAL = "Israel would have no brigade left on this map, and would lose the game at once"
_AIR_RESULTS = "The result hits every target. One that is repulsed turns back unharmed."
_ROLES = {
    FLY: Note("Bombs one counter, if it gets through"),
    v.ESCORT: Note("Fights any interceptors before they reach the raid"),
}


def brief(state: AdvancedState, decision: Decision) -> Brief:
    return _BRIEFS.get(decision.question, shared.brief)(state, decision)


def _texts(actions: Iterable[Action]) -> list[str]:
    return [str(action) for action in actions]


def _names(state: AdvancedState, units: Iterable[Unit]) -> str:
    return " and ".join(map(state.name, units))


def _sams(state: AdvancedState, side: Side, hex_: Place) -> list[str]:
    count = len(advice.covering(state, hex_)) if side is ISRAEL else 0
    return [f"SAMs that can fire, spotted or not: {count}"] if count else []


def _movement(state: AdvancedState, decision: Decision) -> Brief:
    plain = shared.brief(state, decision)
    notes = {a: _warned(state, plain.chosen[0], note) for a, note in plain.notes.items()}
    jordan = state.kit.theatre.jordan
    strays = [u for u in state.in_front(state.kit.units[ARAB]) if state.where[u] in jordan]
    if not strays or decision.side is ISRAEL:
        return replace(plain, notes=notes)
    notes[decision.action(END)] = Note(f"Loses {_names(state, strays)}, in Jordan", (), Tone.BAD)
    return replace(plain, notes=notes, flags={state.where[u]: "Must leave Jordan" for u in strays})


def _warned(state: AdvancedState, unit: Unit, note: Note) -> Note:
    kit, counter, entered = state.kit, state.kit.counters[unit], note.path[1:]
    if entered[-1] == kit.in_transit and state.is_abandoned(note.path[0], apart_from=unit):
        return Note(_FATAL, note.path, Tone.BAD)
    if entered[-1] == kit.in_transit:
        return Note("It may then enter either map", note.path)
    if counter.side is ISRAEL or not counter.is_brigade:
        return note
    if not state.lebanon_entered and not kit.theatre.lebanon.isdisjoint(entered):
        return Note(f"{note.text}; opens Lebanon to Israel", note.path, Tone.BAD)
    if not kit.theatre.galilee.isdisjoint(entered) and state.marked(kit.units[ISRAEL], GARRISON):
        return Note(f"{note.text}; frees the Kiryat Shmona garrison", note.path, Tone.BAD)
    return note


def _retreat(state: AdvancedState, decision: Decision) -> Brief:
    plain, unit = shared.brief(state, decision), decision.subject.unit
    notes = {a: _warned(state, unit, n) if n.path else n for a, n in plain.notes.items()}
    is_last = decision.side is ISRAEL and state.is_abandoned(state.where[unit], apart_from=unit)
    if is_last and state.rules.face(unit, state.marks[unit]).reduced:
        notes[decision.action(REDUCE)] = Note(_FATAL, tone=Tone.BAD)
    return replace(plain, notes=notes)


def _bridges(state: AdvancedState, decision: Decision) -> Brief:
    sites = decision.targets(v.LAY)
    notes = {decision.action(v.LAY, hex_): Note("A crossing site") for hex_ in sites}
    if sites and not state.spans:
        notes[decision.action(END)] = Note("With no bridge, the army cannot cross", tone=Tone.BAD)
    flags = dict.fromkeys(sites, "Bridge site")
    return Brief(notes=notes, flags=flags, proposal=_texts(advice.bridges(state, decision)))


def _span(state: AdvancedState, decision: Decision) -> Brief:
    return Brief(flags={decision.subject: "The bridge's hex"})


class _Risks:
    """What one more counter would meet in a hex."""

    def __init__(self, state: AdvancedState, side: Side) -> None:
        self.state, self.side, self.raids = state, side, sky.flights(state, side)

    def note(
        self,
        hex_: Place,
        bomber: Unit | None = None,
        route: Sequence[Place] = (),
        *,
        troops: bool = False,
    ) -> Note:
        state, side = self.state, self.side
        lines = shared.on_landing(state, side, hex_) if troops else []
        if bomber is not None:
            lines = [
                f"{state.name(target)}: {chances(bombing.forecast(state, bomber, target))}"
                for target in bombing.targets_in(state, side, state.at(hex_))
            ] or ["Nothing to bomb"]
        if state.may_be_intercepted(side):
            size = len(self.raids.get(hex_, ())) + 1
            spotting = interception.spotting(state, ENEMY[self.side], hex_, size)
            lines.append(f"{spotting.chance(Tone.GOOD)} to be spotted by interceptors")
        sams = _sams(state, side, hex_)
        text = "\n".join(lines + sams) or "Cannot be intercepted on turn 1"
        return Note(text, route, Tone.BAD if sams else Tone.NEUTRAL)


def _raids(state: AdvancedState, decision: Decision) -> Brief:
    risks, notes = _Risks(state, decision.side), {}
    for hex_ in decision.targets(STRIKE):
        notes[decision.action(STRIKE, hex_)] = risks.note(hex_, decision.targets(FLY)[0])
    for hex_ in decision.targets(v.COVER):
        notes[decision.action(v.COVER, hex_)] = risks.note(hex_)
    for verb, role in _ROLES.items():
        notes |= {decision.action(verb, unit): role for unit in decision.targets(verb)}
    return Brief(notes=notes, proposal=_texts(advice.raids(state, decision)))


def _mission(state: AdvancedState, decision: Decision) -> Brief:
    risks, sent = _Risks(state, decision.side), decision.subject
    bomber = sent.unit if sent.verb is FLY else None
    notes = {a: risks.note(a.place, bomber) for a in decision if a.place in state.stacks}
    return Brief([sent.unit], notes)


def _drop(state: AdvancedState, decision: Decision) -> Brief:
    risks = _Risks(state, decision.side)
    return Brief([decision.subject], {a: risks.note(a.place, troops=True) for a in decision})


def _flight(state: AdvancedState, decision: Decision) -> Brief:
    leg: Leg = decision.subject
    risks, notes = _Risks(state, decision.side), {}
    for hex_ in leg.reach.keys() & decision.targets(TO):
        route = path(leg.reach, hex_)
        if decision.question is v.ONWARD:
            note = Note("Ends its flight here", route)
        else:
            note = risks.note(hex_, route=route, troops=decision.question is v.SET_DOWN)
        notes[decision.action(TO, hex_)] = note
    return Brief([leg.unit], notes)


def _interception(state: AdvancedState, decision: Decision) -> Brief:
    side, notes = decision.side, {}
    raids, choosing = sky.flights(state, ENEMY[side]), decision.question is v.INTERCEPTION
    verb = v.INTERCEPT if choosing else TO
    for hex_ in decision.targets(verb):
        lines = [f"{state.name(unit)}, strength {sky.value(state, unit)}" for unit in raids[hex_]]
        sams = _sams(state, side, hex_)
        text = "\n".join(lines + sams)
        notes[decision.action(verb, hex_)] = Note(text, tone=Tone.BAD if sams else Tone.NEUTRAL)
    if not choosing:
        return Brief([decision.subject], notes)
    return Brief(notes=notes, proposal=_texts(advice.interceptions(state, decision)))


def _sam_fire(state: AdvancedState, decision: Decision) -> Brief:
    notes, arrows = {decision.action(END): Note("No more SAMs fire", tone=Tone.BAD)}, []
    for sam, battery in decision.subject.items():
        shot = sam_fire.suggested(state, sam, battery)
        text = f"{_names(state, shot.targets)}: {chances(sam_fire.forecast(state, shot))}"
        notes[decision.action(v.FIRE, sam)] = Note(text)
        arrows += [] if battery.bombers else [(state.where[sam], state.where[shot.targets[0]])]
    return Brief(notes=notes, arrows=arrows)


def _sam_targets(state: AdvancedState, decision: Decision) -> Brief:
    shot: sam_fire.Shot = decision.subject
    return Brief(
        [shot.sam, *shot.targets],
        forecast=sam_fire.forecast(state, shot) if shot.targets else None,
        proposal=_texts(advice.shot(state, decision)),
    )


def _air_combat(state: AdvancedState, decision: Decision) -> Brief:
    fight: air_combat.Dogfight = decision.subject
    rows, forecast = [], None
    for attack in fight.attacks:
        is_legal = air_combat.is_legal(state, attack)
        forecast = air_combat.forecast(state, attack) if is_legal else None
        wanted = "Needs more attackers" if attack.attackers else "Now choose who attacks"
        odds = f"{forecast.column}: {chances(forecast)}" if forecast else wanted
        label = (
            f"{_names(state, attack.attackers) or 'An attack'} on {_names(state, attack.targets)}"
        )
        rows.append(Row(label, odds, attack.attackers, _texts(advice.steps_of(decision, attack))))
    return Brief(
        chosen=fight.own,
        notes={} if rows else {decision.action(v.DONE): Note("Holds your fire", tone=Tone.BAD)},
        flags={state.where[fight.own[0]]: "Air combat"},
        forecast=forecast and replace(forecast, notes=(_AIR_RESULTS,)),
        proposal=_texts(advice.dogfight(state, decision)),
        sheet=Sheet("Attacks", rows),
    )


def _bombing(state: AdvancedState, decision: Decision) -> Brief:
    notes = {
        decision.action(BOMB, target): Note(chances(bombing.forecast(state, bombers[0], target)))
        for target, bombers in decision.subject.items()
    }
    notes[decision.action(END)] = Note("Sends the bombers home unused", tone=Tone.BAD)
    return Brief(notes=notes)


def _bomber(state: AdvancedState, decision: Decision) -> Brief:
    target = decision.subject
    notes = {a: Note(chances(bombing.forecast(state, a.unit, target))) for a in decision}
    return Brief([target], notes)


_BRIEFS: dict[Question, Callable[[AdvancedState, Decision], Brief]] = {
    MOVEMENT: _movement,
    DESTINATION: _movement,
    RETREAT: _retreat,
    v.BRIDGES: _bridges,
    v.BRIDGE_SPAN: _span,
    v.RAIDS: _raids,
    v.MISSION_HEX: _mission,
    v.DROP_ZONE: _drop,
    v.FLIGHT: _flight,
    v.SET_DOWN: _flight,
    v.ONWARD: _flight,
    v.INTERCEPTION: _interception,
    v.INTERCEPTION_HEX: _interception,
    v.SAM_FIRE: _sam_fire,
    v.SAM_TARGETS: _sam_targets,
    v.AIR_COMBAT: _air_combat,
    v.BOMB_TARGET: _bombing,
    v.BOMBER: _bomber,
}
