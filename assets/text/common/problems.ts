import type { FileProblem, ProblemSentences } from "../../../shared/files/format.ts";
import type { CommonProblemCode } from "../../../shared/files/read.ts";
import type { Game } from "../../../shared/games/contract.ts";
import { type Language, translate } from "../../../shared/language.ts";

export interface ProblemWords {
  readonly common: ProblemSentences<CommonProblemCode>;
  readonly language: Language;
  place(line: number, column: number | undefined): string;
  /** What stands between a place and what is wrong there. */
  readonly colon: string;
}

interface Explainer {
  /** The cause alone. */
  causeOf(game: Game, problem: FileProblem): string;
  /** The cause, after its line, column and path. */
  explainProblem(game: Game, problem: FileProblem): string;
}

export function explainer({ language, common, place, colon }: ProblemWords): Explainer {
  function causeOf(game: Game, { code, values }: FileProblem): string {
    const sentences: ProblemSentences = {
      ...common,
      ...(game.fileProblems && translate(game.fileProblems, language)),
    };
    return sentences[code]?.(...values) ?? code;
  }
  function explainProblem(game: Game, problem: FileProblem): string {
    const { line, column, path } = problem;
    const parts = [line === undefined ? undefined : place(line, column), path, causeOf(game, problem)];
    return parts.filter((part) => part !== undefined).join(colon);
  }
  return { causeOf, explainProblem };
}
