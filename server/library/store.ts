import type { GameId } from "../../shared/games/contract.ts";
import type { Published } from "../../shared/library.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import type { Database, Schema } from "../store/schema.ts";

export interface PublishedVersion extends Published {
  readonly bytes: number;
}

type Row = Omit<Schema["published"], "content" | "shelf" | "published_at">;

const COLUMNS = ["id", "game_id", "name", "version", "author_id", "author_name", "bytes"] as const;

function readRow({ id, game_id, name, version, author_id, author_name, bytes }: Row): PublishedVersion {
  return {
    id,
    gameId: game_id as GameId,
    name,
    version,
    author: { id: author_id, name: author_name },
    bytes,
  };
}

/** Rows are added and removed, and never changed. */
export class PublishedStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Every version in a library, newest first. */
  async versions(scope: string): Promise<PublishedVersion[]> {
    const query = this.#db.selectFrom("published").select(COLUMNS).where("shelf", "=", scope);
    return (await query.orderBy("published_at", "desc").orderBy("version", "desc").execute()).map(readRow);
  }

  async find(scope: string, id: string): Promise<(PublishedVersion & { readonly text: string }) | undefined> {
    const query = this.#db.selectFrom("published").select([...COLUMNS, "content"]);
    const row = await query.where("shelf", "=", scope).where("id", "=", id).executeTakeFirst();
    return row && { ...readRow(row), text: row.content };
  }

  async add(scope: string, entry: PublishedVersion, content: string, publishedAt: number): Promise<void> {
    const { id, gameId, name, version, author, bytes } = entry;
    const by = { author_id: author.id, author_name: author.name };
    await this.#db
      .insertInto("published")
      .values({
        id,
        shelf: scope,
        game_id: gameId,
        name,
        version,
        ...by,
        bytes,
        content,
        published_at: publishedAt,
      })
      .execute();
  }

  /** In every library. */
  async bytesOf(authorId: string): Promise<number> {
    const rows = await this.#db
      .selectFrom("published")
      .select("bytes")
      .where("author_id", "=", authorId)
      .execute();
    return rows.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Once a guest is gone, nobody else would remove what they published. */
  async removeGuestsBefore(time: number): Promise<void> {
    await this.#db
      .deleteFrom("published")
      .where("author_id", "like", `${GUEST_PREFIX}%`)
      .where("published_at", "<", time)
      .where("author_id", "not in", this.#db.selectFrom("credentials").select("user_id"))
      .execute();
  }

  async removeVersions(scope: string, { gameId, author, name }: Published): Promise<void> {
    await this.#db
      .deleteFrom("published")
      .where((row) => row.and({ shelf: scope, game_id: gameId, author_id: author.id, name }))
      .execute();
  }
}
