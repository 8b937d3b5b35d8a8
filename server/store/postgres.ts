import { sql } from "kysely";
import { migrate, needsMigrating } from "./migrate.ts";
import { openPool } from "./postgres-pool.ts";
import { connectionStringOf, explain } from "./postgres-url.ts";
import type { Database } from "./schema.ts";
import type { Storage } from "./storage.ts";

const CONNECTIONS = 4;
const QUERY_MS = 10_000;
/** A node that freezes inside a transaction must not keep its locks from the node that takes over. */
const IDLE_IN_TRANSACTION_MS = 3000;
const UPKEEP_IDLE_MS = 60_000;
const WAITING =
  "Still upgrading the database. If this lasts, another connection has its tables locked: see pg_stat_activity.";

async function checkEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`select current_setting('server_encoding') as name`.execute(db);
  const encoding = rows[0]?.name;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
    throw new Error(`its encoding is ${encoding}, which cannot hold every name. Create it with UTF8`);
}

/** Lends one transaction, in which a statement may take any time. */
export async function withUpkeep<Result>(
  url: string,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  const { db, close } = openPool(
    { connectionString: connectionStringOf(url), max: 1 },
    { statementMs: 0, idleInTransactionMs: UPKEEP_IDLE_MS },
  );
  try {
    await db
      .transaction()
      .execute(checkEncoding)
      .catch((error: unknown) => Promise.reject(explain(error)));
    return await db.transaction().execute(work);
  } finally {
    await close();
  }
}

export async function openPostgres(url: string, queryMs: number = QUERY_MS): Promise<Storage> {
  const config = { connectionString: connectionStringOf(url), query_timeout: queryMs };
  // The server gives up first, so that a write does not land long after it was reported as failed.
  const timeouts = { statementMs: Math.round(queryMs * 0.9), idleInTransactionMs: IDLE_IN_TRANSACTION_MS };
  const main = openPool({ ...config, max: CONNECTIONS }, timeouts);
  const lease = openPool({ ...config, max: 1 }, timeouts);
  const close = async (): Promise<void> => void (await Promise.all([main.close(), lease.close()]));
  try {
    // In a transaction, which a pooler that allows none then refuses here and not in the middle of a match.
    if (await main.db.transaction().execute(needsMigrating)) {
      const notice = setTimeout(() => console.error(WAITING), queryMs);
      await withUpkeep(url, migrate).finally(() => clearTimeout(notice));
    }
    const sharing = { leaseDb: lease.db, localAddress: main.localAddress() };
    return { db: main.db, sharing, recentFault: main.recentFault, compact: async () => {}, close };
  } catch (error) {
    await close();
    throw explain(error);
  }
}
