import { printable } from "../printable.ts";

export interface Problem {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  /** Where in a JSON file, such as `moves[3]`. */
  readonly path?: string;
}

export function problemLine(file: string, { message, line, column, path }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return printable([place, path, message].filter((part) => part !== undefined).join(": "));
}

/** A file that a command cannot use. */
export class BadFile extends Error {
  readonly problems: readonly Problem[];

  constructor(file: string, problems: readonly Problem[]) {
    super(problems.map((problem) => problemLine(file, problem)).join("\n"));
    this.problems = problems;
  }
}
