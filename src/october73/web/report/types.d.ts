import type { GameMap } from "../art/types.js";

export type Side = "israel" | "arab";
export type Winner = Side | "draw";
export type BySide<T> = Record<Side, T>;
/** Each value that came up, and how often. */
export type Counts = [number, number][];

export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Turn {
  date: string;
  points: BySide<Estimate>;
  losses: BySide<Estimate>;
  control: BySide<Record<string, number>>;
  fighting: Record<string, number>;
}

export interface Milestone {
  title: string;
  history: string;
  low: number;
  high: number | null;
  unit: string;
  values: Counts;
  median: number | null;
  in_range: number;
  holds: boolean;
}

export interface Objective {
  title: string;
  attacker: Side;
  /** In how many games it first fell in each turn. */
  fell: number[];
}

export interface Findings {
  title: string;
  option_titles: string[];
  edited: string[];
  sides: BySide<string>;
  games: number;
  wins: Record<Winner, number>;
  win_rates: Record<Winner, Estimate>;
  margin: Estimate;
  margins: Record<Winner, Counts>;
  maps: GameMap[];
  turns: Turn[];
  milestones: Milestone[];
  objectives: Objective[];
  failures: { seed: number; when: string; error: string; file: string | null }[];
}

export interface Comparison {
  pairs: number;
  favours: Side | null;
  verdict: string;
  margin: Estimate;
  win_rate: Estimate;
}

export interface Batch extends Findings {
  players: BySide<string>;
  seed: number;
  variant?: Findings;
  comparison?: Comparison;
}
