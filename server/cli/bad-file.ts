import { printable } from "./printable.ts";

interface Problem {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** A file that a command cannot use. */
export class BadFile extends Error {
  readonly problems: readonly Problem[];

  constructor(path: string, problems: readonly Problem[]) {
    const lines = problems.map(({ message, line, column }) =>
      printable(`${[path, line, column].filter((part) => part !== undefined).join(":")}: ${message}`),
    );
    super(lines.join("\n"));
    this.problems = problems;
  }
}
