"""The figures that the rules mention. Their values are in values.csv."""

from dataclasses import dataclass

from october73.components.charts import Cost, Figures


@dataclass(frozen=True)
class Values:
    cease_fire_turn: int
    lowest_die_for_cease_fire: int
    israeli_places_for_syrian_victory: int
    fortifications_for_israeli_victory: int
    forts_for_israeli_decisive_victory: int
    west_bank_towns_for_israeli_decisive_victory: int
    suez_stacking_brigades: int
    golan_stacking_brigades: int
    golan_range_multiplier: int
    artillery_modifier_against_tanks: int
    road_cost: Cost
    bridge_cost: Cost
    ditch_cost: Cost
    escarpment_cost: Cost
    exit_cost: Cost
    israeli_bridges_a_turn: int
    israeli_tanks_scrapped: int
    arab_tanks_scrapped: int
    others_scrapped: int
    israeli_aircraft_scrapped: int
    arab_aircraft_scrapped: int
    broken_morale_modifier: int
    israeli_morale: int
    egyptian_morale: int
    syrian_morale: int
    aircraft_loss_points: int
    command_radius: int
    headquarters_hexes: int
    bridge_ops: int
    division_ops: int
    armoured_division_ops: int
    two_brigades_ops: int
    suez_deployment_radius: int
    golan_deployment_radius: int
    syrian_alarm_radius: int
    garrisons_to_a_brigade: int
    exploitation_ops: int
    first_turn_of_rolled_ops: int
    first_turn_of_effort: int
    effort_ops: int
    lowest_die_for_suez: int
    lowest_die_at_double: int
    lowest_die_at_triple: int
    own_hex_modifier: int
    israeli_bounce_multiplier: int
    shrike_delay: int
    shrike_modifier: int
    helicopter_points: int
    suez_flight_cost: Cost
    golan_flight_cost: Cost
    loading_cost: Cost
    highest_die_to_detect: int
    helicopter_bounce_multiplier: int
    airfield_multiplier: int


VALUES = Figures("values.csv", "Values", Values)
