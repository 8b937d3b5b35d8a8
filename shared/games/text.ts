import type { Facts } from "../files/format.ts";
import type { MatchResult, Standing } from "./contract.ts";

export interface OptionText {
  readonly label: string;
  readonly choices: Readonly<Record<string, { readonly name: string; readonly hint: string }>>;
}

/** The words for a game's own kind of file. */
export interface FileText {
  /** What one is called in the middle of a sentence, such as "level". */
  readonly noun: string;
  /** How to write one, in a line or two. */
  readonly help: string;
  /** A small valid file, to start from. */
  readonly example: string;
  /** Each character is a tile, so it is shown with square cells. */
  readonly isGrid?: true;
  describe(facts: Facts): string;
}

/** What the lobby, the results and the card say of a game. */
export interface GameText {
  readonly name: string;
  readonly tagline: string;
  readonly options: Readonly<Record<string, OptionText>>;
  /** Null where it is enough to name the winner. */
  headline(result: MatchResult): string | null;
  /** What stands beside a name in the results, such as a time or a score. */
  standing(standing: Standing, result: MatchResult): string;
  readonly file?: FileText;
  /** How far a saved game has got. */
  progress?(facts: Facts): string;
}
