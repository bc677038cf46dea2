/** What the server sends for the aids. docs/http.md describes each part. */
import type { Forecast, Halt, LogEvent, Unit, View } from "../types.js";

/** A panel that opens from the bar on the map. */
export interface Aid {
  element: HTMLElement;
  open(): unknown;
  /** Called whenever the table shows something new. */
  update(isOpen: boolean): unknown;
  close?(): void;
}

export interface Overlay {
  id: string;
  title: string;
  side: string;
  rule: string;
  meaning: string;
  hexes: Record<string, string> | null;
}

export interface Advice {
  version: number;
  actions: string[];
  steps: { label: string; target: string; note: string; hexes: string[] }[];
  reasons: string[];
  halt: Halt;
  roll: Forecast | null;
}

export interface PastPhase {
  number: number;
  turn: number;
  phase: string;
  events: number;
}

export interface PhaseRecord {
  units: Unit[];
  markers: View["markers"];
  points: Record<string, number>;
  events: LogEvent[];
}

export interface TurnFigures {
  turn: number;
  points: Record<string, number>;
  losses: Record<string, number>;
}

export interface Course {
  standings: { turn: number; lead: number }[];
  turning_points: {
    /** The index of the standing that it led to. */
    standing: number;
    phase: number;
    turn: number;
    side: string | null;
    favours: string;
    /** By side: the objectives that it took, and the change in its points. */
    gained: Record<string, string[]>;
    points: Record<string, number>;
    hits: Record<string, number>;
  }[];
}

export interface Luck {
  /** By side, and then by phase or for "all". */
  sides: Record<
    string,
    Record<string, { rolls: number; actual: number; expected: number; variance: number }>
  >;
  faces: number[];
}

export type Days = { front: string; days: Record<string, string> }[][];

export type Lessons = Record<string, { title: string; summary: string }>;

export interface LessonPage {
  /** The index of the part that this step is in, and the title of the next part, if any. */
  part: number;
  next: string | null;
  number: number;
  of: number;
  title: string;
  text: string;
  rule: string;
  task: string;
  actions: string[];
  hexes: string[];
}
