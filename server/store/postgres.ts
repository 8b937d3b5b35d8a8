import { sql } from "kysely";
import { StartupError } from "../startup-error.ts";
import { causeOf } from "./faults.ts";
import { migrate, needsMigrating } from "./migrate.ts";
import { openPool } from "./postgres-pool.ts";
import type { Database } from "./schema.ts";
import type { Storage } from "./storage.ts";

const CONNECTIONS = 4;
const QUERY_MS = 10_000;
/** A node that freezes inside a transaction must not keep its locks from the node that takes over. */
const IDLE_IN_TRANSACTION_MS = 3000;
const UPKEEP_IDLE_MS = 60_000;
/** Any number that nothing else uses for an advisory lock. This one spells "moulin". */
const UPKEEP_LOCK = 0x6d6f756c696e;

/** A sign in a password can also make a URL that parses wrongly, and errors would then quote the password. */
function checkUrl(url: string): void {
  const isCutShort = /#|^\w+:\/\/[^/?]*(\/[^?]*|\?[^=]*)@/.test(url);
  // A URL for a Unix socket may have a user and no host.
  if (isCutShort || !URL.canParse(url.replace("@/", "@localhost/")))
    throw new Error(
      "it is not of the form postgres://user:password@host:port/database. Percent-encode any of / ? # @ % in the password",
    );
}

async function checkEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
    throw new Error(`its encoding is ${encoding}, which cannot hold every name. Create it with UTF8`);
}

function explain(error: unknown): StartupError {
  const cause = causeOf(error).replace(/\s+/g, " ");
  const plain = cause.includes("client password must be") ? "the server asks for a password" : cause;
  return new StartupError(`Cannot open the database at DATABASE_URL: ${plain}.`);
}

/** Lends a connection on which a statement may take any time, to one process at a time. */
export async function withUpkeep<Result>(
  connectionString: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const { db, close } = openPool({
    connectionString,
    application_name: "moulin upkeep",
    max: 1,
    idleTimeoutMillis: 0,
    idle_in_transaction_session_timeout: UPKEEP_IDLE_MS,
  });
  async function begin(): Promise<void> {
    checkUrl(connectionString);
    await checkEncoding(db);
    await sql`set statement_timeout = 0`.execute(db);
    await sql`select pg_advisory_lock(${UPKEEP_LOCK})`.execute(db);
  }
  try {
    await begin().catch((error: unknown) => Promise.reject(explain(error)));
    return await work(db);
  } finally {
    await close();
  }
}

export async function openPostgres(connectionString: string, queryMs: number = QUERY_MS): Promise<Storage> {
  const config = {
    connectionString,
    // The server gives up first, so that a write does not land long after it was reported as failed.
    statement_timeout: Math.round(queryMs * 0.9),
    query_timeout: queryMs,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
  };
  const main = openPool({ ...config, max: CONNECTIONS });
  const lease = openPool({ ...config, max: 1 });
  const close = async (): Promise<void> => void (await Promise.all([main.close(), lease.close()]));
  try {
    checkUrl(connectionString);
    if (await needsMigrating(main.db)) await withUpkeep(connectionString, migrate);
    const sharing = { leaseDb: lease.db, localAddress: main.localAddress() };
    return { db: main.db, sharing, recentFault: main.recentFault, close };
  } catch (error) {
    await close();
    throw error instanceof StartupError ? error : explain(error);
  }
}
