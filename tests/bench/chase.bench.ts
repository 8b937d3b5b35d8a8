// Replays 10,000 moves of a puzzle, so a mean of 100 ms is 10 microseconds a move.
import { bench } from "vitest";
import { PuzzleMove } from "../../games/chase/rules/puzzle.ts";
import { randomBelow } from "../../shared/games/random.ts";
import { playChase } from "../support/chase.ts";

function largestLevel() {
  const tileAt = (x, y) => {
    if (x === 101 && y === 101) return "P";
    if ([x, y].every((along) => [81, 93, 105, 117].includes(along))) return "F";
    return x % 2 === 0 && y % 2 === 0 ? "#" : "o";
  };
  return Array.from({ length: 200 }, (_, y) => Array.from({ length: 200 }, (_, x) => tileAt(x, y)).join(""));
}

for (const [name, rows, levelIndex] of [
  ["the last level", undefined, 5],
  ["200 x 200 with 16 ghosts", largestLevel(), 0],
]) {
  for (const ghosts of ["cunning", "aggressive"]) {
    const {
      rules,
      world,
      state: first,
    } = playChase({ mode: "puzzle", ghosts, rows }).set({ levelIndex }).move("R");
    bench(`${name}, ${ghosts}`, () => {
      const random = { seed: 1 };
      for (let state = first; state.tick <= 10_000; ) {
        const move = [0, state.phase === "caught" ? PuzzleMove.restart : randomBelow(random, 5)];
        if (rules.refuse(world, state, move) === null) state = rules.play(world, state, move);
      }
    });
  }
}
