import type { Kysely } from "kysely";

const SUMMARY_KEY = "moulin.table";

/** The fields of version 1 that version 2 does not keep as they are. */
interface Version1 {
  readonly queue?: string[];
  readonly passing?: string[];
  readonly rotation?: string[];
  readonly bench?: string[];
  readonly votes?: unknown[];
  readonly round: { readonly phase: string; readonly interruption?: string | null };
}

interface Rows {
  lobbies: { id: string; metadata: string; game_night: string | null };
}

function toVersion2(old: Version1): object {
  const { queue = [], passing = [], rotation = [], bench = [], votes = [], round, ...rest } = old;
  const seating = [...new Set([...queue, ...rotation, ...passing, ...bench])].map((id) => ({
    id,
    lastTurn: rotation.indexOf(id) + 1 || undefined,
    isQueued: queue.includes(id) || (passing.includes(id) ? false : undefined),
    isBenched: bench.includes(id) || undefined,
  }));
  const matches = round.phase === "waiting" ? [] : [round];
  return { ...rest, version: 2, seating, votes, matches, interruption: round.interruption ?? undefined };
}

/** Migration 0016. A game night moves out of its lobby's metadata, which keeps a summary. */
export async function storeGameNights(database: Kysely<unknown>): Promise<void> {
  await database.schema.alterTable("lobbies").addColumn("game_night", "text").execute();
  const db = database as Kysely<Rows>;
  const ids = await db
    .selectFrom("lobbies")
    .select("id")
    .where("metadata", "like", `%${SUMMARY_KEY}%`)
    .execute();
  // One at a time, since all the metadata together may not fit in memory.
  for (const { id } of ids) {
    const row = await db
      .selectFrom("lobbies")
      .select("metadata")
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const metadata = JSON.parse(row.metadata);
    if (metadata[SUMMARY_KEY] === undefined) continue;
    const old = JSON.parse(metadata[SUMMARY_KEY]);
    const { version, gameId, options, file, nicknames, queue, epoch, round } = old;
    metadata[SUMMARY_KEY] = JSON.stringify({
      version,
      gameId,
      options,
      file,
      nicknames,
      queue,
      epoch,
      round,
    });
    const changes = { metadata: JSON.stringify(metadata), game_night: JSON.stringify(toVersion2(old)) };
    await db.updateTable("lobbies").set(changes).where("id", "=", id).execute();
  }
}
