import { count } from "moulin/game/text/en";
import type { Value } from "../rules/analysis.ts";
import type { BoardEnding, Player } from "../rules/position.ts";
import { ENDING_WORDS } from "../text/en/lobby.ts";

const MARKS = ["X", "O"] as const;
const VALUES: Readonly<Record<Value, string>> = { 1: "a win", 0: "a draw", [-1]: "a loss" };

/** What `moulin solve` prints. */
export const solveText = {
  summary: "Analyse a Crests position, and review the moves that led to it.",
  notes: [
    'FILE is JSON: {"layout": [...], "moves": [...]}. The layout has 37 entries, row by row: each is',
    '{"colour": 0-5, "symbol": 0-5}, or null for the black cell. The moves are cells from 0 to 36.',
    "It may also be an exported replay of Crests.",
  ].join("\n"),
  seconds: "Time for all of it. Without this, the position gets 10 seconds and the review 1",

  notPositive: "It must be a number above 0.",
  notCrests: (gameId: string): string => `This is a replay of "${gameId}", and only Crests can be solved.`,
  marks: MARKS,
  blackCell: "#",
  key: "X moved first. (X) is the last stone, [n] a legal move and # the black cell.",
  ended: (kind: BoardEnding["kind"], lastMover: Player): string =>
    kind === "draw" ? "The board is full: a draw." : `${MARKS[lastMover]} ${ENDING_WORDS[kind]}.`,
  toMove: (player: Player, value: Value | null): string =>
    `${MARKS[player]} to move: ${value === null ? "not solved in time. Allow more with --seconds" : `${VALUES[value]} with perfect play`}.`,
  moveGroups: [
    [1, "Winning"],
    [0, "Drawing"],
    [-1, "Losing"],
    [null, "Unknown"],
  ],
  noReview: "Review: no earlier position was solved in time.",
  review: (from: number, to: number, mistakes: number): string =>
    `Review of moves ${from} to ${to}: ${mistakes === 0 ? "nothing was thrown away." : count(mistakes, "mistake")}`,
  mistake: (move: number, player: Player, cell: number, had: Value, left: Value, better: string): string =>
    `Move ${move}: ${MARKS[player]} took ${cell}, and turned ${VALUES[had]} into ${VALUES[left]}. Better: ${better}`,
  problems: {
    empty: "The file is empty. It must be a JSON object with layout and moves.",
    notJson: (cause: string): string => `This is not valid JSON: ${cause}`,
    notObject: "The file must be a JSON object with layout and moves.",
    notLayout: "The layout must be a list of 37 entries, one for each cell.",
    notTile: "A tile must be an object with a colour and a symbol, or null for the black cell.",
    notKind: (field: string): string => `A tile's ${field} must be a whole number from 0 to 5.`,
    repeatedTile: (first: number): string =>
      `Cell ${first} has this tile already. Each pairing appears once.`,
    repeatedBlack: (first: number): string =>
      `Cell ${first} is the black cell already. Only one entry is null.`,
    notMoves: "The moves must be a list of cells, which may be empty.",
    notCell: "A move must be a cell: a whole number from 0 to 36.",
    illegal: (move: number, cell: number, reason: string): string =>
      `Move ${move}, on cell ${cell}, is illegal. ${reason}`,
  },
} as const;
