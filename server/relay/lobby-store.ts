import { type Compilable, type Selectable, sql } from "kysely";
import { inGroups } from "../store/groups.ts";
import {
  type Database,
  originColumns,
  readOrigin,
  readUser,
  type Schema,
  userColumns,
} from "../store/schema.ts";
import type { LobbyRecord, MemberRecord } from "./lobby.ts";
import { WEIGHTS } from "./memory.ts";

export interface StoredMember extends MemberRecord {
  readonly lobbyId: string;
  /** What `Mailbox.pack` made of their mailbox when its node stopped. */
  readonly packedMailbox: string | null;
}

export interface StoredLobbies {
  readonly lobbies: readonly LobbyRecord[];
  readonly members: readonly StoredMember[];
  readonly channels: readonly { readonly channelId: string; readonly lobbyId: string }[];
  /** How many others were too large to load, and have been deleted. */
  readonly dropped: number;
}

function readLobby(row: Selectable<Schema["lobbies"]>): LobbyRecord {
  return {
    id: row.id,
    code: row.code,
    spectatorCode: row.spectator_code,
    bannedIds: JSON.parse(row.banned_ids),
    owner: readUser(row),
    awaitsOwner: row.awaits_owner === 1,
    capacity: row.capacity,
    locked: row.locked === 1,
    visibility: row.visibility,
    lingers: row.lingers === 1,
    isDesktop: row.is_desktop === 1,
    origin: readOrigin(row),
    metadata: JSON.parse(row.metadata),
    gameNight: JSON.parse(row.game_night ?? "null"),
    createdAt: row.created_at,
  };
}

/** Lobbies that a node with a larger heap accepted must not keep this one from starting. The largest go. */
async function dropExcess(
  transaction: Database,
  roomBytes: number,
  ids?: readonly string[],
): Promise<number> {
  const characters = sql<number>`length(metadata)
    + coalesce((select sum(length(members.metadata)) from members where members.lobby_id = lobbies.id), 0)`;
  const all = transaction
    .selectFrom("lobbies")
    .select(["id", characters.as("size")])
    .orderBy("size");
  let used = 0;
  const excess = (await (ids ? all.where("id", "in", ids) : all).execute()).flatMap(({ id, size }) => {
    used += WEIGHTS.lobby + size * WEIGHTS.character;
    return used > roomBytes ? id : [];
  });
  for (const group of inGroups(excess))
    await transaction.deleteFrom("lobbies").where("id", "in", group).execute();
  return excess.length;
}

/**
 * Reads these lobbies, or all, for the node that is to run them. A mailbox is handed over only once: after a
 * crash its counts would be stale, and nobody would be told of the gap.
 */
export async function takeLobbies(
  transaction: Database,
  roomBytes: number,
  ids?: readonly string[],
): Promise<StoredLobbies> {
  const dropped = await dropExcess(transaction, roomBytes, ids);
  let lobbyQuery = transaction.selectFrom("lobbies").selectAll().orderBy("created_at");
  let memberQuery = transaction.selectFrom("members").selectAll().orderBy("position");
  let channelQuery = transaction.selectFrom("channels").selectAll();
  let clearing = transaction.updateTable("members").set({ mailbox: null }).where("mailbox", "is not", null);
  if (ids !== undefined) {
    lobbyQuery = lobbyQuery.where("id", "in", ids);
    memberQuery = memberQuery.where("lobby_id", "in", ids);
    channelQuery = channelQuery.where("lobby_id", "in", ids);
    clearing = clearing.where("lobby_id", "in", ids);
  }
  const stored = {
    dropped,
    lobbies: (await lobbyQuery.execute()).map(readLobby),
    members: (await memberQuery.execute()).map((row) => ({
      lobbyId: row.lobby_id,
      user: readUser(row),
      role: row.role,
      channelId: row.channel_id,
      metadata: JSON.parse(row.metadata),
      position: row.position,
      packedMailbox: row.mailbox,
    })),
    channels: (await channelQuery.execute()).map((row) => ({
      channelId: row.channel_id,
      lobbyId: row.lobby_id,
    })),
  };
  await clearing.execute();
  return stored;
}

/** The statements that store a node's lobbies. The writer runs them. */
export class LobbyStore {
  readonly #db: Database;
  readonly #nodeId: string | null;

  constructor(db: Database, nodeId: string | null) {
    this.#db = db;
    this.#nodeId = nodeId;
  }

  saveLobby(lobby: LobbyRecord): Compilable {
    const changing = {
      ...userColumns(lobby.owner),
      awaits_owner: Number(lobby.awaitsOwner),
      capacity: lobby.capacity,
      banned_ids: JSON.stringify(lobby.bannedIds),
      locked: Number(lobby.locked),
      is_desktop: Number(lobby.isDesktop),
      visibility: lobby.visibility,
      metadata: JSON.stringify(lobby.metadata),
      game_night: lobby.gameNight && JSON.stringify(lobby.gameNight),
    };
    const { id, code, spectatorCode, lingers, origin, createdAt } = lobby;
    return this.#db
      .insertInto("lobbies")
      .values({
        ...changing,
        ...originColumns(origin),
        id,
        code,
        spectator_code: spectatorCode,
        lingers: Number(lingers),
        created_at: createdAt,
        node_id: this.#nodeId,
      })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(changing));
  }

  removeLobby(lobbyId: string): Compilable {
    return this.#db.deleteFrom("lobbies").where("id", "=", lobbyId);
  }

  saveMembers(members: readonly StoredMember[]): Compilable[] {
    const rows = members.map(({ lobbyId, user, role, channelId, metadata, position, packedMailbox }) => ({
      ...userColumns(user),
      lobby_id: lobbyId,
      role,
      channel_id: channelId,
      metadata: JSON.stringify(metadata),
      position,
      mailbox: packedMailbox,
    }));
    return inGroups(rows).map((group) =>
      this.#db
        .insertInto("members")
        .values(group)
        .onConflict((conflict) =>
          conflict.columns(["lobby_id", "user_id"]).doUpdateSet(({ ref }) => ({
            user_name: ref("excluded.user_name"),
            user_avatar: ref("excluded.user_avatar"),
            role: ref("excluded.role"),
            channel_id: ref("excluded.channel_id"),
            metadata: ref("excluded.metadata"),
            position: ref("excluded.position"),
            mailbox: ref("excluded.mailbox"),
          })),
        ),
    );
  }

  removeMember(lobbyId: string, userId: string): Compilable {
    return this.#db.deleteFrom("members").where("lobby_id", "=", lobbyId).where("user_id", "=", userId);
  }

  bindChannel(channelId: string, lobbyId: string): Compilable {
    return this.#db
      .insertInto("channels")
      .values({ channel_id: channelId, lobby_id: lobbyId })
      .onConflict((conflict) => conflict.column("channel_id").doUpdateSet({ lobby_id: lobbyId }));
  }
}
