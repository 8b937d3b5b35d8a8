// All that the bot knows of the server.

import type { DailyBoard, DailyDigest } from "./daily.ts";
import type { BroughtFile } from "./files/format.ts";
import type { GameNightView } from "./game-night/state.ts";
import type { GameId, MatchResult } from "./games/contract.ts";
import type { FileVerdict } from "./games/files.ts";
import type { Player } from "./games/players.ts";
import type { GuildSettings } from "./guild-settings.ts";
import type { Language } from "./language.ts";
import type { Published } from "./library.ts";
import type { PrivacyApi } from "./privacy.ts";
import type { EndReason, Member, Metadata, Role, User } from "./protocol/lobby.ts";
import type { BoardQuery, Leaderboard, RecordBoard, Stats, StatsQuery } from "./records.ts";

/** Where in Discord something happened. `guildId` is null in a direct message. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
}

export interface LobbySummary {
  readonly id: string;
  readonly code: string;
  readonly createdAt: number;
  /** The host need not have joined yet. */
  readonly host: User;
  /** The lobby is empty, and goes to whoever comes next. */
  readonly hostHasLeft: boolean;
  readonly members: readonly Member[];
  readonly capacity: number;
  readonly locked: boolean;
  /** Where the lobby was opened; null for one made outside Discord. */
  readonly place: Place | null;
  /** A desktop game's lobby, which no Activity or browser can play. */
  readonly isDesktop: boolean;
  /** One of our games, or the developer's own, of which only its name and the lobby's metadata are known. */
  readonly game: { readonly night: GameNightView } | { readonly name: string; readonly metadata: Metadata };
}

export interface LobbyChange {
  readonly lobby: LobbySummary;
  /** Set when this is the last that will be heard of the lobby. */
  readonly ended: EndReason | null;
}

export interface MatchToDraw {
  readonly matchId: string;
  /** As it is now, which is not as it was played if someone has since been forgotten. */
  readonly roster: readonly Player[];
  readonly result: MatchResult;
  /** Stands beside the match's scene, in place of its own standings. */
  readonly podium?: Podium;
}

/** The best of something larger than one match, such as a tournament or a day. Its words are plain text, in the picture's language. */
export interface Podium {
  readonly headline: string;
  /** Best first. The picture shows the first few, and crowns those with rank 1. */
  readonly rows: readonly { readonly rank: number; readonly name: string; readonly standing: string }[];
  /** How many took part. */
  readonly count: number;
}

export interface Picture {
  readonly png: Uint8Array;
  /** Alt text. */
  readonly description: string;
}

export interface PictureApi {
  /** Draws a stored match's finish, which may take seconds. Null if it cannot; it never rejects. */
  draw(match: MatchToDraw, language: Language): Promise<Picture | null>;
}

/** The library of a server, or of a direct message. These wait for the disk. */
export interface LibraryApi {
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

/** The records of a server, or of a direct message. These wait for the disk. */
export interface RecordsApi {
  /** The most played, in that order. */
  boards(place: Place, askerId: string, gameId?: GameId): Promise<RecordBoard[]>;
  leaderboard(place: Place, askerId: string, query: BoardQuery): Promise<Leaderboard>;
  stats(place: Place, askerId: string, query: StatsQuery): Promise<Stats>;
}

/** The daily challenge of a server, or of a direct message. These wait for the disk. */
export interface DailyApi {
  board(place: Place, userId: string): Promise<DailyBoard>;
  /** The user's own lobby for it. Refuses with `too-many-lobbies`, `server-full` or `game-turned-off`. */
  open(user: User, place: Place): Promise<LobbySummary>;
  /** `winningMatch` is yesterday's fastest run, if it is still stored. */
  digest(
    guildId: string,
    today: number,
  ): Promise<DailyDigest & { readonly winningMatch: MatchToDraw | null }>;
}

/** For games that run outside Discord. */
export interface DesktopApi {
  /** A private, single-use code that signs a game in as this user. It ends their earlier one. Resolves once stored. */
  linkCode(user: User, place: Place): Promise<{ code: string; expiresAt: number }>;
  /** Ends every sign-in that the user has made with such a code, and any unused code. Resolves once stored. */
  signOut(userId: string): Promise<void>;
  /** Asks the user's game to join: now, or with `waiting` if it connects soon. Refuses as `expect` does. */
  join(userId: string, lobbyId: string, place: Place, role: Role): Promise<"sent" | "waiting" | "already-in">;
}

export interface GuildSettingsApi {
  /** From memory. At least one game is on. */
  of(guildId: string | null): GuildSettings;
  /** The servers that have changed a setting. */
  guildIds(): string[];
  /** Resolves once it is stored and every node has it. Nothing changes if `edit` throws. */
  change(guildId: string, edit: (settings: GuildSettings) => GuildSettings): Promise<void>;
}

/** What `ALLOWED_GUILDS` permits. */
export interface AccessApi {
  allowsGuild(guildId: string): boolean;
  /** For a direct message, it may wait for the disk. */
  allowsUser(userId: string, place: Place): Promise<boolean>;
}

/** What the bot knows of the Discord servers that it is in. */
export interface GuildSource {
  isInGuild(guildId: string): boolean;
  voiceChannelOf(guildId: string, userId: string): string | null;
  /** The channels that every member of the server may see. */
  publicChannelIds(guildId: string): string[];
  /** Null unless the channel is a thread. */
  parentOf(channelId: string): string | null;
  /** May ask Discord. False if that takes over two seconds; it never rejects. */
  isModerator(guildId: string, channelId: string | null, userId: string): Promise<boolean>;
}

export interface GuildsApi {
  /** Null when the bot stops. */
  setSource(source: GuildSource | null): void;
  /** This user may have changed voice channels. Null means anybody. */
  recheckVoice(userId: string | null): void;
}

/**
 * Refusals are `RelayError`s. Only the calls that say so wait for the disk. The rest answer from the memory of
 * a lobby's node, so they fit inside an interaction's three seconds unless that node is being taken over from.
 */
export interface BotApi {
  readonly library: LibraryApi;
  readonly records: RecordsApi;
  readonly daily: DailyApi;
  readonly desktop: DesktopApi;
  readonly privacy: PrivacyApi;
  readonly guilds: GuildsApi;
  readonly guildSettings: GuildSettingsApi;
  readonly access: AccessApi;
  /** Finds which of these games a file is for, and checks it, at this user's expense. */
  identifyFile(userId: string, gameIds: readonly GameId[], bytes: Uint8Array): Promise<FileVerdict>;
  /**
   * With no `host`, the first to arrive hosts. With no `gameId`, it starts on the first game that is on. Resolves
   * once stored. Refuses with `too-many-lobbies`, `server-full`, `game-turned-off` or `bad-file`.
   */
  open(host: User | null, place: Place, gameId: GameId | null, file?: BroughtFile): Promise<LobbySummary>;
  /** From now on, `watch` tells of this lobby wherever it was opened. */
  find(lobbyId: string): Promise<LobbySummary | undefined>;
  /**
   * Takes a code as people type it, and a spectators' code only for a desktop game's lobby.
   * Refuses with `lobby-not-found`, or `rate-limited` after many misses.
   */
  findByCode(userId: string, code: string): Promise<{ lobby: LobbySummary; role: Role }>;
  /** The lobby that the user entered last, other than a daily one. Refuses if nobody could join it from that place. */
  lobbyToInviteTo(userId: string, place: Place): Promise<LobbySummary | "in-none" | "spectating">;
  /** The lobbies of a server or a direct message, newest first. The caller hides what the asker may not see. */
  list(place: Place): Promise<LobbySummary[]>;
  /**
   * Sends the user's next launch in this channel to the lobby, and moves them there now if they are connected.
   * Refuses with `lobby-not-found`, `lobby-full`, `lobby-locked`, `banned`, or because of a server's settings.
   */
  expect(user: User, lobbyId: string, place: Place, role: Role): Promise<void>;
  /** Notes a launch from the App Launcher, which names no lobby and so replaces any earlier click. */
  expectInChannel(user: User, channelId: string): Promise<void>;
  /** The expected launch has started or joined this instance, in whichever channel Discord chose. */
  noteInstance(userId: string, instanceId: string): Promise<void>;
  /** Whether the user who was expected has yet to come. */
  isStillExpected(userId: string): Promise<boolean>;
  /** The lobby that the App Launcher leads to there, which is opened if there is none. */
  channelLobby(user: User, place: Place): Promise<LobbySummary>;
  /** A private, single-use address that signs this user in to the lobby. Resolves once stored. */
  browserLink(
    user: User,
    lobbyId: string,
    place: Place,
    role: Role,
  ): Promise<{ url: string; expiresAt: number }>;
  /** Sends launches from this voice channel to the lobby, for which an invite has just been made. */
  inviteTo(channelId: string, lobbyId: string): Promise<void>;
  /** Resolves once stored. Refuses with `lobby-not-found`, or with `not-owner` unless the user hosts or moderates it. */
  end(user: { readonly id: string; readonly isModerator: boolean }, lobbyId: string): Promise<void>;
  /** Tells of each change to a channel's lobby, and of any time when some may have been missed. Returns how to stop. */
  watch(onChange: (news: LobbyChange) => void, onGap: () => void): () => void;
}

/** The bot's notes about its cards, which outlive a restart. The bot owns and versions each note's format. */
export interface CardStore {
  all(): Promise<{ messageId: string; note: string }[]>;
  save(messageId: string, note: string): Promise<void>;
  remove(messageId: string): Promise<void>;
}

/** The bot's notes about the posts that it makes unasked, one for each subject. It owns and versions their format. */
export interface PostStore {
  find(guildId: string, subject: string): Promise<string | undefined>;
  save(guildId: string, subject: string, note: string): Promise<void>;
  remove(guildId: string, subject: string): Promise<void>;
}
