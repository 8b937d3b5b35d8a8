import type { LobbyRecord, MemberRecord } from "../relay/lobby.ts";
import { type Database, originColumns, readOrigin, readUser, userColumns } from "./schema.ts";

export interface StoredLobbies {
  readonly lobbies: readonly LobbyRecord[];
  readonly members: readonly (MemberRecord & { readonly lobbyId: string })[];
  readonly channels: readonly { readonly channelId: string; readonly lobbyId: string }[];
}

export class LobbyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async load(): Promise<StoredLobbies> {
    const lobbies = await this.#db.selectFrom("lobbies").selectAll().orderBy("created_at").execute();
    const members = await this.#db.selectFrom("members").selectAll().orderBy("position").execute();
    const channels = await this.#db.selectFrom("channels").selectAll().execute();
    return {
      lobbies: lobbies.map((row) => ({
        id: row.id,
        code: row.code,
        spectatorCode: row.spectator_code,
        bannedIds: JSON.parse(row.banned_ids),
        owner: readUser(row),
        capacity: row.capacity,
        locked: row.locked === 1,
        visibility: row.visibility,
        lingers: row.lingers === 1,
        origin: readOrigin(row),
        metadata: JSON.parse(row.metadata),
        createdAt: row.created_at,
      })),
      members: members.map((row) => ({
        lobbyId: row.lobby_id,
        user: readUser(row),
        role: row.role,
        channelId: row.channel_id,
        metadata: JSON.parse(row.metadata),
        position: row.position,
      })),
      channels: channels.map((row) => ({ channelId: row.channel_id, lobbyId: row.lobby_id })),
    };
  }

  async saveLobby(lobby: LobbyRecord): Promise<void> {
    const changing = {
      ...userColumns(lobby.owner),
      capacity: lobby.capacity,
      banned_ids: JSON.stringify(lobby.bannedIds),
      locked: Number(lobby.locked),
      visibility: lobby.visibility,
      metadata: JSON.stringify(lobby.metadata),
    };
    const { id, code, spectatorCode, lingers, origin, createdAt } = lobby;
    await this.#db
      .insertInto("lobbies")
      .values({
        ...changing,
        ...originColumns(origin),
        id,
        code,
        spectator_code: spectatorCode,
        lingers: Number(lingers),
        created_at: createdAt,
      })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(changing))
      .execute();
  }

  async removeLobby(lobbyId: string): Promise<void> {
    await this.#db.deleteFrom("lobbies").where("id", "=", lobbyId).execute();
  }

  async saveMember(
    lobbyId: string,
    { user, role, channelId, metadata, position }: MemberRecord,
  ): Promise<void> {
    const row = {
      ...userColumns(user),
      lobby_id: lobbyId,
      role,
      channel_id: channelId,
      metadata: JSON.stringify(metadata),
      position,
    };
    await this.#db
      .insertInto("members")
      .values(row)
      .onConflict((conflict) => conflict.columns(["lobby_id", "user_id"]).doUpdateSet(row))
      .execute();
  }

  async removeMember(lobbyId: string, userId: string): Promise<void> {
    await this.#db
      .deleteFrom("members")
      .where("lobby_id", "=", lobbyId)
      .where("user_id", "=", userId)
      .execute();
  }

  async bindChannel(channelId: string, lobbyId: string): Promise<void> {
    await this.#db
      .insertInto("channels")
      .values({ channel_id: channelId, lobby_id: lobbyId })
      .onConflict((conflict) => conflict.column("channel_id").doUpdateSet({ lobby_id: lobbyId }))
      .execute();
  }
}
