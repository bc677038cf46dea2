"""37, 42, 33.2.3, 33.3: the Aircraft Allocation Phase."""

from october73.engine.decisions import Action, Flow, Offer, bare
from october73.engine.terms import ARAB, ISRAEL, Side, Unit
from october73.games.bar_lev import drafts, mobilization
from october73.games.bar_lev import marks as m
from october73.games.bar_lev import vocabulary as v
from october73.games.bar_lev.air import helicopters
from october73.games.bar_lev.air.aircraft import ASSIGNED, FOR_FRONT, by_type, flying, is_available
from october73.games.bar_lev.air.lifts import Lifts
from october73.games.bar_lev.counters import Kind
from october73.games.bar_lev.kit import Wing
from october73.games.bar_lev.nations import SIDES, Front, Nation, army, on
from october73.games.bar_lev.state import State
from october73.games.bar_lev.tracks import FIRST_MISSILE_LOSS

_MISSIONS = {verb: task for task, verb in v.ALLOCATE.items()}


def share_out(state: State) -> Flow[None]:
    """33.2.3: a roll for each type of Israeli air unit."""
    kit = state.kit
    bases = kit.airfields[Nation.ISRAEL], *kit.front_box.values()
    units = [
        u for u in (*kit.aircraft[ISRAEL], *kit.helicopters[ISRAEL]) if state.where[u] in bases
    ]
    for group in by_type(state, units).values():
        wing = kit.wing_of.get(group[0])
        front = yield from mobilization.roll_for_front(
            state, f"every {wing.type.title if wing else 'helicopter'}"
        )
        for unit in group:
            base = state.where[unit] if wing else kit.front_box.get(front, state.where[unit])
            state.send(unit, base, FOR_FRONT[front])
        state.tell("status", "", "33.2", group)


def shrikes_allowed(state: State) -> int:
    """42.0."""
    kit, first = state.kit, state.tracks[FIRST_MISSILE_LOSS]
    if not first or state.turn < first + kit.values.shrike_delay:
        return 0
    able = [wing.type.type for wing in kit.wings[ISRAEL] if wing.type.shrike]
    aid = [item for item in kit.aid if item.nation is Nation.ISRAEL and item.type in able]
    return sum(item.count for item in aid if item.turn <= state.turn)


def missile_hexes(state: State, front: Front) -> list[int]:
    kit = state.kit
    missiles = [u for u in state.on_front(kit.air_defence[ARAB], front) if kit.counters[u].range]
    return sorted({state.where[unit] for unit in missiles})


class Allocation(drafts.Draft):
    question = v.ALLOCATION
    title = "Air allocation"

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        kit, fronts = state.kit, self.fronts
        base = kit.airfields[army(side, fronts[0])]
        self.idle: dict[int, list[Unit]] = {}
        """For each wing's term, its aircraft that have no mission yet."""
        for unit in state.at(base):
            if unit in kit.wing_of and is_available(state, unit, fronts[0]):
                self.idle.setdefault(kit.wing_of[unit].term, []).append(unit)
        self.fighters = [
            t for t, units in self.idle.items() if kit.counters[units[0]].kind is not Kind.BOMBER
        ]
        self.missions: dict[tuple[Front, int], list[Unit]] = {}
        self.lifts = Lifts(state, side, fronts)
        self._shrike_fronts = [
            f
            for f in fronts
            if side is ISRAEL and shrikes_allowed(state) and missile_hexes(state, f)
        ]

    def wing(self, term: int) -> Wing:
        return self.state.kit.wing[term]

    @property
    def uncovered(self) -> list[Front]:
        """37.4: the fronts on which Israel has yet to put an aircraft in the dogfight."""
        return [
            f
            for f in self.fronts
            if self.side is ISRAEL and (f, m.SUPERIORITY) not in self.missions
        ]

    @property
    def idle_fighters(self) -> int:
        return sum([len(self.idle[term]) for term in self.fighters])

    @property
    def shrikes_left(self) -> int:
        """With the forces divided, the one roll for their type gives them all to one front."""
        flown = sum(len(self.missions.get((front, m.SHRIKE), ())) for front in self.fronts)
        return shrikes_allowed(self.state) - flown

    def prompt(self) -> str:
        if self.lifts.is_whole:
            return f"Give your aircraft and helicopters their missions{on(self.front)}, in secret."
        lift = self.lifts.lifts[-1]
        if lift.hex is None:
            return f"Choose where {self.state.name(lift.loads[0][1])} lands."
        if self.lifts.offers()[0][0] is v.STAND:
            return f"Choose the bank to land on in {self.state.label(lift.hex)}."
        return f"The assault on {self.state.label(lift.hex)} needs more troops to reach 1 to 2."

    def offers(self) -> list[Offer]:
        if not self.lifts.is_whole:
            return [bare(v.SEAL, False), *self.lifts.offers()]
        uncovered, spare = self.uncovered, self.idle_fighters
        ready = [term for term, units in self.idle.items() if units]
        fighters = [term for term in ready if term in self.fighters]
        has_spare = spare > len(uncovered)
        strikers = ready if has_spare else [term for term in ready if term not in fighters]
        offers: list[Offer] = [bare(v.SEAL, not (self.missions and uncovered and spare))]
        for front in self.fronts:
            offers.append(
                (
                    v.ALLOCATE[front, m.SUPERIORITY],
                    fighters if has_spare or front in uncovered else (),
                )
            )
            offers.append((v.ALLOCATE[front, m.STRIKE], strikers))
            if front in self._shrike_fronts and self.shrikes_left:
                offers.append(
                    (v.ALLOCATE[front, m.SHRIKE], [t for t in strikers if self.wing(t).type.shrike])
                )
        return offers + self.lifts.offers()

    def _note(self, action: Action) -> None:
        if task := _MISSIONS.get(action.verb):
            self.missions.setdefault(task, []).append(self.idle[action.target].pop(0))
        else:
            self.lifts.note(action)


def take_off(state: State) -> Flow[None]:
    plans = yield from drafts.reveal(state, Allocation)
    for plan in plans:
        for (front, mission), units in plan.missions.items():
            for unit in units:
                state.send(unit, state.kit.sky[front], state.marks[unit] & ASSIGNED | mission)
            text = (
                f"{SIDES[plan.side]} {v.MISSION_TITLES[mission]}{on(front)}: {count(state, units)}."
            )
            state.tell("flight", text, "37.1", units)
    yield from helicopters.fly(state, [plan.lifts for plan in plans])


def count(state: State, units: list[Unit]) -> str:
    types = state.kit.tables.aircraft
    return ", ".join(
        f"{len(group)} {types[name].title}" for name, group in by_type(state, units).items()
    )


class Tasks(drafts.Draft):
    """37.3, 37.4: air superiority is divided in the open, by the Arabs first."""

    question = v.TASKS
    title = "Air superiority tasks"
    closing = v.DONE

    def __init__(self, state: State, side: Side, front: Front | None) -> None:
        super().__init__(state, side, front)
        sky = state.kit.sky[self.fronts[0]]
        self.dogfighters = flying(state, sky, side, m.SUPERIORITY)
        self.bouncers: list[Unit] = []
        self.least = 1 if side is ISRAEL else len(flying(state, sky, ISRAEL, m.SUPERIORITY))

    def prompt(self) -> str:
        return (
            f"Divide your fighters{on(self.front)}. At least {self.least} must dogfight. "
            "The rest may bounce, which is to attack the enemy's bombers and helicopters."
        )

    def offers(self) -> list[Offer]:
        spare = self.dogfighters if len(self.dogfighters) > self.least else []
        return [bare(v.DONE), (v.BOUNCE, sorted({self.state.kit.wing_of[u].term for u in spare}))]

    def _note(self, action: Action) -> None:
        unit = next(u for u in self.dogfighters if self.state.kit.wing_of[u].term == action.target)
        self.dogfighters.remove(unit)
        self.bouncers.append(unit)


def divide_tasks(state: State, side: Side, front: Front) -> Flow[bool]:
    tasks = Tasks(state, side, front)
    yield from tasks.build()
    for unit in tasks.bouncers:
        state.marks[unit] ^= m.SUPERIORITY | m.BOUNCE
    if tasks.bouncers:
        text = f"{SIDES[side]} bounce{on(front)}: {count(state, tasks.bouncers)}."
        state.tell("flight", text, "37.4" if side is ISRAEL else "37.3", tasks.bouncers)
    return False
