import type { Clock } from "../../shared/clock.ts";
import type { SaveSummary } from "../../shared/matches/table.ts";
import type { Database } from "./schema.ts";

export interface SaveSlot {
  readonly userId: string;
  readonly gameId: string;
}

export interface SaveRecord {
  readonly summary: SaveSummary;
  /** In the format of server/matches/save-format.ts. */
  readonly content: string;
  /** Set for a guest, who can never sign in again as the same user. */
  readonly expiresAt: number | null;
}

export class SaveStore {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  async find({ userId, gameId }: SaveSlot): Promise<SaveRecord | undefined> {
    const row = await this.#db
      .selectFrom("saves")
      .selectAll()
      .where("user_id", "=", userId)
      .where("game_id", "=", gameId)
      .executeTakeFirst();
    return row && { summary: JSON.parse(row.summary), content: row.content, expiresAt: row.expires_at };
  }

  async put({ userId, gameId }: SaveSlot, { summary, content, expiresAt }: SaveRecord): Promise<void> {
    const changing = { summary: JSON.stringify(summary), content, expires_at: expiresAt };
    await this.#db
      .insertInto("saves")
      .values({ user_id: userId, game_id: gameId, ...changing })
      .onConflict((conflict) => conflict.columns(["user_id", "game_id"]).doUpdateSet(changing))
      .execute();
  }

  async remove({ userId, gameId }: SaveSlot): Promise<void> {
    await this.#db.deleteFrom("saves").where("user_id", "=", userId).where("game_id", "=", gameId).execute();
  }

  async removeExpired(): Promise<void> {
    await this.#db.deleteFrom("saves").where("expires_at", "<=", this.#clock.now()).execute();
  }
}
