// Checks what a host asks of a table.
import { type ZodType, z } from "zod";
import { explainProblem } from "../../assets/text/files.ts";
import type { Game, GameOptions } from "../../shared/games/contract.ts";
import { type GameId, gameIds, games } from "../../shared/games/registry.ts";
import type { BroughtFile, TableFile, TableRequest } from "../../shared/matches/table.ts";
import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { FileChecker } from "../files/checker.ts";
import { hashOfFile } from "./journal-store.ts";

export const requestSchema: ZodType<TableRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("attach-published"), id: z.string().max(64) }),
  z.object({ action: z.literal("choose"), gameId: z.string(), options: z.record(z.string(), z.string()) }),
  z.object({ action: z.literal("attach"), name: z.string().max(1024), text: z.string() }),
  z.object({ action: z.literal(["start", "restart"]), replace: z.boolean().optional() }),
  z.object({ action: z.literal(["detach", "stop", "pause", "resume"]) }),
  z.object({
    action: z.literal("name-seats"),
    nicknames: z
      .array(
        z
          .string()
          .max(256)
          .transform((name) => cleanName(name)),
      )
      .max(4),
  }),
  z.object({ action: z.literal(["join-queue", "leave-queue"]) }),
  z.object({ action: z.literal("vote"), gameId: z.enum(gameIds).nullable() }),
  z.object({ action: z.literal(["wait", "end-evening", "new-evening"]) }),
  z.object({ action: z.literal(["save", "find-save", "load-save"]) }),
]);

export const MAX_FILE_NAME_LENGTH = 60;

export function checkOptions(
  { optionChoices }: Game,
  options: GameOptions,
  code: ErrorCode = "bad-request",
): void {
  for (const [name, value] of Object.entries(options)) {
    const choices = Object.hasOwn(optionChoices, name) ? optionChoices[name] : undefined;
    if (choices?.includes(value)) continue;
    const expected = choices ? `expected one of ${choices.join(", ")}` : "the game has no such option";
    throw new RelayError(code, `options.${name.slice(0, 64)}: ${expected}`);
  }
}

/** What the table says of a file, and the text to keep. */
export async function checkBroughtFile(
  checker: FileChecker,
  userId: string,
  gameId: GameId,
  { name, text }: BroughtFile,
): Promise<{ label: TableFile; cleanText: string }> {
  if (games[gameId].file === undefined) throw new RelayError("bad-file", "This game takes no file.");
  const { report } = await checker.identify(userId, [gameId], text);
  if (report.ok)
    return {
      label: {
        gameId,
        name: cleanName(name, MAX_FILE_NAME_LENGTH),
        facts: report.facts,
        hash: hashOfFile(report.cleanText),
      },
      cleanText: report.cleanText,
    };
  throw new RelayError(
    "bad-file",
    report.problems.map((problem) => explainProblem(gameId, problem)).join("\n"),
  );
}
