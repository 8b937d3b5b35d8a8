// Every measure is stored as a merit, of which more is better, so that one index orders all boards.
import type { Measure } from "../../shared/games/contract.ts";

/** A map may award any score, and the column holds only whole numbers. */
const LIMIT = 2 ** 47;

const signOf = (measure: Measure): number => (measure === "time" || measure === "turns" ? -1 : 1);

export function meritOf(measure: Measure, figure: number): number {
  return signOf(measure) * Math.max(-LIMIT, Math.min(LIMIT, Math.round(figure))) || 0;
}

export const figureOf = (measure: Measure, merit: number): number => signOf(measure) * merit || 0;
