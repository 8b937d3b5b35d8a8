import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Role, User, Visibility } from "../../shared/protocol/lobby.ts";
import type { Identity, Origin } from "../identity.ts";
import type { RecordTables } from "./records-schema.ts";

/** All that is ever stored about a person. */
export interface UserColumns {
  user_id: string;
  user_name: string;
  user_avatar: string | null;
}

export interface OriginColumns {
  guild_id: string | null;
  channel_id: string | null;
}

export interface MatchColumns extends OriginColumns {
  match_id: string;
  /** Of the format of the row, and of a log's pages and checkpoint. */
  version: number;
  lobby_id: string;
  roster: string;
}

interface DayColumns {
  scope: string;
  /** Whole UTC days since 1970. */
  day: number;
}

export interface Schema extends RecordTables {
  /** The user is the owner. */
  lobbies: UserColumns &
    OriginColumns & {
      id: string;
      code: string;
      spectator_code: string;
      awaits_owner: number;
      game_night: string | null;
      banned_ids: string;
      capacity: number;
      locked: number;
      visibility: Visibility;
      lingers: number;
      is_desktop: number;
      metadata: string;
      created_at: number;
      /** The node that runs it. Null on SQLite, and while it waits to be taken over. */
      node_id: string | null;
    };
  members: UserColumns & {
    lobby_id: string;
    role: Role;
    channel_id: string | null;
    metadata: string;
    position: number;
    /** Set only from a node's orderly stop until the lobby is taken up again. */
    mailbox: string | null;
  };
  channels: { channel_id: string; lobby_id: string };
  credentials: UserColumns &
    OriginColumns & {
      secret_hash: string;
      purpose: "token" | "link" | "spectator-link" | "code";
      via: Identity["via"];
      lobby_id: string | null;
      expires_at: number;
    };
  cards: { message_id: string; note: string };
  published: {
    id: string;
    shelf: string;
    game_id: string;
    author_id: string;
    author_name: string;
    name: string;
    version: number;
    published_at: number;
    bytes: number;
    content: string;
  };
  files: { lobby_id: string; content: string };
  saves: { user_id: string; game_id: string; summary: string; content: string };
  match_logs: MatchColumns & {
    setup: string;
    started_at: number;
    ended_at: number | null;
    remarks: string | null;
    /** 0 for a daily maze, whose replay would give the way away. */
    is_listed: number;
    /** Names the row of `match_files` that is the setup's `file`. */
    file_hash: string | null;
    /** Whose quota it counts for. Null if that is not known, or they have been forgotten. */
    started_by: string | null;
    /** What it counts as once it has ended, without its file. */
    bytes: number;
  };
  match_files: { hash: string; bytes: number; used_at: number; content: string };
  match_pages: { match_id: string; position: number; last_step: number; entries: string };
  checkpoints: { match_id: string; content: string };
  results: MatchColumns & { game_id: string; options: string; result: string; ended_at: number };
  /** A row is a lease, timed by the database's clock. Its id is never used again, so it is the epoch too. */
  nodes: { id: string; slot: number; url: string; secret: string; started_at: number; expires_at: number };
  daily_mazes: DayColumns & { version: number; setup: string };
  /** A row is a first attempt. It has a time once it is finished. */
  daily_runs: DayColumns & {
    user_id: string;
    user_name: string;
    started_at: number;
    time_ms: number | null;
    /** The lobby that has claimed it, until its match is stored. */
    pending_in: string | null;
    /** Set with the time, but not on runs from before migration 0017. */
    match_id: string | null;
  };
  /** Stands for the first attempt of someone who has been forgotten, until the day ends. */
  daily_marks: { day: number; mark: string };
  daily_ghosts: DayColumns & { user_id: string; version: number; entries: string };
  sitters: { user_id: string; match_id: string };
  /** When each Discord server and direct message was last played in. */
  scopes: { scope: string; played_at: number };
  installs: { guild_id: string; left_at: number | null };
  guild_settings: { scope: string; version: number; content: string };
  /** The bot's note of its latest daily post, and of its latest post for each scheduled event. */
  guild_posts: { scope: string; subject: string; note: string };
  duties: { name: string; node_id: string };
  notices: { board: string; key: string; content: string; expires_at: number };
}

export type Database = Kysely<Schema>;

export function userColumns({ id, name, avatar }: User): UserColumns {
  return { user_id: id, user_name: name, user_avatar: avatar };
}

export function readUser(row: UserColumns): User {
  return { id: row.user_id, name: row.user_name, avatar: row.user_avatar };
}

export function originColumns({ guildId, channelId }: Origin): OriginColumns {
  return { guild_id: guildId, channel_id: channelId };
}

export function readOrigin(row: OriginColumns): Origin {
  return { guildId: row.guild_id, channelId: row.channel_id };
}

/** True of the rows with origin columns that are in the same scope as this origin. */
export function isFrom({ guildId, channelId }: Origin): RawBuilder<boolean> {
  if (guildId !== null) return sql`guild_id = ${guildId}`;
  return channelId === null ? sql`guild_id is null and channel_id is null` : sql`channel_id = ${channelId}`;
}
