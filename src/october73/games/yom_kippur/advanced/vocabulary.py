"""The questions, verbs, boxes and tracks that the advanced game adds."""

from october73.engine.board import Box
from october73.engine.decisions import Question, Takes, Verb
from october73.engine.rules import Track
from october73.engine.terms import ARAB, ISRAEL
from october73.games.yom_kippur import vocabulary as basic

SINAI, GOLAN = FRONTS = "sinai", "golan"

ESCORT = Verb("escort", "Send as an escort", Takes.UNIT)
COVER = Verb("cover", "Add an escort", Takes.PLACE)
CARRY = Verb("carry", "Take aboard", Takes.UNIT)
EMPTY = Verb("empty", "Fly with no passenger")
REMAIN = Verb("remain", "The helicopter stays there")
INTERCEPT = Verb("intercept", "Send an interceptor", Takes.PLACE)
SCRAMBLE = Verb("scramble", "Send to intercept", Takes.UNIT)
FIRE = Verb("fire", "Fire", Takes.UNIT)
AT = Verb("at", "Fire at", Takes.UNIT)
DONE = Verb("done", "Confirm the attacks")
REST = Verb("rest", "Do the rest as suggested")
LAY = Verb("lay", "Lay a bridge", Takes.PLACE)
REMOVE = Verb("remove", "Lift the bridge", Takes.UNIT, direct=False)

DEPLOYMENT = Question("deployment", "A.C.arab")
DEPLOYMENT_HEX = Question("deployment-hex", "A.C.arab", drafting=True)
ISRAELI_DEPLOYMENT = Question("israeli-deployment", "A.C.isr")
ISRAELI_DEPLOYMENT_HEX = Question("israeli-deployment-hex", "A.C.isr", drafting=True)
RAIDS = Question("raids", "A.K.raid")
MISSION_HEX = Question("mission-hex", "A.K.raid", drafting=True)
DROP_ZONE = Question("drop-zone", "A.K.para", drafting=True)
PASSENGER = Question("passenger", "A.K.heli", drafting=True)
FLIGHT = Question("flight", "A.K.heli", drafting=True)
SET_DOWN = Question("set-down", "A.K.heli", drafting=True)
ONWARD = Question("onward", "A.K.heli", drafting=True)
INTERCEPTION = Question("interception", "A.K.int")
INTERCEPTION_HEX = Question("interception-hex", "A.K.int", drafting=True)
SAM_FIRE = Question("sam-fire", "A.K.sam", title="SAM fire")
SAM_TARGETS = Question("sam-targets", "A.K.sam", drafting=True)
AIR_COMBAT = Question("air-combat", "A.K.air", drafting=True)
BOMB_TARGET = Question("bomb-target", "A.K.bomb")
BOMBER = Question("bomber", "A.K.bomb", drafting=True)
BRIDGES = Question("bridges", "A.E")
BRIDGE_SPAN = Question("bridge-span", "A.E", drafting=True)

_REPLACED = (
    *(basic.SET_UP, basic.SET_UP_HEX),
    *(basic.AIR, basic.STRIKE_HEX, basic.DROP_HEX, basic.LIFT_HEX, basic.BOMBING),
)
QUESTIONS = (
    *(question for question in basic.QUESTIONS if question not in _REPLACED),
    *(value for value in list(vars().values()) if isinstance(value, Question)),
)

SYRIAN_RESERVE = Box("syrian-reserve", "Syrian and allied reserve", ARAB)
JORDANIAN_RESERVE = Box("jordanian-reserve", "Jordanian reserve", ARAB)
SYRIAN_AIRFIELDS = Box("syrian-airfields", "Syrian airfields", ARAB)
BRIDGE_TRAIN = Box("bridge-train", "Bridges to lay", ARAB)
IN_TRANSIT = Box("in-transit", "Off the map until next turn", ISRAEL)
BOXES = (
    *basic.BOXES[:-1],
    *(SYRIAN_RESERVE, JORDANIAN_RESERVE, SYRIAN_AIRFIELDS, BRIDGE_TRAIN, IN_TRANSIT),
    basic.ELIMINATED,
)

LEBANON_ENTERED = Track("lebanon-entered", "The Arabs have entered Lebanon", shown=False)
FRONT_LOST = Track("front-lost", "A map has been left with no Israeli brigade", shown=False)
TRACKS = (*basic.TRACKS, LEBANON_ENTERED, FRONT_LOST)

NAMES = {ISRAEL: "Israel", ARAB: "The Arab side"}
ADJECTIVES = {ISRAEL: "Israeli", ARAB: "Arab"}
