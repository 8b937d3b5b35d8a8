import type { Facts } from "../files/format.ts";
import type { GameOptions, MatchResult } from "../games/contract.ts";
import { DEFAULT_GAME, type GameId, games } from "../games/registry.ts";
import type { Metadata } from "../protocol/lobby.ts";

/** The lobby metadata key under which the server publishes the table, as JSON. */
export const TABLE_KEY = "moulin.table";

/** Who holds a seat: a person, or null for a computer. */
export type Sitter = {
  readonly id: string;
  readonly name: string;
  /** Typed for a seat of a shared device, so not the name that Discord shows. */
  readonly isNickname?: true;
} | null;

export type Interruption = "restart" | "error" | "host" | "left" | "moved";

export type Round =
  | { readonly phase: "waiting"; readonly interruption: Interruption | null }
  | { readonly phase: "playing"; readonly roster: readonly Sitter[]; readonly paused?: boolean }
  | { readonly phase: "finished"; readonly roster: readonly Sitter[]; readonly result: MatchResult };

export const WAITING: Round = { phase: "waiting", interruption: null };

/** From the end of a pause to the next tick. */
export const RESUME_MS = 1800;

export interface BroughtFile {
  readonly name: string;
  readonly text: string;
}

/** What everyone is told of a brought file. Its text comes with the match. */
export interface TableFile {
  /** The file stays while the host looks at other games. */
  readonly gameId: GameId;
  /** Untrusted text, and empty for a file that was pasted. */
  readonly name: string;
  readonly facts: Facts;
}

/** Enough of a saved game to offer it. It is stored, hence the version. */
export interface SaveSummary {
  readonly version: 1;
  readonly fileName?: string;
  readonly moves: number;
  readonly progress: Facts;
}

/** What a lobby is playing. It is stored with the lobby, hence the version. */
export interface Table {
  readonly version: 1;
  readonly gameId: GameId;
  readonly options: GameOptions;
  readonly file?: TableFile;
  /** For the seats of a shared device. An empty one is left to its default. */
  readonly nicknames?: readonly string[];
  /** Where the winner stays on: user ids in the order in which they play, the present players first. */
  readonly queue?: readonly string[];
  /** Rises with every match, so that a frame from an earlier one is known as stale. */
  readonly epoch: number;
  readonly round: Round;
}

export interface StartRequest {
  readonly action: "start" | "restart";
  /** The player has agreed to lose their saved game. */
  readonly replace?: boolean;
}

/** What may be asked of a table. docs/protocol.md says who may, and what each does. */
export type TableRequest =
  | { readonly action: "choose"; readonly gameId: string; readonly options: GameOptions }
  | ({ readonly action: "attach" } & BroughtFile)
  | { readonly action: "attach-published"; readonly id: string }
  | StartRequest
  | { readonly action: "name-seats"; readonly nicknames: readonly string[] }
  | { readonly action: "join-queue" | "leave-queue" }
  | { readonly action: "detach" | "stop" | "pause" | "resume" }
  | { readonly action: "save" | "find-save" | "load-save" };

export function newTable(gameId: GameId): Table {
  return {
    version: 1,
    gameId,
    options: games[gameId].defaultOptions,
    epoch: 0,
    round: WAITING,
  };
}

/** Only the server writes this key, so its value needs no validation. */
export function readTable(metadata: Metadata): Table {
  const stored = metadata[TABLE_KEY];
  return stored === undefined ? newTable(DEFAULT_GAME) : (JSON.parse(stored) as Table);
}

/** The file that the chosen game will play, if any. */
export function fileOf({ gameId, file }: Table): TableFile | undefined {
  return file?.gameId === gameId ? file : undefined;
}

/** Whether this user is the only person with a seat in a running match. */
export function isSolePlayer(round: Round, userId: string): boolean {
  return round.phase === "playing" && round.roster.every((sitter) => sitter === null || sitter.id === userId);
}

/** Whether the chosen mode keeps a saved game as it is played. */
export function isSaved({ gameId, options }: Table): boolean {
  const rules = games[gameId].rules(options);
  return rules.kind === "turns" && rules.progress !== undefined;
}
