import type { MatchResult } from "moulin/game";
import type { GameText } from "moulin/game/text";

export const apples = (count: number): string => `${count}\u00a0${count === 1 ? "apple" : "apples"}`;

export const gameText = {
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
        one: { name: "One", hint: "One joins, if there is a free seat. Alone, that is a duel." },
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
