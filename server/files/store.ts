import type { Compilable } from "kysely";
import type { Database } from "../store/schema.ts";

/** The text of the file that each lobby has brought. It goes when its lobby does. */
export interface FileStore {
  find(lobbyId: string): Promise<string | undefined>;
  /** The statement, which the writer runs. */
  put(lobbyId: string, content: string): Compilable;
}

export function fileStore(db: Database): FileStore {
  return {
    async find(lobbyId: string): Promise<string | undefined> {
      const row = await db
        .selectFrom("files")
        .select("content")
        .where("lobby_id", "=", lobbyId)
        .executeTakeFirst();
      return row?.content;
    },
    put(lobbyId: string, content: string): Compilable {
      return db
        .insertInto("files")
        .values({ lobby_id: lobbyId, content })
        .onConflict((conflict) => conflict.column("lobby_id").doUpdateSet({ content }));
    },
  };
}
