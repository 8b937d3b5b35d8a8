/** Figures for a sentence in the catalogue, or for `--json`. */
export type Facts = Readonly<Record<string, number | string | readonly number[]>>;

/** A mistake in a file. The game's catalogue has a sentence for each code, which takes the values. */
export interface FileProblem<Code extends string = string> {
  readonly code: Code;
  readonly values: readonly string[];
  /** Both count from 1, as editors do, in the file as it was saved. */
  readonly line?: number;
  readonly column?: number;
  /** In a file with a structure, such as `actors[1].name`. */
  readonly path?: string;
}

/** Each names the cause and the cure. The line and column are added to it. */
export type ProblemSentences<Code extends string = string> = Readonly<
  Record<Code, (...values: string[]) => string>
>;

export type FileReport =
  | {
      readonly ok: true;
      /** The same for every way of saving the same content. Reading it again gives the same report. */
      readonly cleanText: string;
      readonly facts: Facts;
      /** What is odd, but does not stop it from being played. */
      readonly warnings?: readonly FileProblem[];
      /** False where it can be read as this kind, but is more likely another that is broken. */
      readonly isOfKind?: boolean;
    }
  | {
      readonly ok: false;
      readonly problems: readonly FileProblem[];
      /** Whether it is a broken file of this kind or something else, where the format can tell. */
      readonly isOfKind?: boolean;
    };

/** A kind of file that players bring to a game, such as a level. */
export interface FileFormat {
  /** As `moulin check --json` names it. */
  readonly kind: string;
  /** The facts that `moulin check --json` prints, where the others are only for the lobby. */
  readonly printedFacts?: readonly string[];
  readonly maxBytes: number;
  /** Its files can be published to a server's library, under the `name` among their facts. */
  readonly isPublishable?: true;
  /** Gets text with `\n` line ends and no byte-order mark. */
  check(text: string): FileReport;
}

export interface BroughtFile {
  readonly name: string;
  readonly text: string;
}
