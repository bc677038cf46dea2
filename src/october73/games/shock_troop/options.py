"""15.0, 7.1.A: the optional rules."""

from october73.components.scenario import Option

SPLIT_COMBAT = Option("combat-resolution", "15.1: armour and leg fight apart, with breakthroughs")
INTERVENTION = Option("soviet-intervention", "15.2: Israel wins when Syrian morale collapses")
FREE_DEPLOYMENT = Option("free-deployment", "15.3: a freer set-up, and no operational boundary")
FULLY_FREE = Option("fully-free-deployment", "15.3.C: as 15.3, and both sides set up anywhere")
TOWS_DELAYED = Option("tows-delayed", "15.4: roll for each TOW's arrival")
SOUTHERN_PLAN = Option("plougot-hamahatz", "15.5: a southern start, and helicopter landings")
KURDISH_OFFENSIVE = Option("kurdish-offensive", "15.6: Iraq's later reinforcements never come")
FULL_COMMITMENT = Option("full-syrian-commitment", "15.7: both sides start more worn")
COUNT_COMPANIES = Option("count-companies", "7.1.A: a battalion is three units for dominant type")

OPTIONS = tuple(value for value in list(vars().values()) if isinstance(value, Option))
