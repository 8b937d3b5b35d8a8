import { APPLE_POINTS, SURVIVAL_POINTS } from "../../games/snake/rules/world.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { GameText } from "./game-text.ts";
import { inSentence } from "./names.ts";

const apples = (count: number): string => `${count}\u00a0${count === 1 ? "apple" : "apples"}`;

export const snakeGameText = {
  name: "Orchard Snake",
  tagline: "Eat apples and grow. The classic alone, or three quick rounds for up to eight.",
  options: {
    speed: {
      label: "Speed",
      choices: {
        slow: { name: "Slow", hint: "Time to think." },
        normal: { name: "Normal", hint: "A brisk slither." },
        fast: { name: "Fast", hint: "Ten cells a second." },
      },
    },
    edges: {
      label: "Edges",
      choices: {
        wrap: { name: "Open", hint: "Leave on one side, and come back on the other." },
        walls: { name: "Walls", hint: "The edge is as deadly as a snake." },
      },
    },
    computers: {
      label: "Computer snakes",
      choices: {
        none: { name: "None", hint: "Only people play. Alone, that is the classic." },
        fill: { name: "A few", hint: "They bring the party up to four." },
        crowd: { name: "A crowd", hint: "They take every free seat, up to eight." },
      },
    },
    skill: {
      label: "Their skill",
      choices: {
        gentle: { name: "Gentle", hint: "They daydream, and tie themselves in knots." },
        cunning: { name: "Cunning", hint: "They look ahead, and get to the apples first." },
      },
    },
  },
  headline({ outcome, facts }: MatchResult): string | null {
    if (outcome === "ranked") return null;
    if (outcome === "won") return "The snake fills the whole orchard!";
    return `${facts?.ending === "starved" ? "Starved" : "Crashed"} after ${apples(Number(facts?.apples))}`;
  },
  standing: ({ score = 0 }) => `${score} points`,
} satisfies GameText;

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
  backSoon: "You are back in the next round.",
  timeUp: "Time's up!",
  computersLeft: "Only computers are left!",
  nobodyLeft: "Nobody is left!",
  youSurvive: "You are the last snake!",
  survives: (name: string): string => `${inSentence(name)} is the last snake!`,
};
