"""The questions that the game asks, and the verbs that answer them."""

from october73.engine.decisions import Question, Takes, Verb
from october73.games.bar_lev import marks as m
from october73.games.bar_lev.nations import Front, on

PLACE = Verb("place", "Set up elsewhere", Takes.UNIT)
ACCEPT = Verb("accept", "Accept")
SWITCH = Verb("switch", "Send to the other Front Box", Takes.UNIT)
SWITCH_ALL = Verb("switch-all", "Send to the other front", Takes.TERM)
MOVE = Verb("move", "Move", Takes.UNIT)
SWIM = Verb("swim", "Move as an amphibious unit", Takes.UNIT, direct=False)
TO = Verb("to", "Go here", Takes.PLACE)
STAND = Verb("stand", "Stop", Takes.TERM)
BUILD = Verb("build", "Build a bridge", Takes.PLACE, direct=False)
RELEASE = Verb("release", "Release this reserve", Takes.UNIT, direct=False)
EFFORT = Verb("effort", "Declare the Special Operations Effort")
REFORM = Verb("reform", "Re-form from six garrisons", Takes.UNIT)
CONVERGE = Verb("converge", "Converge into a tank battalion", Takes.UNIT)
BREAK_DOWN = Verb("break-down", "Break down into recce companies", Takes.UNIT)
SHELL = Verb("shell", "Shell", Takes.PLACE)
WITH = Verb("with", "Join in", Takes.UNIT)
FIRE = Verb("fire", "Fire")
SCREEN = Verb("screen", "Screen the artillery", Takes.PLACE)
ATTACK = Verb("attack", "Fire at this unit", Takes.UNIT)
ALSO = Verb("also", "Add to the last attack's targets", Takes.UNIT, direct=False)
SEAL = Verb("seal", "Commit this plan")
REFIT = Verb("refit", "Refit", Takes.UNIT)
SCRAP = Verb("scrap", "Scrap", Takes.UNIT)
AID = Verb("aid", "Restore with military aid", Takes.UNIT)
INVERT = Verb("invert", "Give its crews reserve tanks", Takes.UNIT)
END = Verb("end", "End the phase")

LIFT = Verb("lift", "Lift by helicopter", Takes.UNIT)
LAND = Verb("land", "Land here", Takes.PLACE)
AVOID = Verb("avoid", "Fly round these guns", Takes.PLACE)
FERRY = Verb("ferry", "Fly to the other Front Box", Takes.UNIT, direct=False)
BOUNCE = Verb("bounce", "Hold back to bounce", Takes.TERM)
DONE = Verb("done", "Confirm these tasks")
SHRIKE = Verb("shrike", "Send a Shrike", Takes.PLACE)
RAID = Verb("raid", "Attack the airfields", Takes.TERM)
AIM = Verb("aim", "Aim", Takes.UNIT)
AT = Verb("at", "Fire at these aircraft", Takes.PLACE)
HOLD_FIRE = Verb("hold-fire", "Hold fire")
PRESS_ON = Verb("press-on", "Press on")
ABORT = Verb("abort", "Abort")
WITHDRAW = Verb("withdraw", "Fly back to base", Takes.UNIT)
REMAIN = Verb("remain", "Remain")

MISSION_TITLES = {m.SUPERIORITY: "air superiority", m.STRIKE: "ground attack", m.SHRIKE: "Shrike"}
_WORDS = {m.SUPERIORITY: "superiority", m.STRIKE: "attack", m.SHRIKE: "shrike"}
ALLOCATE = {
    (front, mission): Verb(f"{front}-{_WORDS[mission]}", title.capitalize() + on(front), Takes.TERM)
    for front in Front
    for mission, title in MISSION_TITLES.items()
}
VERBS = (*(verb for verb in list(vars().values()) if isinstance(verb, Verb)), *ALLOCATE.values())

BERTHS = {
    m.WEST: ("west-bank", "on the west bank"),
    m.EAST: ("east-bank", "on the east bank"),
    m.AFLOAT: ("afloat", "afloat"),
    m.ON_BRIDGE: ("on-bridge", "on the bridge"),
}
"""8.2: the ways to be in a canal hex, as terms."""

FRONT_BOXES = Question("front-boxes", "24.0")
SET_UP = Question("set-up", "23.0")
SET_UP_HEX = Question("set-up-hex", "23.0", drafting=True)
MOVEMENT = Question("movement", "8.0")
DESTINATION = Question("destination", "8.0", drafting=True)
BERTH = Question("berth", "8.2", drafting=True)
DEPLOYMENT = Question("deployment", "22.3.1")
DEPLOYMENT_HEX = Question("deployment-hex", "22.3.1", drafting=True)
ARTILLERY = Question("artillery", "7.5")
GUNS = Question("guns", "7.5", drafting=True)
SCREENS = Question("screens", "13.0", drafting=True, sealed=True)
FIRST_FIRE = Question("first-fire", "12.2.1", drafting=True, sealed=True)
SIMULTANEOUS_FIRE = Question("simultaneous-fire", "12.2.2", drafting=True, sealed=True)
REFITTING = Question("refit", "15.0")
SCRAPPING = Question("scrap", "15.2", drafting=True)
GROUND_QUESTIONS = tuple(asked for asked in list(vars().values()) if isinstance(asked, Question))

MISSILE_SITE = Question("missile-site", "16.0", drafting=True)
ALLOCATION = Question("allocation", "37.1", drafting=True, sealed=True)
TASKS = Question("tasks", "37.3", drafting=True)
STRIKES = Question("ground-attacks", "38.0", drafting=True, sealed=True)
BOUNCES = Question("bounces", "40.1", drafting=True, sealed=True)
AIR_DEFENCE = Question("air-defence", "40.2", drafting=True, sealed=True)
GROUND_FIRE = Question("ground-fire", "43.5")
BUY_OFF = Question("buy-off", "40.2")
AFTER_ASSAULT = Question("after-assault", "43.7")
AIR_QUESTIONS = (
    MISSILE_SITE, ALLOCATION, GROUND_FIRE, TASKS, STRIKES, BOUNCES, AIR_DEFENCE, BUY_OFF,
    AFTER_ASSAULT,
)  # fmt: skip

CONVERGING = Question("converging", "29.0")
COMPANIES = Question("companies", "29.0", drafting=True)
