import type { Thinking } from "../contract.ts";
import { pick, type Random } from "../random.ts";
import { neighboursOf } from "./board.ts";
import { after, endingOf, openCells, type Position, playerAt, stonesOf } from "./position.ts";
import { groupOf } from "./shapes.ts";
import type { Strength } from "./world.ts";

const LARGE_GROUP = 3;

/** Any cell of the first choice that has one. */
function pickFromFirst(random: Random, ...choices: readonly number[][]): number {
  return pick(random, choices.find((cells) => cells.length > 0) ?? []) as number;
}

/** Plays beside the rival's last stone, or else beside a large group of its own. It never looks for a win. */
export function threeStepMove(position: Position, random: Random): number {
  const cells = openCells(position);
  const beside = (stones: readonly number[]): number[] =>
    cells.filter((cell) => neighboursOf(cell).some((other) => stones.includes(other)));
  const own = stonesOf(position, playerAt(position.moves.length));
  const grouped = own.filter((stone) => groupOf(own, stone).length >= LARGE_GROUP);
  return pickFromFirst(random, beside(position.moves.slice(-1)), beside(grouped), cells);
}

function winningCells(position: Position): number[] {
  return openCells(position).filter((cell) => (endingOf(after(position, cell))?.kind ?? "draw") !== "draw");
}

/** Takes a win, and does not give one away on the next move. */
export function carefulMove(position: Position, random: Random): number {
  const cells = openCells(position);
  const safe = cells.filter((cell) => winningCells(after(position, cell)).length === 0);
  return pickFromFirst(random, winningCells(position), safe, cells);
}

export function chooseMove(strength: Strength, position: Position, { random }: Thinking): number {
  return strength === "easy" ? threeStepMove(position, random) : carefulMove(position, random);
}
