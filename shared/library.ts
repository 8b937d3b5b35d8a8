// The files that people have published, in a library for each Discord server.
import type { GameId } from "./games/contract.ts";

/** One version of a published file. It never changes. */
export interface Published {
  readonly id: string;
  readonly gameId: GameId;
  /** This and the author's name are untrusted text. */
  readonly name: string;
  /** From 1. It rises each time its author publishes under the same name. */
  readonly version: number;
  readonly author: { readonly id: string; readonly name: string };
}

export type LibraryRequest =
  | { readonly action: "list-published"; readonly gameId: GameId }
  | { readonly action: "publish"; readonly gameId: GameId; readonly text: string; readonly replace?: boolean }
  | { readonly action: "read-published" | "unpublish"; readonly id: string };

/** A user's library, for one game. Each call rejects with a `RelayError`. */
export interface GameLibrary {
  /** The latest version of each, newest first. */
  list(): Promise<Published[]>;
  /** The clean text. */
  read(id: string): Promise<string>;
  /** Under the file's own name. Refuses with `bad-file`, `over-quota`, or `name-taken` unless it may `replace`. */
  publish(text: string, replace: boolean): Promise<Published>;
  /** Removes every version. For its author. */
  remove(id: string): Promise<void>;
}
