import type { CardStore } from "../../shared/bot-api.ts";
import type { Database } from "../store/schema.ts";

export function cardStore(db: Database): CardStore {
  return {
    all: () => db.selectFrom("cards").select(["message_id as messageId", "note"]).execute(),
    async save(messageId: string, note: string): Promise<void> {
      await db
        .insertInto("cards")
        .values({ message_id: messageId, note })
        .onConflict((conflict) => conflict.column("message_id").doUpdateSet({ note }))
        .execute();
    },
    async remove(messageId: string): Promise<void> {
      await db.deleteFrom("cards").where("message_id", "=", messageId).execute();
    },
  };
}
