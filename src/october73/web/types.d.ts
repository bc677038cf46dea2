/** What the server sends. docs/http.md describes each part. */
import type { Face, GameMap, Counter as Printed } from "./art/types.js";

export interface Counter extends Printed {
  source: string;
  note: string;
}

export interface Unit {
  id: string;
  side: string;
  map: string | null;
  hex: string | null;
  box: string | null;
  marks: string[];
  face: Face & { strengths?: Record<string, number> };
}

export interface Mark {
  id: string;
  title: string;
  badge: string;
  spent: boolean;
  harms: boolean;
}

export interface Phase {
  id: string;
  title: string;
  side: string;
  rule: string;
}

export interface Chart {
  title: string;
  rule: string;
  headings: string[];
  rows: string[][];
  sources: string[];
}

export interface Components {
  scenario: string;
  sides: Record<string, string>;
  dates: string[];
  open_ended: boolean;
  phases: Phase[];
  counters: Counter[];
  formations: Record<string, string>;
  boxes: { id: string; title: string; side: string | null }[];
  marks: Mark[];
  terms: Record<string, string>;
  maps: GameMap[];
  arrivals: Record<string, number>;
  charts: Chart[];
}

export type Tone = "good" | "neutral" | "bad";
export type Halt = "roll" | "reveal" | "handover" | "end" | null;

export interface Tally {
  title: string;
  total: number;
  terms: { label: string; value: number }[];
}

export interface Forecast {
  title: string;
  rule: string;
  column: string;
  faces: { code: string; meaning: string; tone: Tone }[];
  tallies: Tally[];
  notes: string[];
}

export interface Verb {
  word: string;
  label: string;
  takes: "nothing" | "unit" | "place" | "term";
  direct: boolean;
  rolls: boolean;
}

export interface Choice {
  action: string;
  verb: string;
  target: string;
  note?: string;
  tone?: Tone;
  path?: string[];
  halt?: Halt;
  /** The title of the roll that it would lead to. */
  roll?: string;
}

export interface Refusal {
  reason: string;
  rule: string;
}

export interface Row {
  label: string;
  detail: string;
  units: string[];
  steps: string[];
  more: string;
}

export interface Decision {
  question: string;
  rule: string;
  drafting: boolean;
  sealed: boolean;
  front: string | null;
  prompt: string;
  verbs: Verb[];
  choices: Choice[];
  withheld: (Refusal & { label: string })[];
  chosen: string[];
  arrows: [string, string][];
  flags: Record<string, string>;
  forecast: Forecast | null;
  proposal: string[];
  sheet: { title: string; rows: Row[] } | null;
}

export interface Marker {
  title: string;
  badge: string;
  side: string | null;
  look: "" | "bridge" | "ruin";
}

export interface View {
  turn: number;
  phase: string;
  side: string | null;
  decision: Decision | null;
  can_undo: boolean;
  dice: string;
  units: Unit[];
  tracks: { title: string; value: number; limit: number | null }[];
  markers: Record<string, Marker[]>;
  score: { points: Record<string, Tally>; verdict: string; rule: string };
  result: { winner: string | null; margin: number; verdict: string } | null;
}

export interface LogEvent {
  turn: number;
  phase: string;
  kind: string;
  text: string;
  rule: string;
  units: Unit[];
  places: string[];
  die: number | null;
  forecast: Forecast | null;
}

export interface StandingOrder {
  scope: string;
  id: string;
  by: string;
  turn?: number | null;
}

export interface Proposal {
  id: string;
  kind: "resignation" | "cease-fire" | "take-back";
  by: string;
  text: string;
  rolls: string[];
  awaiting: string[];
}

export interface Message {
  seat: string;
  name: string;
  text: string;
  to: string | null;
  time: number;
}

export interface Standing {
  version: number;
  /** Null for a spectator. */
  seat: string | null;
  side: string | null;
  players: Record<string, string>;
  seats: Record<
    string,
    { title: string; name: string; held: boolean; present: boolean; asked: boolean }
  >;
  thinking: { seat: string; player: string } | null;
  proposal: Proposal | null;
  standing_orders: StandingOrder[];
  plan_waits: boolean;
  webhook: string;
  /** On a socket, whenever it has changed. */
  chat?: Message[];
  view: View;
  log: { since: number; events: LogEvent[] };
}

export interface Preview {
  view: View;
  halt: Halt;
  roll: Forecast | null;
  dropped: string[];
}

export interface Entry {
  id: string;
  chapter: string;
  title: string;
  text: string;
  rulings: string[];
}

export interface Scenario {
  id: string;
  title: string;
  summary: string;
  sides: Record<string, string>;
  fronts: string[];
  options: { id: string; title: string; excludes: string[] }[];
  /** The set that it belongs to, if it is an owner's. */
  set?: string;
  /** The scenario whose opening position stands for it, if not its own. */
  picture?: string;
}

export interface Catalogue {
  scenarios: Scenario[];
  short_scenarios: { id: string; title: string; summary: string; base: string }[];
  opponents: { id: string; title: string; summary: string }[];
}

export interface Summary {
  id: string;
  title: string;
  updated: number;
  players: Record<string, string>;
  turn: number;
  turns: number | null;
  verdict: string | null;
  your_move?: boolean;
  lesson?: boolean;
}

export interface Seating {
  id: string;
  tokens: Record<string, string>;
  invitations?: Record<string, string>;
}

export interface ServerFacts {
  public: boolean;
  host: boolean;
  url: string | null;
  webhook_hosts: string[];
}

export interface SavedDice {
  fingerprint: string;
  secret: string | null;
  preset: Record<number, number>;
  retired: { fingerprint: string; secret: string | null; next_from: number }[];
}
