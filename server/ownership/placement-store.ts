import type { Database } from "../store/schema.ts";

/** Which node runs which lobby, and the ways to find a lobby that is not this node's. */
export class PlacementStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Null for a lobby that has lost its node, and undefined for one that is not there. */
  async nodeOf(lobbyId: string): Promise<string | null | undefined> {
    const query = this.#db.selectFrom("lobbies").select("node_id").where("id", "=", lobbyId);
    return (await query.executeTakeFirst())?.node_id;
  }

  byCode(code: string): Promise<{ id: string; code: string } | undefined> {
    return this.#db
      .selectFrom("lobbies")
      .select(["id", "code"])
      .where((row) => row.or({ code, spectator_code: code }))
      .executeTakeFirst();
  }

  async byChannel(channelId: string): Promise<string | undefined> {
    const query = this.#db.selectFrom("channels").select("lobby_id").where("channel_id", "=", channelId);
    return (await query.executeTakeFirst())?.lobby_id;
  }

  async ofUser(userId: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("members")
      .select("lobby_id")
      .where("user_id", "=", userId)
      .execute();
    return rows.map((row) => row.lobby_id);
  }

  async orphans(): Promise<string[]> {
    const rows = await this.#db.selectFrom("lobbies").select("id").where("node_id", "is", null).execute();
    return rows.map(({ id }) => id);
  }

  /** Resolves to those that are now this node's. Any that another is claiming at this moment are left to it. */
  async claim(transaction: Database, lobbyIds: readonly string[], nodeId: string): Promise<string[]> {
    const free = transaction
      .selectFrom("lobbies")
      .select("id")
      .where("id", "in", lobbyIds)
      .where((row) => row.or([row("node_id", "is", null), row("node_id", "=", nodeId)]))
      .forUpdate()
      .skipLocked();
    const claiming = transaction.updateTable("lobbies").set({ node_id: nodeId }).where("id", "in", free);
    return (await claiming.returning("id").execute()).map(({ id }) => id);
  }
}
