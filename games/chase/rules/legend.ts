export type Thing = "wall" | "floor" | "food" | "lantern" | "start" | "ghost";

/** What the characters of a level format stand for. */
export interface Legend {
  readonly name: string;
  readonly things: ReadonlyMap<string, Thing>;
}

function legend(name: string, characters: Readonly<Record<Thing, string>>): Legend {
  const entries = Object.entries(characters) as [Thing, string][];
  return { name, things: new Map(entries.flatMap(([thing, all]) => [...all].map((one) => [one, thing]))) };
}

export const ESIR = legend("ESIR", {
  wall: "#",
  floor: " ",
  food: "o",
  lantern: "+",
  start: "P",
  ghost: "F",
});
export const BERKELEY = legend("Berkeley", {
  wall: "%",
  floor: " ",
  food: ".",
  lantern: "o",
  start: "P",
  ghost: "G1234",
});

/** The ESIR format draws a game in progress with these. No level may hold them. */
export const PLAY_ONLY = "CHRB";

/** The format with more walls in this text. Without walls, only Berkeley's food tells them apart. */
export function legendOf(text: string): Legend {
  const lead = text.split("%").length - text.split("#").length;
  if (lead !== 0) return lead > 0 ? BERKELEY : ESIR;
  return text.includes(".") ? BERKELEY : ESIR;
}
