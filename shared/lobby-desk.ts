// All that the bot knows of the server.
import type { GameId } from "./games/registry.ts";
import type { Published } from "./matches/library.ts";
import type { BroughtFile, Table } from "./matches/table.ts";
import type { EndReason, Member, Metadata, User } from "./protocol/lobby.ts";

/** Where in Discord something happened. `guildId` is null in a direct message. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
}

export interface LobbySummary {
  readonly id: string;
  readonly code: string;
  /** The host need not have joined yet. */
  readonly host: User;
  /** The lobby is empty, and goes to whoever comes next. */
  readonly hostHasLeft: boolean;
  readonly members: readonly Member[];
  readonly capacity: number;
  readonly locked: boolean;
  /** Where the lobby was opened; null for one made outside Discord. */
  readonly place: Place | null;
  /** One of our games, or the developer's own, of which only its name and the lobby's metadata are known. */
  readonly game: { readonly table: Table } | { readonly name: string; readonly metadata: Metadata };
}

export interface LobbyNews {
  readonly lobby: LobbySummary;
  /** Set when this is the last that will be heard of the lobby. */
  readonly ended: EndReason | null;
}

/** The library of a server, or of a direct message. These wait for the disk. */
export interface LibraryDesk {
  /** The latest version of each published file, newest first. */
  list(place: Place): Promise<Published[]>;
  /** Refuses with `not-published`. */
  read(place: Place, id: string): Promise<{ readonly gameId: GameId; readonly file: BroughtFile }>;
  /** Removes every version. Refuses with `not-published`, or with `not-owner` unless the user wrote it or moderates. */
  remove(
    place: Place,
    id: string,
    user: { readonly id: string; readonly isModerator: boolean },
  ): Promise<Published>;
}

/**
 * Refusals are thrown as `RelayError`s. The synchronous calls answer from memory and never wait for the
 * disk, so they fit inside an interaction's three seconds.
 */
export interface LobbyDesk {
  readonly library: LibraryDesk;
  /** Resolves once stored. Refuses with `too-many-lobbies`, `server-full` or `bad-file`. */
  open(host: User, place: Place, gameId: GameId, file?: BroughtFile): Promise<LobbySummary>;
  find(lobbyId: string): LobbySummary | undefined;
  /** Takes a code as people type it. Refuses with `lobby-not-found`, or `rate-limited` after many misses. */
  findByCode(userId: string, code: string): LobbySummary;
  /** The lobbies of a server or a direct message, newest first. The caller hides what the asker may not see. */
  list(place: Place): LobbySummary[];
  /**
   * Sends the user's next launch to this lobby, and moves them there now if they are connected.
   * Refuses with `lobby-not-found`, `lobby-full`, `lobby-locked` or `banned`.
   */
  expect(user: User, lobbyId: string): void;
  /** A private, single-use address that signs this user in to the lobby. Resolves once stored. */
  browserLink(user: User, lobbyId: string, place: Place): Promise<{ url: string; expiresAt: number }>;
  /** Sends launches from this channel to the lobby. */
  bindChannel(channelId: string, lobbyId: string): void;
  /** Refuses with `not-owner` or `lobby-not-found`. */
  end(userId: string, lobbyId: string): Promise<void>;
  /** Tells of every change to every lobby, until the returned function is called. */
  watch(listener: (news: LobbyNews) => void): () => void;
}

/** The bot's notes about its cards, which outlive a restart. The bot owns and versions each note's format. */
export interface CardStore {
  all(): Promise<{ messageId: string; note: string }[]>;
  save(messageId: string, note: string): Promise<void>;
  remove(messageId: string): Promise<void>;
}
