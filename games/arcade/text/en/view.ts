import type { KeyNames } from "../keys.ts";

export const arcadeText = {
  stage: "The arcade booth",
  score: (score: number, target: number | null): string =>
    target === null ? `${score}` : `${score}/${target}`,
  lives: (count: number): string => `${count} ${count === 1 ? "life" : "lives"} left`,
  timer: "Time left",
  scores: "Scores",
  controls: "Controls",
  signs: {
    up: "Up",
    down: "Down",
    left: "Left",
    right: "Right",
    ahead: "Forward",
    back: "Back",
    turnLeft: "Turn left",
    turnRight: "Turn right",
    fire: "Fire",
  },
  keys: { space: "Space", Return: "Enter", Up: "↑", Down: "↓", Left: "←", Right: "→" } as KeyNames,
  arrowsToo: "Or the arrow keys",
  gamepad: "Stick or d-pad to move, bottom button to fire",
  spectating: "You are watching this match.",
  won: "Victory!",
  timeUp: "Time's up!",
  closing: (seconds: number): string => `Ends in ${seconds} s`,
  lost: "Game over",
  marks: { won: "won", lost: "out" },
};
