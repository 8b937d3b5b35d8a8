import type { FileProblem } from "../../shared/files/format.ts";
import type { CommonProblemCode } from "../../shared/files/read.ts";
import type { GameId } from "../../shared/games/registry.ts";
import type { TableFile } from "../../shared/matches/table.ts";
import type { ProblemSentences } from "./game-text.ts";
import { gameText } from "./games.ts";

const common: ProblemSentences<CommonProblemCode> = {
  "too-large": (size, limit) => `The file is ${size} KiB, and the limit is ${limit} KiB.`,
  "not-text": () => "This is not a text file. Save it as plain text.",
};

/** The cause alone. */
export function causeOf(gameId: GameId, { code, values }: FileProblem): string {
  const sentences: ProblemSentences = { ...common, ...gameText[gameId].file?.problems };
  return sentences[code]?.(...values) ?? code;
}

/** The cause, after its line, column and path. */
export function explainProblem(gameId: GameId, problem: FileProblem): string {
  const { line, column, path } = problem;
  const place = line === undefined ? "" : `Line ${line}${column === undefined ? "" : `, column ${column}`}: `;
  return place + (path === undefined ? "" : `${path}: `) + causeOf(gameId, problem);
}

/** Untrusted text. */
export function fileTitle({ gameId, name }: TableFile): string {
  return name || `a pasted ${gameText[gameId].file?.noun}`;
}

export function describeFile({ gameId, facts }: TableFile): string {
  return gameText[gameId].file?.describe(facts) ?? "";
}
