"""The figures that the rules mention. Their values are in values.csv."""

from dataclasses import dataclass

from october73.components.charts import Cost, Figures


@dataclass(frozen=True)
class Values:
    reserve_joins_up_to: int
    alert_distance: int
    refit_distance: int
    road_cost: Cost
    minefield_cost: Cost
    wadi_leg_cost: Cost
    wadi_mechanised_cost: Cost
    wadi_drm: int
    fort_drm: int
    emplacement_drm: int
    emplacement_strength: int
    companies_in_a_hex: int
    israeli_supply_path: int
    arab_supply_path: int
    combined_arms_shift: int
    tow_shift: int
    elite_attack_shift: int
    elite_defence_shift: int
    tank_hunter_shift: int
    integrity_distance: int
    integrity_drm: int
    advance_distance: int
    undirected_range: int
    tank_hunter_absence: int
    broken_morale: int
    slow_entry_up_to: int
    slow_entry_ma: int
    artillery_points: int
    arab_unit_points: int
    armour_battalion_points: int
    battalion_points: int
    armour_company_points: int
    company_points: int
    frozen_turns: int
    held_turns: int
    israeli_supplied_turns: int
    arab_supplied_turns: int
    intervention_morale: int
    southern_start_distance: int
    landing_distance: int


VALUES = Figures("values.csv", "Values", Values)
