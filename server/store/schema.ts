import type { Kysely } from "kysely";
import type { Place } from "../../shared/lobby-desk.ts";
import type { User, Visibility } from "../../shared/protocol/lobby.ts";

/** All that is ever stored about a person. */
export interface UserColumns {
  user_id: string;
  user_name: string;
  user_avatar: string | null;
}

export interface PlaceColumns {
  guild_id: string | null;
  channel_id: string | null;
}

export interface Schema {
  /** The user is the owner. */
  lobbies: UserColumns &
    PlaceColumns & {
      id: string;
      code: string;
      capacity: number;
      locked: number;
      visibility: Visibility;
      lingers: number;
      metadata: string;
      created_at: number;
    };
  members: UserColumns & { lobby_id: string; channel_id: string | null; metadata: string; position: number };
  channels: { channel_id: string; lobby_id: string };
  credentials: UserColumns &
    PlaceColumns & {
      secret_hash: string;
      purpose: "token" | "link";
      via: "activity" | "link" | "guest";
      lobby_id: string | null;
      expires_at: number;
    };
  cards: { message_id: string; note: string };
}

export type Database = Kysely<Schema>;

export function userColumns({ id, name, avatar }: User): UserColumns {
  return { user_id: id, user_name: name, user_avatar: avatar };
}

export function readUser(row: UserColumns): User {
  return { id: row.user_id, name: row.user_name, avatar: row.user_avatar };
}

export function placeColumns(place: Place | null): PlaceColumns {
  return { guild_id: place?.guildId ?? null, channel_id: place?.channelId ?? null };
}

export function readPlace(row: PlaceColumns): Place | null {
  return row.channel_id === null ? null : { guildId: row.guild_id, channelId: row.channel_id };
}
