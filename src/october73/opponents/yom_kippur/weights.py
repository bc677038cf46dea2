"""Every judgement that the recruit makes by number. Worth is counted in victory points."""

from october73.engine.terms import ARAB, ISRAEL

# What units are worth. Fighting value fades over the last turns, leaving only what scores.
FACTOR = {ISRAEL: 0.5, ARAB: 0.45}
"""For each point of combat factor."""
SAM = 2.0
HELICOPTER = 0.5
AIRCRAFT = {ISRAEL: 3.0, ARAB: 1.0}
FADING_TURNS = 3
LAST_TURN_SHARE = 0.1
CROSSING_PROSPECT = 0.5
"""The share of its points for standing west of the canal that an Israeli brigade has beforehand."""
ARMY_PROSPECT = 0.7
"""The chance that losing an Egyptian brigade leaves the army one short."""
STEP = 0.4
"""The share of its worth that a full-strength unit loses by a reduction."""
SHOCK = 0.08
"""The same, for a shock."""
RETURNING = 0.7
"""The share of its worth that a rebuilt unit has, so far from the front."""

# What ground is worth.
GROUND = 0.15
"""Any hex won or lost by a retreat."""
EARLY_PASS = 0.4
"""The share of a pass's points that holding it is worth before the last two turns."""

# Attacks.
WORTHWHILE = 0.15
"""The least expected gain for which an attack is made."""
SHELLS = 0.03
"""What a battery's fire might have gained elsewhere."""
DEFENSIVE_FIRE = 0.6
"""The share of the enemy's guns in range that are expected to fire."""
COMMITMENT = {ISRAEL: 0.08, ARAB: 0.05}
"""What a brigade might have gained elsewhere."""
EXPOSURE = {ISRAEL: 0.2, ARAB: 0.5}
"""How much an attacker minds the counterattack. Israel has a second move in which to draw back."""
LARGEST_ASSAULT = 6
LEAST_ODDS = 1.5
"""A hex is not even studied unless the brigades within reach outnumber it by this."""

# Taking up positions.
CONCENTRATION = 0.6
"""The share of the enemy within reach of a hex that is expected to attack it."""
LARGEST_COUNTERATTACK = 5
"""In brigades of average strength."""
CUT_OFF = 0.25
"""The chance that a retreat will be blocked."""
IN_LINE = 0.12
"""For a hex whose zone of control links up with a neighbour's."""
UNDER_COVER = 0.1
"""For each SAM over an Egyptian brigade, up to ENOUGH_COVER."""
ENOUGH_COVER = 3
IN_RANGE = 0.8
"""For a battery that can fire on one of this turn's assaults."""
BEHIND_THE_CANAL = 0.5
"""For an Egyptian battery, which can fire across it in safety."""
NEW_LANDING = 0.3
"""For each further hex of the west bank that Egypt would have to block, up to ENOUGH_LANDINGS."""
ENOUGH_LANDINGS = 3
STAYING_PUT = 0.05
WHIM = 0.04
"""The most that chance adds to a choice, so that no two games are alike."""
SHORTLIST = 6
"""How many of a unit's destinations are studied closely."""

# What draws a brigade to its post, for each movement point nearer.
DRIFT = 0.05
MARCH = 0.15
THRUST = 0.3
DASH = 0.6

# The plan of campaign. Times are in turns left after this one.
APPROACH_TIME = 3
"""Israel closes up to the canal."""
CROSSING_TIME = 2
OFFENSIVE_TIME = 4
"""Egypt leaves its SAM cover and makes for the passes."""
SUPERIORITY = 4
"""It goes sooner if it is this many times as strong."""
OFFENSIVE_FORCE = 8
"""In armoured and mechanised brigades."""
PASS_FORCE = 3
"""Israeli brigades sent to retake a pass."""
PRESSED = 14
"""The strength of attack against which a pass needs a second brigade."""
STRONGPOINT_FORCE = 3
GOLAN_EDGE = {ISRAEL: 1.1, ARAB: 1.5}
"""How many times as strong as the enemy a side must be to go forward on the Golan."""
LAST_BRIGADES = 2
"""With no more than this on a map, Israel fears a sudden loss there."""
DIVERTED = 2
"""How many reserves a turn Israel takes from one front, for the other in danger."""
HUNTERS = 3
"""Egyptian brigades sent against each Israeli one west of the canal."""
SHADOWS = 0.6
"""The same, for each that has yet to cross."""
NARROW_CROSSING = 12
"""A crossing with no more landings than this is worth blocking."""

# SAMs and airborne troops.
SAM_MOVE_TIME = 4
"""No SAM packs up with fewer turns left."""
SAMS_ON_THE_MOVE = 2
BETTER_SITE = 1.5
"""How many times as useful a new site must be."""
BLOCKING = 1.5
"""For landing in a post that nobody holds."""
