import type { FileFormat, FileReport } from "../files/format.ts";
import { checkFile } from "../files/read.ts";
import type { Game, GameId } from "./contract.ts";

export interface FileGame extends Game {
  readonly file: FileFormat;
}

export type FileGames = readonly [FileGame, ...FileGame[]];

export interface FileVerdict {
  readonly gameId: GameId;
  readonly report: FileReport;
}

/** Those of these games that take files, or null if none does. */
export function fileGames(games: readonly Game[]): FileGames | null {
  const [first, ...rest] = games.filter((game): game is FileGame => game.file !== undefined);
  return first ? [first, ...rest] : null;
}

/** A file past this game's limit is too large for all of them, and need not be read. */
export function roomiest(candidates: FileGames): FileGame {
  return candidates.reduce((best, each) => (each.file.maxBytes > best.file.maxBytes ? each : best));
}

/** How far a format got. One that is given another's file stumbles at once; a problem of the whole comes last. */
function reach({ report }: FileVerdict): readonly [line: number, column: number] {
  if (report.isOfKind !== undefined) return [report.isOfKind ? Infinity : -1, 0];
  const [problem] = report.ok ? [] : report.problems;
  if (problem?.code === "too-large") return [0, 0];
  return [problem?.line ?? Number.MAX_SAFE_INTEGER, problem?.column ?? 0];
}

function further(best: FileVerdict, other: FileVerdict): FileVerdict {
  const [[bestLine, bestColumn], [line, column]] = [reach(best), reach(other)];
  return (line - bestLine || column - bestColumn) > 0 ? other : best;
}

/** The first game that accepts the file, or else the one whose file it most likely is. */
export function identifyFile(candidates: FileGames, content: Uint8Array | string): FileVerdict {
  const verdicts = candidates.map(({ id, file }) => ({ gameId: id, report: checkFile(file, content) }));
  return verdicts.find(({ report }) => report.ok && report.isOfKind !== false) ?? verdicts.reduce(further);
}
