import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { causeOf, notUnicodeText } from "../../assets/text/files.ts";
import { terminalText } from "../../assets/text/terminal.ts";
import { readAtMost } from "../../shared/files/bounded.ts";
import type { Facts, FileProblem } from "../../shared/files/format.ts";
import { type FileGame, fileGames, identifyFile, roomiest } from "../../shared/files/identify.ts";
import { checkSize } from "../../shared/files/read.ts";
import { decodeText } from "../../shared/files/text.ts";
import type { GameId } from "../../shared/games/registry.ts";
import { BadFile, type Problem } from "./bad-file.ts";

const text = terminalText.file;

export interface GameFile extends FileGame {
  readonly cleanText: string;
  readonly facts: Facts;
  /** Absent where the format has no such thing. */
  readonly warnings?: readonly Problem[];
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

/** Stops at the limit, since a pipe or a device does not know its own size. */
async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const bytes = await readAtMost(createReadStream(path), maxBytes).catch((error: unknown) => {
    throw new BadFile(path, [{ message: text.unreadable(codeOf(error)) }]);
  });
  if (bytes === null) throw new BadFile(path, [{ message: text.endless(Math.ceil(maxBytes / 1024)) }]);
  return bytes;
}

export async function readText(path: string, maxBytes: number): Promise<string> {
  const content = decodeText(await readBytes(path, maxBytes));
  if (content === null) throw new BadFile(path, [{ message: notUnicodeText }]);
  return content;
}

function inWords(gameId: GameId, problems: readonly FileProblem[]): Problem[] {
  return problems.map((each) => ({
    message: causeOf(gameId, each),
    line: each.line,
    column: each.column,
    path: each.path,
  }));
}

/** Reads a file for whichever of these games it belongs to, or throws a `BadFile`. */
export async function readGameFile(path: string, gameIds: readonly GameId[]): Promise<GameFile> {
  const candidates = fileGames(gameIds);
  if (candidates === null) throw new Error(`None of ${gameIds.join(", ")} takes a file.`);
  const largest = roomiest(candidates);
  // Whatever keeps it from being measured is named by the reading.
  const stats = await stat(path).catch(() => null);
  const tooLarge = stats?.isFile() ? checkSize(largest.format, stats.size) : null;
  if (tooLarge?.ok === false) throw new BadFile(path, inWords(largest.gameId, tooLarge.problems));
  const { gameId, report } = identifyFile(candidates, await readBytes(path, largest.format.maxBytes));
  if (!report.ok) throw new BadFile(path, inWords(gameId, report.problems));
  const { cleanText, facts, warnings } = report;
  const { format } = candidates.find((each) => each.gameId === gameId) ?? largest;
  return { gameId, format, cleanText, facts, warnings: warnings && inWords(gameId, warnings) };
}
