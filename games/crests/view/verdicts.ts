// What the review shows at each step. Step n is the position with n stones, and judges the move made in it.

import type { Badge } from "../art/sprites.ts";
import type { ReviewedMove } from "../rules/analysis.ts";
import { type CrestsState, seatAt } from "../rules/state.ts";
import { crestsText } from "../text/view.ts";
import { nameOf, type Story, situationOf, tileName } from "./narration.ts";

const text = crestsText.review;

/** The moves that are proven so far, by their index. */
export type Proofs = ReadonlyMap<number, ReviewedMove>;

export function stateAtStep(final: CrestsState, step: number): CrestsState {
  if (step >= final.moves.length) return final;
  return { ...final, moves: final.moves.slice(0, step), ending: null, winner: null };
}

/** The seat that wins with best play. */
export function leaderOf({ world }: Story, { ply, value }: ReviewedMove): number | null {
  return value === 0 ? null : seatAt(world, value === 1 ? ply : ply + 1);
}

export function badgesAtStep({ state }: Story, proofs: Proofs, step: number): Map<number, Badge> {
  const [proof, played] = [proofs.get(step), state.moves[step]];
  const badges = new Map<number, Badge>(
    proof?.isMistake ? proof.bestMoves.map((cell) => [cell, "keeps"]) : [],
  );
  return played === undefined ? badges : badges.set(played, proof?.isMistake ? "throws" : "played");
}

export function verdictAtStep(story: Story, proofs: Proofs, step: number): string {
  const [proof, played] = [proofs.get(step), story.state.moves[step]];
  if (played === undefined) return situationOf(story).detail;
  const [mover, tile] = [nameOf(story, seatAt(story.world, step)), tileName(story, played)];
  if (proof === undefined) return `${text.unproven} ${text.played(mover, tile)}`;
  const keeps = proof.bestMoves.map((cell) => tileName(story, cell));
  if (proof.isMistake) return text.mistake(mover, tile, proof.value === 1, keeps);
  const leader = leaderOf(story, proof);
  return `${leader === null ? text.drawn : text.winning(nameOf(story, leader))} ${text.played(mover, tile)}`;
}

/** The steps with a proven mistake, in order. */
export function mistakesIn(proofs: Proofs): number[] {
  return [...proofs.values()].flatMap(({ ply, isMistake }) => (isMistake ? [ply] : [])).sort((a, b) => a - b);
}
