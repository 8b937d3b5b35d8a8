import { formatTime } from "../../shared/format-time.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { GameText } from "./game-text.ts";
import { inSentence } from "./names.ts";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number): string => `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;

export const mazeGameText = {
  name: "Windmill Run",
  tagline: "Find your way through the island's maze to the windmill.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        race: { name: "Race", hint: "The first to arrive wins, and starts the closing countdown." },
        together: { name: "Together", hint: "One shared map. You win when everyone has arrived." },
      },
    },
    size: {
      label: "Maze",
      choices: {
        small: { name: "Small", hint: "10 × 10, a quick sprint." },
        medium: { name: "Medium", hint: "18 × 18, about a minute." },
        large: { name: "Large", hint: "30 × 30, a real expedition." },
      },
    },
    computers: {
      label: "Computer runners",
      choices: {
        none: { name: "None", hint: "Only people play." },
        fill: { name: "A few", hint: "They bring the party up to four." },
        crowd: { name: "A crowd", hint: "They take every free seat, up to 25." },
      },
    },
    pickups: {
      label: "Pickups",
      choices: {
        off: { name: "Off", hint: "Only you and the maze." },
        on: { name: "On", hint: "Boots, lanterns and, in a race, a portcullis to drop." },
      },
    },
  },
  headline({ outcome, durationMs, hasNoWinner }: MatchResult): string | null {
    if (outcome === "won") return `Everyone made it in ${formatTime(durationMs)}!`;
    if (outcome === "lost") return "Time ran out";
    return hasNoWinner ? "Nobody made it in time" : null;
  },
  standing: ({ timeMs }) => (timeMs === null ? "did not finish" : formatTime(timeMs)),
} satisfies GameText;

export const mazeText = {
  stage: "The maze",
  minimap: "Map of what has been explored",
  timer: "Time",
  ping: "Ping",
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
  pickups: {
    boots: "Swift boots!",
    lantern: "Follow the light!",
    shared: {
      boots: (name: string): string => `Boots from ${inSentence(name)}`,
      lantern: (name: string): string => `Light from ${inSentence(name)}`,
    },
    barred: (name: string): string => `Barred by ${inSentence(name)}`,
    dropButton: "Drop the portcullis",
    drop: {
      keyboard: "Space drops it behind you",
      touch: "Tap to drop it behind you",
      gamepad: "A drops it behind you",
    },
    tooSoon: "Too near another portcullis",
  },
  arrivals: (arrived: number, total: number): string => `${arrived} of ${total} at the windmill`,
  closing: (seconds: number): string => `Gates close in ${seconds}`,
  spectating: "You are watching this round.",
  youPlaced: (place: number): string => (place === 1 ? "You win!" : `You finished ${ordinal(place)}!`),
  youArrived: "You made it!",
  allArrived: "Everyone made it!",
  placed: (name: string, place: number): string => `${inSentence(name)} finished ${ordinal(place)}`,
  arrived: (name: string): string => `${inSentence(name)} reached the windmill`,
};
