import { inSentence } from "./names.ts";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

const ordinal = (place: number): string => `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;

export const mazeText = {
  stage: "The maze",
  minimap: "Map of what has been explored",
  timer: "Time",
  ping: "Ping",
  previousKnight: "Watch the previous knight",
  nextKnight: "Watch the next knight",
  yourKnight: "This is your knight.",
  goal: {
    race: "Race to the windmill!",
    together: "Get everyone to the windmill!",
  },
  controls: {
    keyboard: "Arrows or WASD to run, Space to ping",
    touch: "Drag to run, tap the pin to ping",
    gamepad: "Stick or d-pad to run, A to ping",
  },
  arrivals: (arrived: number, total: number): string => `${arrived} of ${total} at the windmill`,
  closing: (seconds: number): string => `Gates close in ${seconds}`,
  watching: (name: string): string => `Watching ${inSentence(name)}`,
  spectating: "You are watching this round.",
  youPlaced: (place: number): string => (place === 1 ? "You win!" : `You finished ${ordinal(place)}!`),
  youArrived: "You made it!",
  allArrived: "Everyone made it!",
  placed: (name: string, place: number): string => `${inSentence(name)} finished ${ordinal(place)}`,
  arrived: (name: string): string => `${inSentence(name)} reached the windmill`,
};
