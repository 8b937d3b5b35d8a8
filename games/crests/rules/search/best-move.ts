import type { Thinking } from "moulin/game";
import type { FastBoard } from "./fast-board.ts";
import { type ShouldStop, Solver, winScore, within } from "./solver.ts";
import { Tree } from "./tree.ts";

/** With fewer stones down, a second is seldom enough for a proof. */
const SOLVER_FROM_STONES = 11;
const PLAYOUTS_PER_ASK = 256;
const MAX_NODES = 1 << 19;
const MEMORY_BITS = 19;
/** A win is a win, so the search for a shorter one is brief. */
const ASKS_FOR_SHORTER_WIN = 20;

/** The move with the highest score from `least` to `most`. The first is kept until another is proven better. */
function highestScoring(
  solver: Solver,
  cells: readonly number[],
  [least, most]: readonly [number, number],
  shouldStop: ShouldStop,
): number {
  let best = cells[0] as number;
  let target = least;
  for (const cell of cells)
    for (; target <= most; target++) {
      const isReached = solver.moveReaches(cell, target, shouldStop);
      if (isReached === null) return best;
      if (!isReached) break;
      best = cell;
    }
  return best;
}

/**
 * Tree search and the exact solver take turns, in growing slices: the tree says which move is worth proving, and
 * the solver tells the tree what it has proven. No move may win on the spot.
 */
export function bestMove(board: FastBoard, { random, isOutOfTime }: Thinking): number {
  if (board.listMoves() === 1) return board.choice(0);
  const tree = new Tree(board, random, MAX_NODES);
  const solver = new Solver(board, MEMORY_BITS);
  const solved = new Set<number>();
  for (let slice = 1; tree.verdict === 0; slice++) {
    const shouldStop = within(slice, isOutOfTime);
    do tree.grow(PLAYOUTS_PER_ASK);
    while (tree.verdict === 0 && !shouldStop());
    if (tree.verdict !== 0) break;
    const cell = tree.ranking().find((each) => !solved.has(each));
    // With every move solved and no verdict, the best is a draw.
    if (cell === undefined || isOutOfTime()) return tree.favourite();
    if (board.ply < SOLVER_FROM_STONES) continue;
    const value = solver.valueOfMove(cell, within(slice, isOutOfTime));
    if (value !== null) solved.add(cell);
    if (value === 1 || value === -1) tree.prove(cell, value);
  }
  if (tree.verdict === -1)
    return highestScoring(solver, tree.ranking(), [-winScore(board.ply + 2), -1], isOutOfTime);
  const briefly = within(ASKS_FOR_SHORTER_WIN, isOutOfTime);
  return highestScoring(solver, tree.ranking(), [1, winScore(board.ply + 3)], briefly);
}
