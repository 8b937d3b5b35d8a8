import { Socket } from "node:net";
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { watchFaults } from "./faults.ts";
import { storable } from "./parameters.ts";
import type { Database, Schema } from "./schema.ts";

const CONNECT_MS = 3000;
/** How long statements under way may take to finish once the pool is closed. */
const CLOSE_MS = 500;

export interface Pool {
  readonly db: Database;
  localAddress(): string;
  recentFault(): string | null;
  /** Quick, whatever state the database is in. */
  close(): Promise<void>;
}

/** When the server itself gives up. 0 is never. */
export interface Timeouts {
  readonly statementMs: number;
  readonly idleInTransactionMs: number;
}

/**
 * A pooler such as PgBouncer refuses settings at the start of a connection, and may lend each transaction another. So
 * every transaction sets its own timeouts, and a lone write is given a transaction for that.
 */
function withTimeouts(
  client: PostgresPoolClient,
  { statementMs, idleInTransactionMs }: Timeouts,
): PostgresPoolClient {
  const begin = `begin; set local statement_timeout = ${statementMs}; set local idle_in_transaction_session_timeout = ${idleInTransactionMs}`;
  let isInTransaction = false;
  async function query(sql: string, parameters: readonly unknown[]): Promise<unknown> {
    if (sql === "begin") {
      isInTransaction = true;
      await client.query(begin, []);
      return { command: "BEGIN", rows: [] };
    }
    if (isInTransaction || /^\s*select/.test(sql)) {
      if (sql === "commit" || sql === "rollback") isInTransaction = false;
      return client.query(sql, parameters);
    }
    try {
      await client.query(begin, []);
      const result = await client.query(sql, parameters);
      await client.query("commit", []);
      return result;
    } catch (error) {
      await client.query("rollback", []);
      throw error;
    }
  }
  return { query: query as PostgresPoolClient["query"], release: client.release };
}

/**
 * After a timeout nobody knows what a connection is in the middle of, so it takes no further statement and is
 * not lent again. Dropping it rolls its transaction back.
 */
function guarded(client: pg.PoolClient): PostgresPoolClient {
  let loss: unknown;
  function lose(error: unknown): void {
    loss ??= error;
  }
  async function query(sql: string, parameters: readonly unknown[]): Promise<unknown> {
    if (loss === undefined) {
      try {
        return await client.query(sql, storable(parameters));
      } catch (error) {
        if (error instanceof pg.DatabaseError && !/^(08|57P|25P03)/.test(error.code ?? "")) throw error;
        lose(error);
      }
    }
    // A failure here would hide the one that led to the rollback.
    if (sql === "rollback") return { command: "ROLLBACK", rows: [] };
    throw loss;
  }
  client.on("error", lose);
  return {
    query: query as PostgresPoolClient["query"],
    release(isDiscarded?: boolean): void {
      client.off("error", lose).release(isDiscarded || loss !== undefined);
    },
  };
}

export function openPool(config: pg.PoolConfig, timeouts: Timeouts): Pool {
  const sockets = new Set<Socket>();
  let localAddress = "127.0.0.1";
  function stream(): Socket {
    const socket = new Socket();
    sockets.add(socket);
    return socket
      .once("close", () => sockets.delete(socket))
      .once("connect", () => {
        localAddress = socket.localAddress ?? localAddress;
      });
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    application_name: "moulin",
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    stream,
    types,
    ...config,
  });
  // Unheard, a lost connection would end the process. The next statement on it reports the loss.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  const { log, note, recentFault } = watchFaults();
  async function connect(): Promise<PostgresPoolClient> {
    try {
      return withTimeouts(guarded(await pool.connect()), timeouts);
    } catch (error) {
      note(error);
      throw error;
    }
  }
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closing ??= new Promise<void>((resolve) => {
      const deadline = setTimeout(resolve, CLOSE_MS);
      pool.end(() => {
        clearTimeout(deadline);
        resolve();
      });
    }).then(() => {
      for (const socket of sockets) socket.destroy();
    });
    return closing;
  }
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: { connect, end: close } }), log });
  return { db, localAddress: () => localAddress, recentFault, close };
}
