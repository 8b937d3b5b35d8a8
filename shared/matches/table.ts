import type { Facts } from "../files/format.ts";
import type { GameOptions, MatchResult } from "../games/contract.ts";
import { DEFAULT_GAME, type GameId, offers } from "../games/offers.ts";
import type { Metadata } from "../protocol/lobby.ts";
import type { Obstacle } from "../records.ts";
import type { Evening } from "./evening.ts";
import type { Countdown, Vote } from "./voting.ts";

/** The lobby metadata key under which the server publishes the table, as JSON. */
export const TABLE_KEY = "moulin.table";

/** Who holds a seat: a person, or null for a computer. */
export type Player = {
  readonly id: string;
  readonly name: string;
  /** Typed for a seat of a shared device, so not the name that Discord shows. */
  readonly isNickname?: true;
} | null;

/** Stands in a roster for someone who asked to be forgotten. No user can have it. */
export const FORGOTTEN_ID = "(forgotten)";

export type Interruption = "restart" | "error" | "host" | "left" | "moved";

interface Seated {
  /** Names the match's log and its result. */
  readonly matchId: string;
  readonly roster: readonly Player[];
}

export type Round =
  | { readonly phase: "waiting"; readonly interruption: Interruption | null }
  /** `regrouping`: the server was away, and the match waits for its players to come back. */
  | (Seated & { readonly phase: "playing"; readonly paused?: boolean; readonly regrouping?: true })
  | (Seated & {
      readonly phase: "finished";
      readonly result: MatchResult;
      /** By seat, why it misses a record. Absent if none does. */
      readonly unranked?: readonly (Obstacle | null)[];
      /** The disk has not taken the result yet. */
      readonly unstored?: true;
    });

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
  readonly hash?: string;
}

/** Enough of a saved game to offer it. It is stored, hence the version. */
export interface SaveSummary {
  readonly version: 1;
  readonly fileName?: string;
  readonly fileHash?: string;
  /** Whether a move was ever taken back. Absent if that is not known. */
  readonly hadUndo?: boolean;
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
  /** Those who have left the queue, and are not put back unless they ask. */
  readonly passing?: readonly string[];
  /** User ids, from whoever has waited longest since a match. Those who have yet to play are not in it. */
  readonly rotation?: readonly string[];
  /** Those who were there when the latest match began, and for whom it had no seat. */
  readonly bench?: readonly string[];
  /** On the next game, in the order in which they were cast. */
  readonly votes?: readonly Vote[];
  readonly countdown?: Countdown;
  /** The options of the games that a vote took off the table. */
  readonly setAside?: Readonly<Partial<Record<GameId, GameOptions>>>;
  /** Absent until a match has finished. */
  readonly evening?: Evening;
  /** Rises with every match and every recovery, so that a frame from an earlier one is known as stale. */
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
  | { readonly action: "vote"; readonly gameId: GameId | null }
  | { readonly action: "wait" | "end-evening" | "new-evening" }
  | { readonly action: "detach" | "stop" | "pause" | "resume" }
  | { readonly action: "save" | "find-save" | "load-save" };

export function newTable(gameId: GameId): Table {
  return {
    version: 1,
    gameId,
    options: offers[gameId].defaultOptions,
    epoch: 0,
    round: WAITING,
  };
}

/** Only the server writes this key, so its value needs no validation. */
export function readTable(metadata: Metadata): Table {
  const stored = metadata[TABLE_KEY];
  return stored === undefined ? newTable(DEFAULT_GAME) : (JSON.parse(stored) as Table);
}

export function matchIdOf({ round }: Table): string | undefined {
  return round.phase === "waiting" ? undefined : round.matchId;
}

/** The file that the chosen game will play, if any. */
export function fileOf({ gameId, file }: Table): TableFile | undefined {
  return file?.gameId === gameId ? file : undefined;
}

export function isSeated(round: Round, userId: string): boolean {
  return round.phase === "playing" && round.roster.some((player) => player?.id === userId);
}

/** Whether this user is the only person with a seat in a running match. */
export function isSolePlayer(round: Round, userId: string): boolean {
  return round.phase === "playing" && round.roster.every((player) => player === null || player.id === userId);
}
