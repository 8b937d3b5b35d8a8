import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { causeOf, notUnicodeText } from "../../assets/text/en/files.ts";
import { terminalText } from "../../assets/text/terminal/commands.ts";
import { readAtMost } from "../../shared/files/bounded.ts";
import type { Facts, FileProblem } from "../../shared/files/format.ts";
import { checkSize } from "../../shared/files/read.ts";
import { decodeText } from "../../shared/files/text.ts";
import type { Game } from "../../shared/games/contract.ts";
import { type FileGame, fileGames, identifyFile, roomiest } from "../../shared/games/files.ts";
import { BadFile, type Problem } from "./bad-file.ts";

const text = terminalText.file;

export interface GameFile {
  readonly game: FileGame;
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

function inWords(game: Game, problems: readonly FileProblem[]): Problem[] {
  return problems.map((each) => ({
    message: causeOf(game, each),
    line: each.line,
    column: each.column,
    path: each.path,
  }));
}

/** Reads a file for whichever of these games it belongs to, or throws a `BadFile`. */
export async function readGameFile(path: string, games: readonly Game[]): Promise<GameFile> {
  const candidates = fileGames(games);
  if (candidates === null) throw new BadFile(path, [{ message: text.notTaken }]);
  const largest = roomiest(candidates);
  // Whatever keeps it from being measured is named by the reading.
  const stats = await stat(path).catch(() => null);
  const tooLarge = stats?.isFile() ? checkSize(largest.file, stats.size) : null;
  if (tooLarge?.ok === false) throw new BadFile(path, inWords(largest, tooLarge.problems));
  const { gameId, report } = identifyFile(candidates, await readBytes(path, largest.file.maxBytes));
  const game = candidates.find(({ id }) => id === gameId) ?? largest;
  if (!report.ok) throw new BadFile(path, inWords(game, report.problems));
  const { cleanText, facts, warnings } = report;
  return { game, cleanText, facts, warnings: warnings && inWords(game, warnings) };
}
