/** Every colour of the island, by the character that stands for it in a grid. */
export const palette = {
  k: "#1f1a2e", // ink
  n: "#35304f", // night
  "1": "#524c6b", // stone, darkest to lightest
  "2": "#7b748e",
  "3": "#a9a2b0",
  "4": "#d6cecb",
  w: "#fff8ea", // white
  F: "#1f4d45", // greens
  G: "#3a8049",
  g: "#5fab4a",
  h: "#70b94d",
  l: "#a8d95f",
  B: "#4d2f35", // wood and earth
  b: "#80503c",
  t: "#b37d4e",
  s: "#dcb072",
  S: "#f3dca0",
  D: "#265aa3", // water
  d: "#2c70ba",
  a: "#3d9ad6",
  A: "#6fd0e0",
  f: "#c4f1f0",
  R: "#8f2844", // red
  r: "#dc4444",
  o: "#f28a3a", // orange
  y: "#ffd24a", // gold
  Y: "#d19a2e",
  p: "#f58fb0", // pink
  P: "#c2508f",
  v: "#9a6be0", // violet
  V: "#5d3b9e",
  e: "#2fd0b0", // teal
} as const;

export type Colour = keyof typeof palette;

/** Not a colour: it darkens whatever lies under it. */
export const SHADOW = "_";

/** What each colour becomes in shadow. Colours that are left out stay as they are. */
export const shaded: Readonly<Partial<Record<Colour, Colour>>> = {
  w: "4",
  "4": "3",
  "3": "2",
  "2": "1",
  "1": "n",
  l: "g",
  h: "G",
  g: "G",
  G: "F",
  S: "s",
  s: "t",
  t: "b",
  b: "B",
  f: "A",
  A: "a",
  a: "d",
  d: "D",
  r: "R",
  y: "Y",
  Y: "t",
};
