import { fileOf, readTable } from "../../shared/matches/table.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { MatchPlan } from "./match.ts";
import { writeSave } from "./save-format.ts";
import type { Saves } from "./saves.ts";

/** Keeps a match in its player's saved game. */
export interface Saving {
  /** Stores the moves as they are now, and resolves to whether that worked. */
  write(): Promise<boolean>;
  /** The game is over. */
  remove(): void;
}

/** Null for a game that is not saved. */
export function savingOf(
  { clock, limits }: Context,
  saves: Saves,
  { lobby, roster: [player] }: MatchPlan,
  log: TurnLog,
): Saving | null {
  const { progress } = log.rules;
  if (progress === undefined || !player) return null;
  const slot = { userId: player.id, gameId: log.setup.gameId };
  const isGuest = slot.userId.startsWith(GUEST_PREFIX);
  const fileName = fileOf(readTable(lobby.metadata))?.name;
  return {
    write: () =>
      saves.write(slot, () => ({
        summary: { version: 1, fileName, moves: log.moves.length, progress: progress(log.world, log.state) },
        content: writeSave(log),
        expiresAt: isGuest ? clock.now() + limits.signInMs : null,
      })),
    remove: () => void saves.write(slot, () => null),
  };
}
