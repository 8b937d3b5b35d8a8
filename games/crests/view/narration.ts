// A game in words, for the panel and for screen readers.

import { addressOf } from "../art/geometry.ts";
import { SIDE_PAIRS } from "../rules/board.ts";
import type { Tile } from "../rules/layout.ts";
import { type CrestsState, ownerOf, seatAt, seatToMove } from "../rules/state.ts";
import type { CrestsWorld } from "../rules/world.ts";
import type { Who } from "../text/en/view.ts";
import { crestsText as text } from "../text/view.ts";

/** A position, and what its players are called. */
export interface Story {
  readonly world: CrestsWorld;
  readonly state: CrestsState;
  /** By seat. */
  readonly names: readonly Who[];
}

export const nameOf = ({ names }: Story, seat: number): Who => names[seat] ?? null;

export function lastTile({ world, state }: Story): Tile | null {
  return world.layout[state.moves.at(-1) ?? -1] ?? null;
}

export function tileName({ world }: Story, cell: number): string {
  const tile = world.layout[cell];
  return tile ? text.tile(tile) : text.blackCell;
}

function placedTile(story: Story, cell: number): string {
  const { row, place } = addressOf(cell);
  return `${tileName(story, cell)}, ${text.address(row, place)}`;
}

export function cellLabel(story: Story, cell: number, isPlayable: boolean): string {
  const { world, state } = story;
  const owner = ownerOf(world, state, cell);
  const pairs = SIDE_PAIRS.flatMap((sides, pair) => (sides.flat().includes(cell) ? [pair] : []));
  return [
    placedTile(story, cell),
    pairs.length > 0 && text.side(pairs),
    owner === null ? world.layout[cell] && text.free : text.owner(nameOf(story, owner)),
    cell === state.moves.at(-1) && text.lastMove,
    isPlayable && text.playable,
  ]
    .filter(Boolean)
    .join(", ");
}

export function explainRefusal(story: Story, cell: number, code: string): string {
  const [chosen, last] = [story.world.layout[cell], lastTile(story)];
  return code === "no-match" && chosen && last ? text.noMatch(chosen, last) : text.refusal(code);
}

/** Whose turn it is and what they must match, or who has won and how. */
export function situationOf(story: Story): { readonly headline: string; readonly detail: string } {
  const { world, state } = story;
  const { ending, winner } = state;
  const last = lastTile(story);
  if (ending === null)
    return { headline: text.turn(nameOf(story, seatToMove(world, state))), detail: text.demand(last) };
  const [victor, loser] = [nameOf(story, winner ?? 0), nameOf(story, 1 - (winner ?? 0))];
  const pair = ending.kind === "connection" ? SIDE_PAIRS.indexOf(ending.sides) : -1;
  return {
    headline: winner === null ? text.draw : text.wins(victor),
    detail: text.endings[ending.kind]({ winner: victor, loser, pair, last }),
  };
}

/** The last move and what follows from it. */
export function announcementOf(story: Story): string {
  const { moves, ending } = story.state;
  const { headline, detail } = situationOf(story);
  const cell = ending?.kind === "resigned" || ending?.kind === "timeout" ? undefined : moves.at(-1);
  const mover = nameOf(story, seatAt(story.world, moves.length + 1));
  const move = cell === undefined ? "" : text.moved(mover, placedTile(story, cell));
  return `${move} ${headline}${headline.endsWith("!") ? "" : "."} ${detail}`.trim();
}
