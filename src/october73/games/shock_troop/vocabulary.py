"""The questions that the game asks, the verbs that answer them, and its boxes."""

from october73.engine.board import Box
from october73.engine.decisions import Question, Takes, Verb
from october73.engine.rules import OUT_OF_PLAY
from october73.engine.terms import ARAB, ISRAEL, Side

WITHDRAW = Verb("withdraw", "Leave out of the game", Takes.UNIT)
PLACE = Verb("place", "Set up elsewhere", Takes.UNIT)
ACCEPT = Verb("accept", "Accept the set-up")
STRIKE = Verb("strike", "Send an aircraft", Takes.PLACE)
FLY = Verb("fly", "Send this aircraft", Takes.UNIT)
RESOLVE = Verb("resolve", "Strike here first", Takes.PLACE)
RESOLVE_ALL = Verb("resolve-all", "Roll for every strike", rolls=True)
ENTER = Verb("enter", "Bring on", Takes.UNIT)
TRANSFER = Verb("transfer", "Assign to another unit", Takes.UNIT, direct=False)
ON = Verb("on", "Assign the TOW", Takes.UNIT)
LAND = Verb("land", "Land by helicopter", Takes.UNIT)
REFIT = Verb("refit", "Refit", Takes.UNIT)
MOVE = Verb("move", "Move", Takes.UNIT)
WITH = Verb("with", "Join", Takes.UNIT)
TO = Verb("to", "Go here", Takes.PLACE)
VIA = Verb("via", "Pass through here", Takes.PLACE)
DROP = Verb("drop", "Drop off here", Takes.UNIT, direct=False)
BARRAGE = Verb("barrage", "Barrage", Takes.PLACE)
ATTACK = Verb("attack", "Attack", Takes.PLACE)
RESERVE = Verb("reserve", "Call as a reserve", Takes.UNIT, direct=False)
SUPPORT = Verb("support", "Fire in support", Takes.UNIT)
CALL_OFF = Verb("call-off", "Call the attack off")
ROLL = Verb("roll", "Roll the die", rolls=True)
AS_ARMOUR = Verb("armour", "Defend with armour strengths")
AS_LEG = Verb("leg", "Defend with leg strengths")
LOSE = Verb("lose", "Lose a step", Takes.UNIT)
LOSE_FORT = Verb("lose-fort", "Lose the fort")
LOSE_EMPLACEMENT = Verb("lose-emplacement", "Lose the emplacement")
HOLD = Verb("hold", "Stay and lose a step")
FIRST = Verb("first", "Retreat this unit first", Takes.UNIT)
DISPLACE = Verb("displace", "Displace", Takes.UNIT)
ELIMINATE = Verb("eliminate", "Eliminate", Takes.UNIT)
DECLINE = Verb("decline", "Do not attack")
ADVANCE = Verb("advance", "Advance", Takes.UNIT)
STAY = Verb("stay", "Advance no more units")
END = Verb("end", "End the phase")

COMMITMENT = Question("commitment", "15.7")
SET_UP = Question("set-up", "14.1")
SET_UP_HEX = Question("set-up-hex", "14.1", drafting=True)
TOW_SET_UP = Question("tow-set-up", "10.1", title="TOW set-up")
TOW_HOST = Question("tow-host", "10.1", drafting=True)
AIR = Question("air", "9.0")
STRIKE_HEX = Question("strike-hex", "9.0", drafting=True)
NEXT_STRIKE = Question("next-strike", "9.2")
REINFORCEMENTS = Question("reinforcements", "12.2")
ENTRY_HEX = Question("entry-hex", "12.1", drafting=True)
OPERATIONS = Question("operations", "2.2")
FORCE = Question("force", "3.1", drafting=True)
LANDING_HEX = Question("landing-hex", "15.5", drafting=True)
BARRAGES = Question("barrages", "8.0")
BATTERIES = Question("batteries", "8.0", drafting=True)
REFITTING = Question("refitting", "3.2.5")
MOVEMENT = Question("movement", "2.5")
DESTINATION = Question("destination", "2.5", drafting=True)
COMBAT = Question("combat", "2.5")
ATTACKERS = Question("attackers", "7.0", drafting=True)
RESERVES_CALLED = Question("reserves-called", "3.1.6")
DOMINANT_TYPE = Question("dominant-type", "7.1")
DEFENSIVE_SUPPORT = Question("defensive-support", "7.2.4")
LOSS = Question("loss", "7.7.1")
STAND_FAST = Question("stand-fast", "7.8.6")
RETREAT = Question("retreat", "7.8.1")
ROUTE = Question("route", "3.0")
DISPLACEMENT = Question("displacement", "7.8.5")
DISPLACEMENT_HEX = Question("displacement-hex", "7.8.5")
COUNTERATTACK = Question("counterattack", "7.7.3")
BREAKTHROUGH = Question("breakthrough", "7.3")
ADVANCE_UNIT = Question("advance", "7.9")
ADVANCE_HEX = Question("advance-hex", "7.9.1", drafting=True)
QUESTIONS = tuple(value for value in list(vars().values()) if isinstance(value, Question))

NAMES = {ISRAEL: "Israel", ARAB: "The Arab armies"}
ADJECTIVES = {ISRAEL: "Israeli", ARAB: "Arab"}


def _boxes(id_: str, title: str) -> dict[Side, Box]:
    return {s: Box(f"{own.lower()}-{id_}", f"{own} {title}", s) for s, own in ADJECTIVES.items()}


ARRIVALS = _boxes("arrivals", "reinforcements")
READY = _boxes("ready", "air: ready")
GROUNDED = _boxes("grounded", "air: grounded")
ELIMINATED = Box("eliminated", "Eliminated")
BOXES = (OUT_OF_PLAY, *ARRIVALS.values(), *READY.values(), *GROUNDED.values(), ELIMINATED)


def turn_space(turn: int) -> Box:
    """A space of the turn track, where units wait to arrive."""
    return Box(f"turn-{turn}", f"Due on turn {turn}", shown=False)
