import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { bundled } from "../paths.ts";
import { storable } from "./parameters.ts";
import type { Outcome, Source, Statement } from "./sqlite-worker.ts";

/** Nothing on that thread outlives its statement, so a larger young generation would only hold garbage. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 3 };

/** One connection, lent to one caller at a time, so that at most one statement is ever with the worker. */
function workerDriver(source: Source): Driver {
  // Started by the first statement: Kysely destroys no driver that it has not used.
  let worker: Worker;
  let exited: Promise<unknown>;
  let crash: Error | undefined;
  async function init(): Promise<void> {
    worker = new Worker(bundled("server", "sqlite-worker.js"), {
      workerData: source,
      resourceLimits: WORKER_HEAP,
    });
    exited = new Promise((resolve) => worker.once("exit", resolve));
    worker.on("error", (error) => {
      crash = error;
    });
  }

  let inTransaction = false;
  /** After a full disk or an I/O error SQLite may roll back by itself. What follows must not run on its own. */
  let undoneBy: Error | undefined;

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
      if (crash !== undefined) throw crash;
      if (undoneBy !== undefined) throw undoneBy;
      worker.postMessage({ sql, parameters: storable(parameters) });
      const [outcome] = (await once(worker, "message")) as [Outcome];
      if ("rows" in outcome) return outcome as QueryResult<Row>;
      const error = Object.assign(new Error(outcome.failure), { code: outcome.code });
      if (inTransaction && !outcome.inTransaction) undoneBy = error;
      throw error;
    },
    streamQuery(): never {
      throw new Error("The SQLite worker does not stream.");
    },
  };
  const run = (sql: string): Promise<unknown> => connection.executeQuery(CompiledQuery.raw(sql));

  let lastTurn = Promise.resolve();
  let endTurn = (): void => {};
  async function acquireConnection(): Promise<DatabaseConnection> {
    const earlierTurn = lastTurn;
    let end = endTurn;
    lastTurn = new Promise((resolve) => {
      end = resolve;
    });
    await earlierTurn;
    endTurn = end;
    return connection;
  }

  return {
    init,
    acquireConnection,
    releaseConnection: async () => endTurn(),
    async beginTransaction(): Promise<void> {
      await run("begin immediate");
      inTransaction = true;
    },
    async commitTransaction(): Promise<void> {
      await run("commit");
      inTransaction = false;
    },
    async rollbackTransaction(): Promise<void> {
      inTransaction = false;
      if (undoneBy === undefined) await run("rollback");
      undoneBy = undefined;
    },
    async destroy(): Promise<void> {
      await acquireConnection();
      crash ??= new Error("The database is closed.");
      endTurn();
      worker.postMessage(null);
      await exited;
    },
  };
}

export function sqliteDialect(source: Source): Dialect {
  return {
    createDriver: () => workerDriver(source),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
