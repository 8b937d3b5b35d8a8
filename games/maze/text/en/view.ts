import { inSentence } from "moulin/game/text";
import { ordinal } from "moulin/game/text/en";

export const mazeText = {
  stage: "The maze",
  daily: {
    counts: "Daily maze",
    practice: "Practice",
    ghost: (name: string): string => `Ghost of ${inSentence(name)}`,
  },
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
