import { explainProblem } from "../../assets/text/en/files.ts";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { AttachedFile } from "../../shared/game-night/state.ts";
import type { Game } from "../../shared/games/contract.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { hashOfFile } from "../matches/journal-store.ts";
import type { FileChecker } from "./checker.ts";

export const MAX_FILE_NAME_LENGTH = 60;

/** What the game night says of a file, and the text to keep. */
export async function checkBroughtFile(
  checker: FileChecker,
  userId: string,
  game: Game,
  { name, text }: BroughtFile,
): Promise<{ file: AttachedFile; cleanText: string }> {
  if (game.file === undefined) throw new RelayError("bad-file", "This game takes no file.");
  const { report } = await checker.identify(userId, [game.id], text);
  if (report.ok)
    return {
      file: {
        gameId: game.id,
        name: cleanName(name, MAX_FILE_NAME_LENGTH),
        facts: report.facts,
        hash: hashOfFile(report.cleanText),
      },
      cleanText: report.cleanText,
    };
  throw new RelayError(
    "bad-file",
    report.problems.map((problem) => explainProblem(game, problem)).join("\n"),
  );
}
