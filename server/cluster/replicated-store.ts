import type { Compilable } from "kysely";
import type { Database } from "../store/schema.ts";

/** Short-lived records, on named boards. The methods that return statements leave them to the writer. */
export class ReplicatedStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  all(board: string): Promise<{ key: string; content: string }[]> {
    const query = this.#db.selectFrom("notices").select(["key", "content"]).where("board", "=", board);
    return query.orderBy("expires_at").execute();
  }

  put(board: string, key: string, content: string, expiresAt: number): Compilable {
    const changing = { content, expires_at: expiresAt };
    return this.#db
      .insertInto("notices")
      .values({ board, key, ...changing })
      .onConflict((conflict) => conflict.columns(["board", "key"]).doUpdateSet(changing));
  }

  remove(board: string, key: string): Compilable {
    return this.#db.deleteFrom("notices").where("board", "=", board).where("key", "=", key);
  }

  async removeExpiredBy(time: number): Promise<void> {
    await this.#db.deleteFrom("notices").where("expires_at", "<=", time).execute();
  }
}
