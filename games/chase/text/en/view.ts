import { inSentence } from "moulin/game/text";
import { count } from "moulin/game/text/en";
import type { LevelId } from "../../rules/levels/granary.ts";
import { type Personality, personalityOf } from "../../rules/targets.ts";

export const chaseText = {
  stage: "The granary",
  scores: "Scores",
  timeLeft: "Time left",
  level: (level: number, levels: number): string => `Level ${level}/${levels}`,
  round: (round: number, rounds: number): string => `Round ${round}/${rounds}`,
  turn: (turn: number): string => `Turn ${turn}`,
  lives: (lives: number): string => (lives === 1 ? "1 life" : `${lives} lives`),
  grainLeft: (grains: number): string => `${count(grains, "grain")} left`,
  lanternSeconds: (seconds: number): string => `The lantern burns for ${count(seconds, "more second")}.`,
  lanternTurns: (turns: number): string => `The lantern burns for ${count(turns, "more turn")}.`,
  gain: (points: number): string => `+${points}`,
  extraLife: "+1 life",
  ready: "Get ready!",
  endings: { caught: "Caught!", cleared: "Every grain eaten!", timeUp: "Time is up!" },
  goal: { arcade: "Eat all the grain!", versus: "Eat grain, and dodge the spooks." },
  lanternTip: "Light a lantern to catch the spooks.",
  youAreMouse: "You are the mouse!",
  youAreSpook: (spook: string): string => `You are ${spook}!`,
  catchMouse: (name: string): string => `Steer this spook to catch ${inSentence(name)}`,
  isMouse: (name: string): string => `${inSentence(name)} is the mouse`,
  spareCatch: (spook: string): string => `No points: nobody steers ${spook}.`,
  lanternLit: { title: "Run!", detail: "By lantern light, the mouse catches you." },
  shielded: { title: "Not yet!", detail: "The mouse is shielded for a moment." },
  outOfLives: "You are out of lives.",
  spectating: "You are watching.",
  controls: {
    keyboard: "Arrows or WASD to steer",
    touch: "Swipe or drag to steer",
    gamepad: "Stick or d-pad to steer",
  },
  puzzle: {
    goal: "Eat the grain. Spooks move as you do.",
    controls: {
      keyboard: "Arrows or WASD to step",
      touch: "Swipe to step, hold to run",
      gamepad: "D-pad to step, A to wait, B to undo",
    },
    undo: "Undo",
    wait: "Wait",
    restart: "Restart",
    giveUp: "Give up",
    reallyGiveUp: {
      title: "Give up this puzzle?",
      warning: "The run ends here, and its save is deleted. You can undo or restart the level instead.",
      yes: "Give up",
    },
    keys: { undo: "U", wait: "Space", restart: "R" },
    caughtBy: (spook: string): string => `${spook} caught you!`,
    summary: (level: string, turn: number, score: number, grains: number): string =>
      `${level}, turn ${turn}: ${count(score, "point")}, ${count(grains, "grain")} left.`,
    saves: { saved: "Saved", saving: "Saving", failed: "Not saved" },
  },
};

const GHOST_NAMES: Readonly<Record<Personality, string>> = {
  hunter: "Burlap",
  ambusher: "Sifter",
  flanker: "Weevil",
  shy: "Mildew",
};

const LEVEL_NAMES: Readonly<Record<LevelId, string>> = {
  "threshing-floor": "The Threshing Floor",
  "apple-loft": "The Apple Loft",
  millstones: "The Millstones",
  "cheese-cellar": "The Cheese Cellar",
  "sack-hoist": "The Sack Hoist",
  "haunted-attic": "The Haunted Attic",
};

export const ghostName = (ghostIndex: number): string => GHOST_NAMES[personalityOf(ghostIndex)];

export const levelName = (id: LevelId | null): string => (id === null ? "Your own level" : LEVEL_NAMES[id]);
