import { fileOf, readTable } from "../../shared/matches/table.ts";
import { turnsOf } from "../../shared/netcode/match-log.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import { writeSave } from "../saves/format.ts";
import type { Saves } from "../saves/saves.ts";
import type { Journal } from "./journal.ts";
import type { MatchPlan } from "./match.ts";

/** Keeps a match in its player's saved game. */
export interface Saving {
  /** Stores the moves as they are now, and resolves to whether that worked. */
  write(): Promise<boolean>;
  /** The game is over. */
  remove(): void;
}

/** Undefined if it went on from a save that does not say. */
function hadUndo(journal: Journal): boolean | undefined {
  if (journal.remarks?.isResumed) return undefined;
  return journal.remarks?.hadUndo === true || [...turnsOf(journal)].some(([, action]) => action === "undo");
}

/** Null for a game that is not saved. */
export function savingOf(
  saves: Saves,
  { lobby, journal, roster: [player] }: MatchPlan,
  log: TurnLog,
): Saving | null {
  const { progress } = log.rules;
  if (progress === undefined || !player) return null;
  const slot = { userId: player.id, gameId: log.setup.gameId };
  const file = fileOf(readTable(lobby.metadata));
  return {
    write: () =>
      saves.write(slot, () => ({
        summary: {
          version: 1,
          fileName: file?.name,
          fileHash: file?.hash,
          hadUndo: hadUndo(journal),
          moves: log.moves.length,
          progress: progress(log.world, log.state),
        },
        content: writeSave(log),
      })),
    remove: () => void saves.write(slot, () => null),
  };
}
