import type { GameOptions, MatchResult } from "../games/contract.ts";
import { DEFAULT_GAME, type GameId, games } from "../games/registry.ts";
import type { Member, Metadata } from "../protocol/lobby.ts";

/** The lobby metadata key under which the server publishes the table, as JSON. */
export const TABLE_KEY = "moulin.table";

/** Who holds a seat: a person, or null for a computer. */
export type Sitter = { readonly id: string; readonly name: string } | null;

export type Round =
  | { readonly phase: "waiting"; readonly interruption: "restart" | "error" | "host" | null }
  | { readonly phase: "playing"; readonly roster: readonly Sitter[] }
  | { readonly phase: "finished"; readonly roster: readonly Sitter[]; readonly result: MatchResult };

/** What a lobby is playing. It is stored with the lobby, hence the version. */
export interface Table {
  readonly version: 1;
  readonly gameId: GameId;
  readonly options: GameOptions;
  /** Rises with every match, so that a frame from an earlier one is known as stale. */
  readonly epoch: number;
  readonly round: Round;
}

/** What a lobby's owner may ask of its table. */
export type TableRequest =
  | { readonly action: "choose"; readonly gameId: string; readonly options: GameOptions }
  | { readonly action: "start" }
  | { readonly action: "stop" };

export function newTable(gameId: GameId): Table {
  return {
    version: 1,
    gameId,
    options: games[gameId].defaultOptions,
    epoch: 0,
    round: { phase: "waiting", interruption: null },
  };
}

/** Only the server writes this key, so its value needs no validation. */
export function readTable(metadata: Metadata): Table {
  const stored = metadata[TABLE_KEY];
  return stored === undefined ? newTable(DEFAULT_GAME) : (JSON.parse(stored) as Table);
}

/** Who is seated first when a match starts: the host, then those present in the order that they came. */
export function seatingOrder(members: readonly Member[], ownerId: string): Member[] {
  const isOwner = ({ id }: Member): number => Number(id === ownerId);
  return members
    .filter(({ connected, role }) => connected && role === "player")
    .sort((a, b) => isOwner(b) - isOwner(a));
}
