import type { MatchResult, Move, TurnRules } from "moulin/game";
import { CELL_COUNT } from "./board.ts";
import { chooseMove, quickMove } from "./computer.ts";
import { after, type CellRefusal, endingOf, refuseCell } from "./position.ts";
import { type CrestsState, createState, positionOf, seatToMove } from "./state.ts";
import { type CrestsWorld, createWorld } from "./world.ts";

/** A stone's move has the number of its cell. Only the server plays those after `resign`. */
export const CrestsMove = { resign: CELL_COUNT, timeout: CELL_COUNT + 1, standIn: CELL_COUNT + 2 } as const;

export type CrestsRefusal = CellRefusal | "not-your-turn" | "match-over";

export function refuse(world: CrestsWorld, state: CrestsState, [seat, move]: Move): CrestsRefusal | null {
  if (state.ending !== null) return "match-over";
  if (move === CrestsMove.resign) return null;
  if (seat !== seatToMove(world, state)) return "not-your-turn";
  return move < CELL_COUNT ? refuseCell(positionOf(world, state), move) : null;
}

function play(world: CrestsWorld, state: CrestsState, [seat, move]: Move): CrestsState {
  if (move === CrestsMove.standIn) return { ...state, byComputer: state.byComputer.with(seat, true) };
  if (move === CrestsMove.resign) return { ...state, ending: { kind: "resigned" }, winner: 1 - seat };
  if (move === CrestsMove.timeout) return { ...state, ending: { kind: "timeout" }, winner: 1 - seat };
  const position = after(positionOf(world, state), move);
  const ending = endingOf(position);
  const winner = ending === null || ending.kind === "draw" ? null : seat;
  return { ...state, moves: position.moves, ending, winner };
}

function result(_world: CrestsWorld, { moves, ending, winner, byComputer }: CrestsState): MatchResult | null {
  if (ending === null) return null;
  const standings = (winner === 1 ? [1, 0] : [0, 1]).map((seat) => ({
    seat,
    rank: winner === null || seat === winner ? 1 : 2,
    timeMs: null,
    score: seat === winner ? 1 : 0,
    byComputer: byComputer[seat] === true,
  }));
  return {
    outcome: "ranked",
    durationMs: 0,
    standings,
    facts: { ending: ending.kind, stones: moves.length },
  };
}

export const crestsRules = {
  kind: "turns",
  moveCount: CrestsMove.resign + 1,
  hasUndo: ({ computers }) => computers.includes(true),
  createWorld,
  createState,
  refuse,
  play,
  result,
  rivalry: {
    toMove: seatToMove,
    turnLimitMs: ({ turnLimitMs }) => turnLimitMs,
    resignMove: CrestsMove.resign,
    timeoutMove: CrestsMove.timeout,
    standInMove: CrestsMove.standIn,
    think: (world, state, thinking) => chooseMove(world.strength, positionOf(world, state), thinking),
    quickMove: (world, state, random) => quickMove(positionOf(world, state), random),
  },
} satisfies TurnRules<CrestsWorld, CrestsState>;
