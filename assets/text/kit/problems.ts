import type { FileProblem } from "../../../shared/files/format.ts";
import type { CommonProblemCode } from "../../../shared/files/read.ts";
import type { GameId } from "../../../shared/games/offers.ts";
import type { ProblemSentences } from "../game-text.ts";

export interface ProblemWords {
  readonly common: ProblemSentences<CommonProblemCode>;
  readonly byGame: Partial<Record<GameId, ProblemSentences>>;
  place(line: number, column: number | undefined): string;
  /** What stands between a place and what is wrong there. */
  readonly colon: string;
}

interface Explainer {
  /** The cause alone. */
  causeOf(gameId: GameId, problem: FileProblem): string;
  /** The cause, after its line, column and path. */
  explainProblem(gameId: GameId, problem: FileProblem): string;
}

export function explainer({ common, byGame, place, colon }: ProblemWords): Explainer {
  function causeOf(gameId: GameId, { code, values }: FileProblem): string {
    const sentences: ProblemSentences = { ...common, ...byGame[gameId] };
    return sentences[code]?.(...values) ?? code;
  }
  function explainProblem(gameId: GameId, problem: FileProblem): string {
    const { line, column, path } = problem;
    const parts = [line === undefined ? undefined : place(line, column), path, causeOf(gameId, problem)];
    return parts.filter((part) => part !== undefined).join(colon);
  }
  return { causeOf, explainProblem };
}
