"""The questions that the game asks, the verbs that answer them, and its boxes and tracks."""

from october73.engine.board import Box
from october73.engine.decisions import Question, Takes, Verb
from october73.engine.rules import OUT_OF_PLAY, Track
from october73.engine.terms import ARAB, ISRAEL

PLACE = Verb("place", "Set up elsewhere", Takes.UNIT)
ACCEPT = Verb("accept", "Accept the set-up")
RECOVER = Verb("recover", "Recover", Takes.UNIT)
FLY = Verb("fly", "Send to bomb", Takes.UNIT)
STRIKE = Verb("strike", "Send an aircraft", Takes.PLACE)
DROP = Verb("drop", "Drop by parachute", Takes.UNIT)
LIFT = Verb("lift", "Fly by helicopter", Takes.UNIT)
ASSAULT = Verb("assault", "Attack at once", Takes.UNIT)
MOVE = Verb("move", "Move", Takes.UNIT)
PACK = Verb("pack", "Pack up to move", Takes.UNIT, direct=False)
UNPACK = Verb("unpack", "Unpack here", Takes.UNIT, direct=False)
TO = Verb("to", "Go here", Takes.PLACE)
BOMB = Verb("bomb", "Bomb", Takes.UNIT)
ATTACK = Verb("attack", "Attack", Takes.PLACE)
ALSO = Verb("also", "Attack this hex too", Takes.PLACE)
WITH = Verb("with", "Join the attack", Takes.UNIT)
SUPPORT = Verb("support", "Fire in support", Takes.UNIT)
DECLARE = Verb("declare", "Attack")
RESOLVE = Verb("resolve", "Fight this combat", Takes.PLACE)
ROLL = Verb("roll", "Roll the die", rolls=True)
REDUCE = Verb("reduce", "Stay and be reduced")
FIRST = Verb("first", "Retreat this unit first", Takes.UNIT)
ADVANCE = Verb("advance", "Advance", Takes.UNIT)
STAY = Verb("stay", "Do not advance")
END = Verb("end", "End the phase")

SET_UP = Question("set-up", "B.D.egy")
SET_UP_HEX = Question("set-up-hex", "B.D.egy", drafting=True)
RECOVERY = Question("recovery", "B.Q")
AIR = Question("air", "B.N.1")
STRIKE_HEX = Question("strike-hex", "B.N.1", drafting=True)
DROP_HEX = Question("drop-hex", "B.O.1", drafting=True)
LIFT_HEX = Question("lift-hex", "B.O.2", drafting=True)
IMMEDIATE_ATTACK = Question("immediate-attack", "B.O.1.att")
MOVEMENT = Question("movement", "B.F")
DESTINATION = Question("destination", "B.F", drafting=True)
BOMBING = Question("bombing", "B.N.1")
COMBAT = Question("combat", "B.I.1")
ATTACKERS = Question("attackers", "B.I.1", drafting=True)
OWED_ATTACK = Question("owed-attack", "B.I.1.b", drafting=True)
NEXT_COMBAT = Question("next-combat", "B.I.1")
LATE_SUPPORT = Question("late-support", "B.L.1")
DEFENSIVE_SUPPORT = Question("defensive-support", "B.L.2")
RETREAT = Question("retreat", "B.I.3.a-d")
ADVANCE_UNIT = Question("advance", "B.I.3.g")
ADVANCE_HEX = Question("advance-hex", "B.I.3.g", drafting=True)
QUESTIONS = tuple(value for value in list(vars().values()) if isinstance(value, Question))

TO_COME = Box("to-come", "Still to come", shown=False)
RESERVES = {
    ISRAEL: Box("israeli-reserve", "Israeli reserve", ISRAEL),
    ARAB: Box("egyptian-reserve", "Egyptian reserve", ARAB),
}
AIRFIELDS = {
    ISRAEL: Box("israeli-airfields", "Israeli airfields", ISRAEL),
    ARAB: Box("egyptian-airfields", "Egyptian airfields", ARAB),
}
COAST_EXIT = Box("coast-road", "Left by the coast road", ARAB)
ELIMINATED = Box("eliminated", "Eliminated")
BOXES = (OUT_OF_PLAY, TO_COME, *RESERVES.values(), *AIRFIELDS.values(), COAST_EXIT, ELIMINATED)

RECOVERY_SPENT = {
    ISRAEL: Track("israeli-recovery-spent", "Israeli recovery points spent", shown=False),
    ARAB: Track("egyptian-recovery-spent", "Egyptian recovery points spent", shown=False),
}
KILLS = Track("kills", "Israeli units eliminated", shown=False)
TRACKS = (*RECOVERY_SPENT.values(), KILLS)

NATIONS = {ISRAEL: "Israel", ARAB: "Egypt"}
ADJECTIVES = {ISRAEL: "Israeli", ARAB: "Egyptian"}
