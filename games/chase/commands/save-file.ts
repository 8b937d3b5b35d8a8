import {
  accessSync,
  constants,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { RelayError } from "moulin/game";
import { BadFile, codeOf, readSave, readText, type TurnLog, writeSave } from "moulin/game/command";
import { game } from "../game.ts";
import { saveText } from "./text.ts";

const text = saveText;
/** Well above the largest level with the most moves. */
const MAX_SAVE_BYTES = 4 * 1024 * 1024;

/** A link counts, even one that leads nowhere. */
function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Null when there is no such file. Any file that is not a good save is refused, and so never written over. */
export async function loadGame(path: string): Promise<TurnLog | null> {
  if (!exists(path)) return null;
  try {
    return await readSave(await readText(path, MAX_SAVE_BYTES), game);
  } catch (error) {
    if (!(error instanceof RelayError)) throw error;
    throw new BadFile(path, [{ message: text.leftAlone(error.message) }]);
  }
}

/** Replaces the file in one step, so that being killed never leaves half a save. */
export function saveGame(path: string, log: TurnLog): void {
  let draft: string | undefined;
  try {
    const isThere = exists(path);
    const target = isThere ? realpathSync(path) : path;
    // A rename would heed neither the old file's protection nor its privacy.
    if (isThere) accessSync(target, constants.W_OK);
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, `${writeSave(log)}\n`, { mode: isThere ? statSync(target).mode : undefined });
    renameSync(draft, target);
  } catch (error) {
    if (draft && exists(draft)) rmSync(draft);
    throw new BadFile(path, [{ message: text.unwritable(codeOf(error)) }]);
  }
}
