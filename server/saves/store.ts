import type { Compilable } from "kysely";
import type { SaveSummary } from "../../shared/saves.ts";
import type { Database } from "../store/schema.ts";

export interface SaveSlot {
  readonly userId: string;
  readonly gameId: string;
}

export interface SaveRecord {
  readonly summary: SaveSummary;
  /** In the format of server/saves/format.ts. */
  readonly content: string;
}

/** `put` and `remove` return statements, which the writer runs. */
export class SaveStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find({ userId, gameId }: SaveSlot): Promise<SaveRecord | undefined> {
    const row = await this.#db
      .selectFrom("saves")
      .selectAll()
      .where("user_id", "=", userId)
      .where("game_id", "=", gameId)
      .executeTakeFirst();
    return row && { summary: JSON.parse(row.summary), content: row.content };
  }

  put({ userId, gameId }: SaveSlot, { summary, content }: SaveRecord): Compilable {
    const changing = { summary: JSON.stringify(summary), content };
    return this.#db
      .insertInto("saves")
      .values({ user_id: userId, game_id: gameId, ...changing })
      .onConflict((conflict) => conflict.columns(["user_id", "game_id"]).doUpdateSet(changing));
  }

  remove({ userId, gameId }: SaveSlot): Compilable {
    return this.#db.deleteFrom("saves").where("user_id", "=", userId).where("game_id", "=", gameId);
  }
}
