export const PAPER = "#f6efdc";
export const INK = "#33291d";
export const SEPIA = "#6f4f2c";
export const RED = "#a5301f";
export const SHORE = "#4f86a0";
export const DEEP_BLUE = "#245a7d";

/** The flat colour of each terrain look and cover. */
export const GROUND = {
  plain: "#f0e7cd",
  sand: "#efd694",
  hill: "#d3b183",
  marsh: "#bcd2bb",
  water: "#9dc6d6",
  cultivated: "#d6dca6",
};

export const SERIF = `"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif`;
export const SANS = `"Helvetica Neue", Helvetica, Arial, sans-serif`;
