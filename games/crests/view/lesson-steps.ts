// The lesson's positions. Each is a legal game on one layout, with the learner in seat 0 and to move.

import { shuffledLayout } from "../rules/layout.ts";
import { crestsRules } from "../rules/rules.ts";
import { type CrestsState, createState, legalCells, seatToMove } from "../rules/state.ts";
import { worldOf } from "../rules/world.ts";
import type { crestsText } from "../text/view.ts";

export const lessonWorld = worldOf(shuffledLayout({ seed: 5 }));

export interface LessonStep {
  readonly name: keyof typeof crestsText.lesson.steps;
  /** Null to go on from the last step, with the teacher's answer. */
  readonly moves: readonly number[] | null;
  /** The cell that wins. Without one, any legal move will do. */
  readonly goal?: number;
}

export const LESSON_STEPS: readonly LessonStep[] = [
  { name: "opening", moves: [] },
  { name: "matching", moves: null },
  { name: "chain", moves: [1, 17, 35, 36, 11, 20, 6, 2, 30, 31, 25, 5], goal: 18 },
  { name: "ring", moves: [2, 6, 1, 31, 5, 33, 7, 29, 11, 23], goal: 12 },
  { name: "block", moves: [9, 27, 1, 3, 6, 31, 30, 16, 12, 11, 32, 19], goal: 23 },
];

export function withStone(state: CrestsState, cell: number): CrestsState {
  return crestsRules.play(lessonWorld, state, [seatToMove(lessonWorld, state), cell]);
}

export function startOf({ moves }: LessonStep, before: CrestsState): CrestsState {
  if (moves !== null) return moves.reduce(withStone, createState(lessonWorld));
  const answers = legalCells(lessonWorld, before);
  return withStone(before, answers[answers.length >> 1] ?? 0);
}
