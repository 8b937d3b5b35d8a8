import type { Kysely } from "kysely";
import type { Role, User, Visibility } from "../../shared/protocol/lobby.ts";
import type { Identity, Origin } from "../identity/identity.ts";
import type { RecordTables } from "../records/schema.ts";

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
      banned_ids: string;
      capacity: number;
      locked: number;
      visibility: Visibility;
      lingers: number;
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
      purpose: "token" | "link";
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
  saves: { user_id: string; game_id: string; expires_at: number | null; summary: string; content: string };
  match_logs: MatchColumns & {
    setup: string;
    started_at: number;
    ended_at: number | null;
    remarks: string | null;
    /** 0 for a daily maze, whose replay would give the way away. */
    is_listed: number;
  };
  match_pages: { match_id: string; position: number; last_step: number; entries: string };
  checkpoints: { match_id: string; content: string };
  results: MatchColumns & { game_id: string; options: string; result: string; ended_at: number };
  /** A row is a lease, timed by the database's clock. Its id is never used again, so it is the epoch too. */
  nodes: { id: string; slot: number; url: string; secret: string; started_at: number; expires_at: number };
  daily_mazes: DayColumns & { version: number; setup: string };
  /** A row is a first attempt. It has a time once it is finished. */
  daily_runs: DayColumns & { user_id: string; user_name: string; started_at: number; time_ms: number | null };
  daily_ghosts: DayColumns & { user_id: string; version: number; entries: string };
  /** The time is null for all but guests. */
  sitters: { user_id: string; match_id: string; guest_seated_at: number | null };
  installs: { guild_id: string; left_at: number | null };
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
