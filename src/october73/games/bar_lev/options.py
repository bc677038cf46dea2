"""Part II, and the other choices made before a game."""

from october73.components.scenario import Option

NO_AIR = Option("no-air", "The ground game, without the air rules (1.1)")
FIRM_END = Option("firm-end", "The game ends after 22 October, with no roll (3.0)")
CONVERGED_RECCE = Option("converged-recce", "Converged recce units (29.0)")
BRIGADE_STACKING = Option("brigade-stacking", "An Israeli brigade stacks as one (30.0)")
EXPLOITATION = Option("syrian-exploitation", "Syrian exploitation (31.0)")
VARIABLE_OPS = Option("variable-ops", "Variable Arab operation points (32.0)")
FOUR_PLAYER = Option("four-player", "Israel's forces are divided between the fronts (33.4)")
