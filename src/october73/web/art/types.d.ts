export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Look =
  "plain" | "sand" | "rough" | "hill" | "mountain" | "tel" | "lava" | "marsh" | "water";

/** `x` and `y` are in grid units: neighbouring centres lie 1 apart. */
export interface MapHex extends Point {
  id: string;
  terrain: string;
  look: Look;
  cover: string;
  height: number;
  region: string;
}

export interface MapHexside {
  between: [string, string];
  kind: string;
}

export interface MapLine {
  name: string;
  kind: string;
  hexes: string[];
}

export interface MapPlace {
  hex: string;
  name: string;
  kind: string;
}

export interface GameMap {
  id: string;
  title: string;
  credit: string;
  km_per_hex: number;
  /** Whether hexes have pointed tops and stand in rows. */
  pointy: boolean;
  /** The compass bearing of the top of the map. */
  bearing: number;
  /** An owner's picture of it, and the box that this covers in grid units. */
  scan?: (Box & { picture: string }) | null;
  hexes: MapHex[];
  hexsides: MapHexside[];
  lines: MapLine[];
  places: MapPlace[];
}

export interface Counter {
  id: string;
  name: string;
  designation: string;
  formation: string;
  side: string;
  nation: string;
  kind: string;
  symbol: string;
  size: string;
  /** Each is `#rrggbb`; `band` may be empty. */
  colours: { ground: string; ink: string; band: string };
}

export interface Face {
  factors: string;
  reduced: boolean;
  allowance?: number;
}

export type Attributes = Record<string, string | number>;

/** One way to set a name, and how little it is liked. */
export interface Setting {
  lines: string[];
  middle: Point;
  box: Box;
  style: Lettering;
  cost: number;
}

/** Type for a label. `spacing` is the gap between letters, in ems. */
export interface Lettering {
  size: number;
  colour: string;
  family?: string;
  bold?: boolean;
  italic?: boolean;
  capitals?: boolean;
  spacing?: number;
  halo?: string;
}
