import type { AttachedFile } from "../../shared/game-night/state.ts";
import { turnsOf } from "../../shared/netcode/match-log.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { Journal } from "../matches/journal.ts";
import type { Saving } from "../matches/match.ts";
import { writeSave } from "./format.ts";
import type { Saves } from "./saves.ts";

/** Undefined if it went on from a save that does not say. */
function hadUndo(journal: Journal): boolean | undefined {
  if (journal.remarks?.isResumed) return undefined;
  return journal.remarks?.hadUndo === true || [...turnsOf(journal)].some(([, action]) => action === "undo");
}

/** Null for a game that is not saved. */
export function savingOf(
  saves: Saves,
  journal: Journal,
  log: TurnLog,
  file: AttachedFile | undefined,
): Saving | null {
  const [player] = journal.head.roster;
  const { progress } = log.rules;
  if (progress === undefined || !player) return null;
  const slot = { userId: player.id, gameId: log.setup.gameId };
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
