import { pick, type Random, type Thinking } from "moulin/game";
import type { Strength } from "../manifest.ts";
import { neighboursOf } from "./board.ts";
import { openCells, type Position, playerAt, stonesOf } from "./position.ts";
import { bestMove } from "./search/best-move.ts";
import { FastBoard, MAX_CHOICES } from "./search/fast-board.ts";
import { NOWHERE } from "./search/tables.ts";
import { Tree } from "./search/tree.ts";
import { groupOf } from "./shapes.ts";

const LARGE_GROUP = 3;
/** With ten times as many, a player who looks four moves ahead wins only one game in ten. */
const MEDIUM_PLAYOUTS = 20;

/** Any cell of the first choice that has one. */
function pickFromFirst(random: Random, ...choices: readonly number[][]): number {
  return pick(random, choices.find((cells) => cells.length > 0) ?? []) as number;
}

/** Plays beside the rival's last stone, or else beside a large group of its own. It never looks for a win. */
function threeStepMove(position: Position, random: Random): number {
  const cells = openCells(position);
  const beside = (stones: readonly number[]): number[] =>
    cells.filter((cell) => neighboursOf(cell).some((other) => stones.includes(other)));
  const own = stonesOf(position, playerAt(position.moves.length));
  const grouped = own.filter((stone) => groupOf(own, stone).length >= LARGE_GROUP);
  return pickFromFirst(random, beside(position.moves.slice(-1)), beside(grouped), cells);
}

function winningCell(board: FastBoard): number | null {
  const cell = board.findWin(board.listMoves());
  return cell === NOWHERE ? null : cell;
}

/** A small search of fixed size. It always takes a win, and sees every move that loses at once. */
function carefulMove(position: Position, random: Random, playouts: number): number {
  const board = new FastBoard(position);
  const win = winningCell(board);
  if (win !== null) return win;
  const tree = new Tree(board, random, MAX_CHOICES * playouts);
  tree.grow(playouts);
  return tree.favourite();
}

/** Tries each move once. */
export function quickMove(position: Position, random: Random): number {
  return carefulMove(position, random, MAX_CHOICES);
}

export function chooseMove(strength: Strength, position: Position, thinking: Thinking): number {
  if (strength === "easy") return threeStepMove(position, thinking.random);
  if (strength === "medium") return carefulMove(position, thinking.random, MEDIUM_PLAYOUTS);
  const board = new FastBoard(position);
  return winningCell(board) ?? bestMove(board, thinking);
}
