import { inSentence } from "moulin/game/text";
import { APPLE_POINTS, SURVIVAL_POINTS } from "../../rules/world.ts";

export const snakeText = {
  stage: "The orchard",
  /** A snake makes the missing letter. */
  logo: { above: "Orchard", beside: "nake", below: "" },
  score: "Score",
  length: "Length",
  scores: "Scores",
  timer: "Time left",
  out: "out",
  round: (round: number, rounds: number): string => `Round ${round}/${rounds}`,
  gained: (points: number): string => `+${points}`,
  goal: { classic: "Eat apples, not yourself!", rounds: "Eat apples, crash last!" },
  points: `${APPLE_POINTS} an apple, ${SURVIVAL_POINTS} a rival outlived`,
  controls: {
    keyboard: "Arrows or WASD to turn",
    touch: "Swipe anywhere to turn",
    gamepad: "Stick or d-pad to turn",
  },
  spectating: "You are watching this match.",
  hungry: (seconds: number): string => `Eat within ${seconds} s!`,
  endings: { starved: "You starved!", filled: "You fill the orchard!" },
  watchedEndings: {
    crashed: "The snake crashed!",
    starved: "The snake starved!",
    filled: "The snake fills the orchard!",
  },
  hitWall: "You hit the wall!",
  bitSelf: "You bit yourself!",
  hit: (name: string): string => `You ran into ${inSentence(name)}!`,
  metHeadOn: (name: string): string => `Head-on with ${inSentence(name)}!`,
  timeCut: { waiting: "Time cut: a player is waiting", computers: "Time cut: only computers left" },
  backSoon: "You are back in the next round.",
  timeUp: "Time's up!",
  computersLeft: "Only computers are left!",
  nobodyLeft: "Nobody is left!",
  youSurvive: "You are the last snake!",
  survives: (name: string): string => `${inSentence(name)} is the last snake!`,
};
