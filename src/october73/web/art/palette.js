export const PAPER = "#f6efdc";
export const INK = "#33291d";
export const SEPIA = "#6f4f2c";
export const RED = "#a5301f";
export const BLUE = "#2a5596";
export const SHORE = "#4f86a0";
export const SHALLOWS = "#d2e8ec";
export const DEEP_BLUE = "#245a7d";

/** The flat colour of each terrain look and cover. */
export const GROUND = {
  plain: "#f0e7cd",
  sand: "#eed9a0",
  hill: "#d2b084",
  rough: "#e2d2a9",
  mountain: "#ab8462",
  tel: "#d2ab76",
  lava: "#bdb2a4",
  marsh: "#bcd2bb",
  water: "#abd3e3",
  cultivated: "#d9ddac",
};

export const SERIF = `"Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif`;
export const SANS = `"Helvetica Neue", Helvetica, Arial, sans-serif`;

/**
 * Black or white, whichever reads better on a colour.
 * @param {string} colour as #rrggbb
 */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (i) => (Number.parseInt(colour.slice(i, i + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}
