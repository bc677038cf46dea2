import type { Face } from "../art/types.js";
import type { Components } from "../types.js";

/** The headings, then the rows. */
export type Grid = string[][];
// biome-ignore lint/suspicious/noExplicitAny: an owner's file may hold anything; the server checks it
export type Form = Record<string, any>;
export type Document = Grid | Form | string;
export type Documents = Record<string, Document>;
export type Fields = Record<string, string>;

export interface Column {
  heading: string;
  holds: "text" | "number" | "yes or no" | "hexes";
  choices: string[];
}

export interface Sheet {
  name: string;
  title: string;
  about: string;
  /** A file that is edited as text has none. */
  columns?: Column[];
  /** What a further column holds, if the owner may add one. */
  other_columns?: Column | null;
  /** What a column means, by its heading. */
  notes?: Record<string, string>;
  on_map?: string;
}

export interface Legend {
  id: string;
  heading: string;
  scan: string;
  ground: Sheet;
  sides: Sheet;
  routes: Sheet;
  sites: Sheet;
  notes: Record<string, string>;
}

export interface Contents {
  game: string;
  title: string;
  shelves: Record<string, Sheet[]>;
  maps: Legend[];
  placings: Sheet;
  bases: { id: string; title: string; options: { id: string; title: string }[] }[];
  ours: Documents;
}

export interface Problem {
  file: string;
  row: number | null;
  column: string;
  cause: string;
}

export interface Offer {
  id: string;
  title: string;
  summary: string;
  base: string;
}

export interface KeptSet {
  name: string;
  title: string;
  game: string | null;
  scenarios: Offer[];
  fault?: string;
}

export interface Shelf {
  games: Record<string, string>;
  sets: KeptSet[];
}

/** What a scenario can be made of. */
export interface Base {
  components: Components;
  /** For each counter: its face with no mark, and with each mark that changes it. */
  faces: Record<string, Record<string, Face>>;
  boxes: Record<string, string>;
  entries: string[];
  tracks: { id: string; title: string; start: number }[];
  opening: [Form, Grid];
}

/** One screen of the editor. */
export interface Page {
  element: HTMLElement;
  /** The draft, or its list of problems, has changed. */
  show(): unknown;
  point?(problem: Problem): void;
}
