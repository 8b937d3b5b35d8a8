import type { Kysely } from "kysely";
import type { Role, User, Visibility } from "../../shared/protocol/lobby.ts";
import type { Identity, Origin } from "../identity/identity.ts";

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

export interface Schema {
  /** The user is the owner. */
  lobbies: UserColumns &
    OriginColumns & {
      id: string;
      code: string;
      spectator_code: string;
      banned_ids: string;
      capacity: number;
      locked: number;
      visibility: Visibility;
      lingers: number;
      metadata: string;
      created_at: number;
    };
  members: UserColumns & {
    lobby_id: string;
    role: Role;
    channel_id: string | null;
    metadata: string;
    position: number;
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
