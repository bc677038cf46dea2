"""Moving SAMs to where the army lacks cover (M.2)."""

from collections import defaultdict

from october73.engine.decisions import Action, Decision
from october73.engine.terms import Place, Unit
from october73.games.yom_kippur import sams
from october73.games.yom_kippur.marks import PACKED
from october73.games.yom_kippur.routes import Routes, fresh
from october73.games.yom_kippur.state import State
from october73.games.yom_kippur.vocabulary import MOVE, PACK, UNPACK
from october73.opponents.yom_kippur import stakes, weights
from october73.opponents.yom_kippur.outlook import Outlook


def orders(outlook: Outlook, planned: State, decision: Decision) -> dict[Action, Place | None]:
    """What each SAM does, and where any is bound, given where the army will stand."""
    given: dict[Action, Place | None] = {}
    has_time = stakes.turns_left(planned) >= weights.SAM_MOVE_TIME
    for sam in decision.targets(UNPACK):
        may_move = sam in decision.targets(MOVE) and stakes.turns_left(planned) > 1
        site = _better_site(outlook, planned, sam) if may_move else None
        given[decision.action(UNPACK if site is None else MOVE, sam)] = site
        if site is not None:
            planned.put(sam, site)
    if has_time and len(planned.marked(planned.kit.sams, PACKED)) < weights.SAMS_ON_THE_MOVE:
        use = {sam: _uses(outlook, planned, sam) for sam in decision.targets(PACK)}
        idlest = min(use, key=lambda sam: use[sam][planned.where[sam]], default=None)
        if idlest is not None and _better_site(outlook, planned, idlest) is not None:
            given[decision.action(PACK, idlest)] = None
    return given


def _uses(outlook: Outlook, state: State, sam: Unit) -> defaultdict[Place, float]:
    """For each site, how much the SAM would add to the cover of the brigades."""
    kit = state.kit
    uses: defaultdict[Place, float] = defaultdict(float)
    own = kit.board.within(state.where[sam], kit.values.sam_range)
    is_active = sam in sams.active(state)
    for unit in state.on_map(outlook.own):
        place = state.where[unit]
        lack = weights.ENOUGH_COVER - outlook.cover.get(place, 0) + (is_active and place in own)
        if lack > 0:
            for site in kit.board.within(place, kit.values.sam_range):
                uses[site] += lack
    return uses


def _better_site(outlook: Outlook, state: State, sam: Unit) -> Place | None:
    uses = _uses(outlook, state, sam)
    reach = Routes(state, fresh(sam), second_move=False).destinations
    safe = [hex_ for hex_ in reach if state.crowd[hex_] or hex_ not in outlook.threat]
    best = max(safe, key=lambda hex_: uses[hex_], default=None)
    worthwhile = weights.BETTER_SITE * uses[state.where[sam]] + weights.ENOUGH_COVER
    return best if best is not None and uses[best] > worthwhile else None
