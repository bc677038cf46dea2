"""The figures that the rules mention. Their values are in values.csv."""

from dataclasses import dataclass

from october73.components.charts import Cost, Figures


@dataclass(frozen=True)
class Values:
    bridgehead_depth: int
    stacking_limit: int
    road_cost: Cost
    column_cost: Cost
    bridge_cost: Cost
    town_defence: int
    camp_defence: int
    kibbutz_defence: int
    fortified_line_penalty: int
    artillery_range: int
    artillery_fire: int
    reduced_artillery_fire: int
    sam_range: int
    sam_lowest_die_to_repel: int
    sam_lowest_die_to_hit: int
    countermeasures_turn: int
    arab_bombs_hit_armour_on: int
    arab_bombs_hit_others_on: int
    israeli_bombing_odds: int
    reduced_israeli_bombing_odds: int
    israeli_landing_lost_on: int
    egyptian_landing_lost_on: int
    helicopter_range: int
    recovery_turn: int
    israeli_recovery_points: int
    egyptian_recovery_points: int
    israeli_aircraft_cost: int
    reduced_aircraft_cost: int
    arab_aircraft_cost: int
    strongpoint_points: int
    reduced_strongpoint_points: int
    west_of_canal_points: int
    bridge_points: int
    pass_points: int
    exit_points: int
    kill_points: int
    army_size: int
    shortfall_points: int


VALUES = Figures("values.csv", "Values", Values)
